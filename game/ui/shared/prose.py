"""A paragraph for beginners, in which the words that the glossary explains are underlined."""

from game.coach.course.glossary import mentions
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect


def prose(
    canvas: Canvas,
    text: str,
    rect: Rect,
    size: float,
    color: theme.Color = theme.INK,
    weight: theme.Weight = theme.REGULAR,
) -> float:
    """Returns its height. Only a word's first mention is marked."""
    height = canvas.paragraph(text, rect, size, color, weight, underlined=_first_mentions)
    canvas.keep_clear.append(Rect(rect.topleft, (rect.width, height)))
    return height


def _first_mentions(text: str) -> list[tuple[int, int]]:
    return list({each.title: (each.start, each.end) for each in reversed(mentions(text))}.values())
