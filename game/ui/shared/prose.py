"""A paragraph for beginners, in which the words that the glossary explains are underlined."""

from game.coach.glossary import mentions
from game.ui.kit import theme, typeface
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.reading import span
from game.ui.kit.stamps import Line

_UNDERLINE = theme.translucent(theme.GOLD, 0.55)


def prose(
    canvas: Canvas,
    text: str,
    rect: Rect,
    size: float,
    color: theme.Color = theme.INK,
    weight: theme.Weight = theme.REGULAR,
) -> float:
    """Returns its height. Only a word's first mention is marked."""
    height = canvas.paragraph(text, rect, size, color, weight)
    canvas.keep_clear.append(Rect(rect.topleft, (rect.width, height)))
    lines, leading = typeface.wrap(text, size, weight, rect.width), size * theme.LEADING
    firsts = {each.title: each for each in reversed(mentions(" ".join(lines)))}.values()
    offset = 0
    for row, words in enumerate(lines[: round(height / leading)]):
        line = Line(canvas.pen, words, (rect.left, rect.top + leading * (row + 0.5)), size, weight)
        for mention in firsts:
            start, end = max(mention.start - offset, 0), min(mention.end - offset, len(words))
            if start < end:
                marked = span(line, start, end)
                canvas.line([marked.bottomleft, marked.bottomright], _UNDERLINE)
        offset += len(words) + 1
    return height
