"""The replayer's list of a hand's moves, street by street, with grades and the bots' reasons."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.language import tr
from game.rules.actions import BOARD_SIZES, Kind, Street
from game.rules.describe import card_signs, move_name
from game.rules.events import Acted
from game.rules.setup import STRADDLE, Setup
from game.ui.kit import theme, typeface
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList
from game.ui.replayer.replay import Replay
from game.ui.replayer.viewer import Viewer
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import gain_color, grade_disc
from game.ui.shared.player import shown_name
from game.ui.shared.spelling import STREET_NAMES

_ROW = 25
_NAME, _REASON_SIZE = 44, 12
_AFTER = -2
"""Stands for the move of a line that follows them all."""


class _Line(NamedTuple):
    kind: Literal["street", "move", "reason", "fact", "result"]
    position: int
    """Where a click on it leads."""
    move: int = -1
    text: str = ""
    value: str = ""
    """What a fact comes to."""
    rise: float = 0
    """The lines of a reason stand closer together than the rows do."""


class MoveList:
    def __init__(self) -> None:
        self._list = ScrollList("Move", _ROW)
        self._following: object = None

    def draw(self, ui: Ui, rect: Rect, viewer: Viewer) -> None:
        replay = viewer.replay
        lines = list(
            _lines(replay, viewer.view.amounts, rect.width - _NAME - 18, reasons=viewer.revealed)
        )
        current = _current(replay, lines)
        if self._following != (replay, current):
            self._following = replay, current
            self._list.reveal(min(current + 2, len(lines) - 1), rect.height)
            self._list.reveal(max(current - 1, 0), rect.height)

        def draw_row(index: int, row: Rect) -> None:
            if index == current:
                ui.box(row, theme.CONTROL, 7)
                ui.box(Rect(row.left, row.top + 5, 3, row.height - 10), theme.GOLD, 1.5)
            with ui.faded(
                1 if index <= current or lines[index].move == lines[current].move else 0.6
            ):
                _draw_line(ui, row, lines[index], replay, viewer.view.amounts)

        self._list.draw(ui, rect, len(lines), draw_row, lambda at: viewer.go(lines[at].position))


def move_text(acted: Acted, amounts: Amounts) -> str:
    amount = acted.amount if acted.aggressive else acted.added
    return move_name(acted.kind, amounts.short(amount), all_in=acted.all_in)


def _lines(replay: Replay, amounts: Amounts, width: float, *, reasons: bool) -> Iterator[_Line]:
    for street in Street:
        if BOARD_SIZES[street] > len(replay.final.board):
            break
        early = street is Street.PREFLOP
        yield _Line("street", replay.stops.get(street, 0 if early else replay.end), text=street)
        if early:
            yield from _forced_bets(replay.record.setup, amounts)
        for index, acted in enumerate(replay.moves):
            if acted.street is not street:
                continue
            # The player's own move leads to the moment before it, where it can be judged.
            position = index if index in replay.turns else index + 1
            yield _Line("move", position, index)
            if reasons and (reason := replay.reason(index)):
                for n, text in enumerate(typeface.wrap(reason, _REASON_SIZE, theme.REGULAR, width)):
                    yield _Line("reason", position, index, text, rise=4 + 8 * n)
    for run, board in enumerate(replay.record.terms.later_boards, 2):
        yield _Line("fact", replay.end, _AFTER, tr("Run {run}", run=run), card_signs(board))
    if replay.final.rake:
        yield _Line("fact", replay.end, _AFTER, tr("Rake"), amounts.short(replay.final.rake))
    yield _Line("result", replay.end, len(replay.moves))


def _forced_bets(setup: Setup, amounts: Amounts) -> Iterator[_Line]:
    """Only those that a table's stakes do not tell of."""
    if setup.bomb_pot:
        each = tr("{amount} each", amount=amounts.short(setup.bomb_pot))
        yield _Line("fact", 0, text=tr("Bomb pot"), value=each)
    for seat, kind, amount in setup.forced_bets():
        if kind is STRADDLE:
            text = tr("Straddle: {name}", name=shown_name(setup.names[seat]))
            yield _Line("fact", 0, text=text, value=amounts.short(amount))


def _current(replay: Replay, lines: list[_Line]) -> int:
    """The decision in hand, or else the last thing that happened."""
    move = replay.position - 1 if replay.decision is None else replay.decision
    if replay.position == replay.end:
        move = len(replay.moves)
    return next(at for at, line in enumerate(lines) if line.move == move)


def _draw_line(ui: Ui, row: Rect, line: _Line, replay: Replay, amounts: Amounts) -> None:
    left, right, y = row.left + 9, row.right - 8, row.centery
    if line.kind == "move":
        _draw_move(ui, row, line.move, replay, amounts)
    elif line.kind == "reason":
        ui.text(line.text, (row.left + _NAME, y - line.rise), _REASON_SIZE, theme.BLUE)
    elif line.kind == "fact":
        start = ui.text(line.value, (right, y), 13, weight=theme.MEDIUM, align="right").left
        ui.text(line.text, (left, y), 13, theme.BLUE, width=start - left - 8)
    elif line.kind == "street":
        size = BOARD_SIZES[Street(line.text)]
        cards = replay.final.board[0 if size == 3 else size - 1 : size] if size else ()
        end = (
            ui.text(
                tr(STREET_NAMES[Street(line.text)]).upper(), (left, y), 11, theme.MUTED, theme.BOLD
            ).right
            + 10
        )
        start = ui.text(card_signs(cards), (right, y), 13, weight=theme.BOLD, align="right").left
        ui.line([(end, y), (start - 10 * bool(cards), y)], theme.LINE)
    else:
        ui.text(tr("Result").upper(), (left, y), 11, theme.MUTED, theme.BOLD)
        net = amounts.signed(replay.net)
        ui.text(net, (right, y), 14, gain_color(replay.net), theme.BOLD, align="right", width=150)


def _draw_move(ui: Ui, row: Rect, index: int, replay: Replay, amounts: Amounts) -> None:
    acted, setup, y = replay.moves[index], replay.record.setup, row.centery
    mine, right = acted.seat == replay.seat, row.right - 30
    ink = theme.MUTED if acted.kind is Kind.FOLD and not mine else theme.INK
    position = setup.position_name(acted.seat)
    ui.text(position, (row.left + 9, y), 10, theme.MUTED, theme.MEDIUM, width=32, shrink=0.8)
    text = move_text(acted, amounts)
    start = ui.text(text, (right, y), 13, ink, theme.MEDIUM, align="right", width=112, shrink=0.75)
    name_ink, weight = (theme.GOLD, theme.SEMIBOLD) if mine else (ink, theme.REGULAR)
    room = start.left - row.left - _NAME - 8
    ui.text(
        shown_name(setup.names[acted.seat]), (row.left + _NAME, y), 13, name_ink, weight, width=room
    )
    verdict = replay.verdict(index)
    if verdict or (mine and replay.verdicts is None):
        grade_disc(ui, verdict.grade if verdict else None, (row.right - 15, y), 8.5)
