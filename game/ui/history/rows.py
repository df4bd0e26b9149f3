"""Paints the history's table: its headings, and a row for each hand."""

from game.coach.advice.scale import Grade
from game.language import marked, tr, tr_n
from game.records.store import HandRow
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas, Rect
from game.ui.shared.house_words import TWISTS
from game.ui.shared.marks import card_row, gain_color, grade_label, high_first
from game.ui.shared.spelling import dotted, game_name, money, signed, when

ROW = 46
_HAND, _GAME, _SEAT, _CARDS, _BOARD, _POT, _RESULT, _GRADE = 12, 180, 390, 466, 552, 790, 916, 962
_GIVEN_UP = 1166
_HEADINGS: tuple[tuple[str, int, Align, int], ...] = (
    (marked("Hand"), _HAND, "left", 156),
    (marked("Game"), _GAME, "left", 196),
    (marked("Position"), _SEAT, "left", 70),
    (marked("Cards"), _CARDS, "left", 80),
    (marked("Board"), _BOARD, "left", 140),
    (marked("Pot"), _POT, "right", 92),
    (marked("Result"), _RESULT, "right", 112),
    (marked("Worst decision"), _GRADE, "left", 100),
    (marked("Given up in all"), _GIVEN_UP, "right", 98),
)


def draw_headings(canvas: Canvas, rect: Rect) -> None:
    for title, x, align, room in _HEADINGS:
        at = rect.x + x, rect.centery
        canvas.text(tr(title), at, 12, theme.MUTED, theme.MEDIUM, align=align, width=room)
    canvas.line([rect.bottomleft, rect.bottomright], theme.LINE)


def draw_row(canvas: Canvas, rect: Rect, row: HandRow | None, deck: str) -> None:
    """None is a row that has not arrived yet."""
    x, y = rect.midleft
    canvas.line([rect.bottomleft, rect.bottomright], theme.RAISED)
    if row is None:
        canvas.box(Rect(x + _HAND, y - 5, 120, 10), theme.RAISED, 5)
        return

    def lines(left: float, width: float, first: str, second: str) -> None:
        top = y - 8 if second else y
        canvas.text(first, (x + left, top), 14, weight=theme.MEDIUM, width=width, shrink=0.85)
        canvas.text(second, (x + left, y + 10), 12, theme.MUTED, width=width, shrink=0.85)

    amounts = money(row)
    lines(_HAND, 156, f"#{row.number}" if row.number else tr("Hand"), when(row.played_at))
    twists = dotted(*(tr(TWISTS[twist]) for twist in row.twists))
    players = tr_n("{count} player", "{count} players", row.players)
    table = dotted(players, twists or tr("big blind {amount}", amount=amounts.short(row.big_blind)))
    if note := dotted(*row.tags, row.text):
        canvas.text(game_name(row), (x + _GAME, y - 8), 14, weight=theme.MEDIUM, width=196)
        canvas.icon("edit", (x + _GAME + 6, y + 10), 12, theme.GOLD)
        canvas.text(note, (x + _GAME + 17, y + 10), 12, theme.GOLD, width=179)
    else:
        lines(_GAME, 196, game_name(row), table)
    card_row(canvas, deck, row.board, (x + _BOARD, y))
    canvas.text(amounts.short(row.pot), (x + _POT, y), 14, align="right", width=92, shrink=0.7)
    if row.seat is None:
        canvas.text(tr("Not in this hand"), (x + _SEAT, y), 13, theme.FAINT, width=154)
        return
    canvas.text(row.position, (x + _SEAT, y), 14, weight=theme.MEDIUM)
    card_row(canvas, deck, high_first(row.hole), (x + _CARDS, y))
    net, at = amounts.signed(row.net), (x + _RESULT, y - 8 if row.net else y)
    canvas.text(net, at, 15, gain_color(row.net), theme.BOLD, align="right", width=112, shrink=0.7)
    if row.net:
        blinds = tr("{amount} BB", amount=signed(row.net_bb))
        canvas.text(blinds, (x + _RESULT, y + 10), 12, theme.MUTED, align="right", width=112)
    _draw_grade(canvas, Rect(x + _GRADE, rect.top, rect.width - _GRADE - 10, rect.height), row)


def _draw_grade(canvas: Canvas, rect: Rect, row: HandRow) -> None:
    if row.grade is None:
        text = tr("Not graded yet") if row.loss_bb is None else tr("Nothing to grade")
        canvas.text(text, rect.midleft, 13, theme.FAINT, width=rect.width)
        return
    if row.graded_in_chips:
        canvas.text(tr("graded in chips"), (rect.left, rect.centery + 12), 11, theme.MUTED)
        rect = rect.move(0, -7)
    end = grade_label(canvas, list(Grade)[row.grade], rect.midleft, 13)
    if row.loss_bb and round(row.loss_bb, 1):
        lost, room = tr("{amount} BB", amount=signed(-row.loss_bb)), rect.right - end - 8
        canvas.text(lost, rect.midright, 13, theme.MUTED, align="right", width=room, shrink=0.8)
