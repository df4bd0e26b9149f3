"""One class of hands, combination by combination: how often it does what, and what that wins."""

from functools import partial
from typing import NamedTuple

from game.coach.exploring.answer import Answer, Side
from game.coach.exploring.figures import hands_of
from game.language import percent, tr
from game.odds.combos import CLASS_NAMES, Floats, hole_of
from game.rules.actions import Kind
from game.ui.explorer.cells import colors_of, rival_color
from game.ui.explorer.spelling import combo_count, move_label, value_figure, value_text
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.kit.theme import Color
from game.ui.kit.widgets import columns, figure
from game.ui.shared.amounts import Amounts

_RED = (244, 104, 116)
_SUITS = {
    "four": {"s": theme.INK, "h": _RED, "d": theme.BLUE, "c": (96, 200, 128)},
    "clear": {"s": theme.INK, "h": (255, 122, 48), "d": (104, 132, 255), "c": (40, 168, 160)},
    "two": {"s": theme.INK, "h": _RED, "d": _RED, "c": theme.INK},
}
_CARDS, _TALLEST, _ROOM_FOR_SIGN = 58, 36, 70
_SELDOM = 0.03  # of the likeliest hand's weight


class Look(NamedTuple):
    amounts: Amounts
    deck: str
    held: int | None
    """The hand that was really held, if it is known."""


class _Column(NamedTuple):
    title: str
    color: Color
    shares: Floats
    values: Floats | None = None


@reused
def draw_hands(
    canvas: Canvas, sides: tuple[float, ...], answer: Answer, rival: bool, number: int, look: Look
) -> None:
    canvas.box(Rect(sides), theme.PANEL, theme.RADIUS, border=theme.LINE)
    inside, side = Rect(sides).inflate(-24, -20), answer.rival if rival else answer.actor
    rows, y = hands_of(number, answer.view.board).tolist(), inside.top + 13
    canvas.text(CLASS_NAMES[number], (inside.left + 2, y), 20, weight=theme.BOLD)
    canvas.text(_facts(side, rows), (inside.right, y), 12, theme.MUTED, align="right")
    below = Rect(inside.left, inside.top + 32, inside.width, inside.height - 32)
    if rows and (rival or answer.view.board):
        _draw_table(canvas, below, _columns(answer, rival, look.amounts), side, rows, look)
    elif rows:
        _draw_moves(canvas, below, answer, rows[0], look.amounts)
        _draw_odds(canvas, Rect(below.left, below.bottom - 72, below.width, 72), answer, rows[0])


def _facts(side: Side, rows: list[int]) -> str:
    weights = side.weights[rows]
    if not rows or weights.max() < _SELDOM * side.weights.max():
        return tr("Hardly ever here") if rows else tr("The board holds its cards")
    count, equity = weights.sum(), weights @ side.equities[rows] / weights.sum()
    return tr(
        "{count} of {most} combos · equity {equity:.0%}",
        count=combo_count(count),
        most=len(rows),
        equity=equity,
    )


def _columns(answer: Answer, rival: bool, amounts: Amounts) -> list[_Column]:
    if rival:
        return [
            _Column(tr("In range"), rival_color(answer), answer.rival.weights),
            _Column(tr("Equity"), theme.FAINT, answer.rival.equities),
        ]
    plan, short = answer.plan, {Kind.CALL: tr("Call")}
    return [
        _Column(
            tr("All in") if move.all_in else short.get(move.kind) or move_label(move, amounts),
            color,
            plan.chances[:, at],
            plan.values[:, at],
        )
        for at, (move, color) in enumerate(zip(answer.moves, colors_of(answer), strict=True))
    ]


def _draw_table(
    canvas: Canvas, rect: Rect, table: list[_Column], side: Side, rows: list[int], look: Look
) -> None:
    cells = columns(Rect(rect.left + _CARDS, rect.top, rect.width - _CARDS, 18), len(table), 3)
    for column, cell in zip(table, cells, strict=True):
        ink, room = theme.mix(column.color, theme.INK, 0.5), cell.width - 2
        canvas.text(
            column.title,
            cell.center,
            12,
            ink,
            theme.SEMIBOLD,
            align="center",
            width=room,
            shrink=0.7,
        )
    if table[0].values is not None:
        canvas.text(
            tr("How often each move is made, and its value against folding"),
            (rect.right, rect.bottom - 5),
            11,
            theme.FAINT,
            align="right",
        )
    height = min(_TALLEST, (rect.height - 36) / len(rows))
    for at, row in enumerate(rows):
        line = Rect(rect.left, rect.top + 20 + at * height, rect.width, height - 2)
        best = max(0 if column.values is None else column.values[row] for column in table)
        if row == look.held:
            canvas.box(line.inflate(8, 2), None, 4, border=theme.GOLD)
        with canvas.faded(0.45 + 0.55 * min(2 * side.weights[row] / side.weights.max(), 1)):
            _draw_hole(canvas, row, (line.left + 2, line.centery), look.deck)
            for column, cell in zip(table, cells, strict=True):
                place = Rect(cell.left, line.top, cell.width, line.height)
                _draw_cell(canvas, place, column, row, best, look.amounts)


