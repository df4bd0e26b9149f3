"""Small pictures that the study screens share: grades, cards in a row, figures, empty pages."""

from typing import NamedTuple

from game.coach.advice.scale import Grade
from game.coach.grades.review import Verdict
from game.language import marked, tr
from game.rules.cards import Cards
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.theme import Color
from game.ui.shared.spelling import signed

CARD = (24, 34)
_CARD_STEP = 27
_BLACK, _RED = (27, 34, 48), (210, 40, 60)
_INKS = {
    "four": {"s": _BLACK, "h": _RED, "d": (23, 102, 209), "c": (18, 132, 63)},
    "clear": {"s": _BLACK, "h": (232, 72, 12), "d": (28, 63, 216), "c": (31, 158, 158)},
    "two": {"s": _BLACK, "h": _RED, "d": _RED, "c": _BLACK},
}


class Mark(NamedTuple):
    """A grade is told by its sign as well as its colour. Faults take the signs of chess."""

    color: Color
    icon: str = ""
    sign: str = ""


MARKS = {
    Grade.BEST: Mark(theme.GREEN, icon="star"),
    Grade.GOOD: Mark(theme.BLUE, icon="check"),
    Grade.INACCURACY: Mark(theme.GOLD, sign="?!"),
    Grade.MISTAKE: Mark((245, 146, 78), sign="?"),
    Grade.BLUNDER: Mark(theme.RED, sign="??"),
}
GRADE_NAMES = {
    Grade.BEST: marked("Best"),
    Grade.GOOD: marked("Good"),
    Grade.INACCURACY: marked("Inaccuracy"),
    Grade.MISTAKE: marked("Mistake"),
    Grade.BLUNDER: marked("Blunder"),
}


def grade_disc(canvas: Canvas, grade: Grade | None, center: Point, radius: float = 10) -> None:
    """None is a decision that has no grade yet."""
    if grade is None:
        canvas.circle(center, radius, theme.CONTROL)
        canvas.circle(center, radius / 4, theme.MUTED)
        return
    color, icon, sign = MARKS[grade]
    canvas.circle(center, radius, color)
    if icon:
        canvas.icon(icon, center, radius * 1.35, theme.NIGHT)
    canvas.text(sign, center, radius * 1.15, theme.NIGHT, theme.BOLD, align="center")


def grade_label(canvas: Canvas, grade: Grade, left: Point, size: float = 14) -> float:
    """The disc and the grade's name. Returns where they end."""
    radius = size * 0.7
    grade_disc(canvas, grade, (left[0] + radius, left[1]), radius)
    at = left[0] + 2 * radius + 7, left[1]
    return canvas.text(tr(GRADE_NAMES[grade]), at, size, MARKS[grade].color, theme.SEMIBOLD).right


def cost_text(verdict: Verdict) -> str:
    return f"{signed(-verdict.cost_bb)} BB" if verdict.cost_bb >= 0.05 else ""


def card_row(canvas: Canvas, deck: str, cards: Cards, left: Point, zoom: float = 1) -> float:
    """Cards cut down to rank and suit, to be read in a list. Returns where they end."""
    width, height = CARD[0] * zoom, CARD[1] * zoom
    for place, card in enumerate(cards):
        rect = Rect(left[0] + place * _CARD_STEP * zoom, left[1] - height / 2, width, height)
        if not card.known:
            canvas.box(rect, theme.CONTROL, 4 * zoom)
            canvas.text("?", rect.center, 14 * zoom, theme.MUTED, theme.BOLD, align="center")
            continue
        ink, rank = _INKS[deck][card.suit], str(card)[0].replace("T", "10")
        canvas.box(rect, (250, 249, 245), 4 * zoom)
        at = rect.centerx, rect.top + 10 * zoom
        canvas.text(rank, at, 15 * zoom, ink, theme.BOLD, align="center")
        canvas.icon(f"suit-{card.suit}", (rect.centerx, rect.top + 24.5 * zoom), 13 * zoom, ink)
    return left[0] + len(cards) * _CARD_STEP * zoom


def high_first(hole: Cards) -> Cards:
    return tuple(sorted(hole, reverse=True))


def gain_color(amount: float) -> Color:
    return theme.GREEN if amount > 0 else theme.RED if amount < 0 else theme.MUTED


def figure_tile(
    canvas: Canvas, rect: Rect, title: str, figure: str, note: str, color: Color = theme.INK
) -> None:
    canvas.box(rect, theme.PANEL, 14, border=theme.LINE)
    left, room, middle = rect.left + 20, rect.width - 40, rect.centery
    canvas.text(title, (left, middle - 30), 13, theme.MUTED, theme.MEDIUM, width=room)
    canvas.text(figure, (left, middle), 28, color, theme.BOLD, width=room, shrink=0.6)
    canvas.text(note, (left, middle + 30), 13, theme.MUTED, width=room, shrink=0.8)


def empty_page(canvas: Canvas, rect: Rect, icon: str, title: str, advice: str = "") -> Rect:
    """Says why there is nothing to see. Returns the place for a button that mends it."""
    x, top = rect.centerx, rect.centery - 118
    canvas.circle((x, top + 34), 34, theme.RAISED)
    canvas.icon(icon, (x, top + 34), 32, theme.GOLD)
    canvas.text(title, (x, top + 98), 20, weight=theme.BOLD, align="center", width=rect.width - 40)
    width = min(rect.width - 48, 500)
    place = Rect(x - width / 2, top + 120, width, 110)
    height = canvas.paragraph(advice, place, 15, theme.MUTED, align="center")
    return Rect(x - 100, place.top + height + 20, 200, 44)
