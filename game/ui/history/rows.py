"""Paints the history's table: its headings, and a row for each hand."""

from game.coach.advice.scale import Grade
from game.language import tr
from game.records.store import HandRow
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas, Rect
from game.ui.shared.house_words import TWISTS
from game.ui.shared.marks import card_row, gain_color, grade_label, high_first
from game.ui.shared.words import dotted, game_name, money, signed, when

ROW = 46
_HAND, _GAME, _SEAT, _CARDS, _BOARD, _POT, _RESULT, _GRADE = 12, 180, 390, 466, 552, 790, 916, 962
_GIVEN_UP = 1166
_HEADINGS: tuple[tuple[str, int, Align], ...] = (
    ("Hand", _HAND, "left"),
    ("Game", _GAME, "left"),
    ("Position", _SEAT, "left"),
    ("Cards", _CARDS, "left"),
    ("Board", _BOARD, "left"),
    ("Pot", _POT, "right"),
    ("Result", _RESULT, "right"),
    ("Worst decision", _GRADE, "left"),
    ("Given up in all", _GIVEN_UP, "right"),
)


def draw_headings(canvas: Canvas, rect: Rect) -> None:
    for title, x, align in _HEADINGS:
        canvas.text(title, (rect.x + x, rect.centery), 12, theme.MUTED, theme.MEDIUM, align=align)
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
    lines(_HAND, 156, f"#{row.number}" if row.number else "Hand", when(row.played_at))
    twists = dotted(*(tr(TWISTS[twist]) for twist in row.twists))
    table = dotted(f"{row.players} players", twists or f"big blind {amounts.short(row.big_blind)}")
    if note := dotted(*row.tags, row.text):
        canvas.text(game_name(row), (x + _GAME, y - 8), 14, weight=theme.MEDIUM, width=196)
        canvas.icon("edit", (x + _GAME + 6, y + 10), 12, theme.GOLD)
        canvas.text(note, (x + _GAME + 17, y + 10), 12, theme.GOLD, width=179)
    else:
        lines(_GAME, 196, game_name(row), table)
    card_row(canvas, deck, row.board, (x + _BOARD, y))
    canvas.text(amounts.short(row.pot), (x + _POT, y), 14, align="right", width=92, shrink=0.7)
    if row.seat is None:
        canvas.text("Not in this hand", (x + _SEAT, y), 13, theme.FAINT)
        return
    canvas.text(row.position, (x + _SEAT, y), 14, weight=theme.MEDIUM)
    card_row(canvas, deck, high_first(row.hole), (x + _CARDS, y))
    net, at = amounts.signed(row.net), (x + _RESULT, y - 8 if row.net else y)
    canvas.text(net, at, 15, gain_color(row.net), theme.BOLD, align="right", width=112, shrink=0.7)
    if row.net:
        blinds = f"{signed(row.net_bb)} BB"
        canvas.text(blinds, (x + _RESULT, y + 10), 12, theme.MUTED, align="right", width=112)
    _draw_grade(canvas, Rect(x + _GRADE, rect.top, rect.width - _GRADE - 10, rect.height), row)


def _draw_grade(canvas: Canvas, rect: Rect, row: HandRow) -> None:
    if row.grade is None:
        text = "Not graded yet" if row.loss_bb is None else "Nothing to grade"
        canvas.text(text, rect.midleft, 13, theme.FAINT)
        return
    end = grade_label(canvas, list(Grade)[row.grade], rect.midleft, 13)
    if row.loss_bb and round(row.loss_bb, 1):
        lost, room = f"{signed(-row.loss_bb)} BB", rect.right - end - 8
        canvas.text(lost, rect.midright, 13, theme.MUTED, align="right", width=room, shrink=0.8)