def _draw_hole(canvas: Canvas, row: int, left: Point, deck: str) -> None:
    for at, card in enumerate(hole_of(row)):
        x, ink = left[0] + 26 * at, _SUITS[deck][card.suit]
        canvas.text(str(card)[0], (x + 5, left[1]), 14, ink, theme.BOLD, align="center")
        canvas.icon(f"suit-{card.suit}", (x + 17, left[1]), 12, ink)


def _draw_cell(
    canvas: Canvas, rect: Rect, column: _Column, row: int, best: float, amounts: Amounts
) -> None:
    share = float(column.shares[row])
    _draw_bar(canvas, rect, share, column.color)
    line, pad = partial(canvas.text, width=rect.width / 2 - 3, shrink=0.7), rect.width / 20
    ink: Color = theme.WHITE if share >= 0.005 else theme.FAINT
    often = percent(share) if rect.width >= _ROOM_FOR_SIGN else f"{100 * share:.0f}"
    line(often, (rect.left + pad, rect.centery), 12, ink, theme.SEMIBOLD)
    if column.values is not None:
        value = float(column.values[row])
        # Grey cannot be read on a move's colour.
        ink = (
            theme.WHITE if value >= best or share > 0.5 else theme.mix(theme.MUTED, theme.INK, 0.4)
        )
        line(value_figure(value, amounts), (rect.right - pad, rect.centery), 12, ink, align="right")


def _draw_moves(canvas: Canvas, rect: Rect, answer: Answer, row: int, amounts: Amounts) -> None:
    """Before the flop, the combinations of a class all play alike."""
    canvas.text(tr("How often"), (rect.left + 112, rect.top + 12), 12, theme.MUTED, theme.SEMIBOLD)
    canvas.text(
        tr("Value"), (rect.right, rect.top + 12), 12, theme.MUTED, theme.SEMIBOLD, align="right"
    )
    values, step = answer.plan.values[row], min(50, 206 / len(answer.moves))
    for at, (move, color) in enumerate(zip(answer.moves, colors_of(answer), strict=True)):
        bar = Rect(rect.left + 112, rect.top + 28 + step * at, rect.width - 204, step - 8)
        share, y = float(answer.plan.chances[row, at]), bar.centery
        line = partial(canvas.text, size=15, shrink=0.7)
        line(move_label(move, amounts), (rect.left + 2, y), weight=theme.MEDIUM, width=102)
        _draw_bar(canvas, bar, share, color)
        line(percent(share), (bar.left + 10, y), color=theme.WHITE, weight=theme.SEMIBOLD)
        ink = theme.INK if values[at] >= values.max() else theme.MUTED
        value = value_text(float(values[at]), amounts)
        line(value, (rect.right, y), color=ink, weight=theme.SEMIBOLD, align="right", width=84)


def _draw_odds(canvas: Canvas, rect: Rect, answer: Answer, row: int) -> None:
    view = answer.view
    against = tr("Equity against {name}", name=view.setup.names[answer.rival.seat])
    if len(answer.sides) > 2:
        against = tr("Equity against them all")
    figures = {against: float(answer.actor.equities[row])}
    if any(acted.aggressive for acted in view.history):
        pot = view.round.pot_at_stake(view.seat) + view.to_call
        figures[tr("Pot odds")] = view.to_call / pot
    for (label, share), place in zip(figures.items(), columns(rect, len(figures), 8), strict=True):
        figure(canvas, place, label, percent(share, 1), theme.INK)


def _draw_bar(canvas: Canvas, rect: Rect, share: float, color: Color) -> None:
    canvas.box(rect, theme.RAISED, 3)
    if share * rect.width >= 0.5:
        with canvas.clip(Rect(rect.topleft, (rect.width * share, rect.height))):
            canvas.box(rect, color, 3)
