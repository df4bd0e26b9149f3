"""Measures, fits and wraps a line of text."""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from game.ui.kit import glyphs
from game.ui.kit.glyphs import Glyph
from game.ui.kit.theme import Weight

ELLIPSIS = "…"

Placed = tuple[float, float, Glyph | None]
"""Where a character starts and ends, in font sizes, and what to draw there."""

# SDL_ttf shapes these as a whole: a name that runs from the right, with its figures, or words in a
# script of India or in Thai.
_LEFTWARD = "[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_NAME = rf"\d*{_LEFTWARD}(?:[ _.#'\u200c-]?(?:{_LEFTWARD}|\d)|(?<=\d),\d|\(\d+\)){{0,60}}…?"
_PIECES = re.compile(f"{_NAME}|[\u0900-\u0e7f]{{1,60}}|.", re.DOTALL)


class Cut(str):
    """A line that has lost its end."""


def width(text: str, size: float, weight: Weight) -> float:
    return _em_width(text, weight) * size


@lru_cache(maxsize=1024)
def fit(
    text: str, size: float, weight: Weight, limit: float | None, shrink: float
) -> tuple[str, float, float]:
    """The text, size and width of a line that shrinks, and is then cut, to stay within `limit`."""
    if not unicodedata.is_normalized("NFC", text):
        text = unicodedata.normalize("NFC", text)
    if limit is not None and (natural := width(text, size, weight)) > max(limit, 0):
        size = max(size * shrink, math.floor(2 * size * limit / natural) / 2)
        text = shorten(text, size, weight, limit)
    return text, size, width(text, size, weight)


def shorten(text: str, size: float, weight: Weight, limit: float) -> str:
    """`text`, cut and ended with an ellipsis if it is wider than `limit`."""
    if width(text, size, weight) <= limit + 0.01:
        return text
    room = limit - width(ELLIPSIS, size, weight)
    return Cut(text[: fitting(text, size, weight, room)].rstrip() + ELLIPSIS)


def fitting(text: str, size: float, weight: Weight, limit: float) -> int:
    """How many leading characters of `text` fit in `limit`."""
    for count, (_, end, _) in enumerate(_place(text, weight)):
        if end * size > limit:
            return count
    return len(text)


@lru_cache(maxsize=512)
def wrap(text: str, size: float, weight: Weight, limit: float) -> tuple[str, ...]:
    """Breaks `text` into lines at spaces; a word too long for a line, at a slash or anywhere."""
    lines = []
    for rest in text.split("\n"):
        while (end := max(1, fitting(rest, size, weight, limit))) < len(rest):
            slash = max(rest.rfind("/", 1, end), rest.rfind("\\", 1, end))
            end = next(at for at in (rest.rfind(" ", 1, end + 1), slash + 1, end) if at > 0)
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=4096)
def _em_width(text: str, weight: Weight) -> float:
    return max((end for _, end, _ in place(text, weight)), default=0.0)


@lru_cache(maxsize=32)
def place(text: str, weight: Weight) -> tuple[Placed, ...]:
    """New text is measured, fitted and set within one frame, so the last few are kept."""
    return tuple(_place(text, weight))


def _place(text: str, weight: Weight) -> Iterator[Placed]:
    x, previous = 0.0, " "
    for piece in text if text.isascii() else (match[0] for match in _PIECES.finditer(text)):
        whole = glyphs.shaped(piece) if len(piece) > 1 else None
        for index, char in enumerate(piece):
            glyph = whole or glyphs.glyph(char, weight)
            start = x + glyphs.kerning(previous + char)
            x, previous = start + glyph.advance / (len(piece) if whole else 1), char
            yield start, x, None if char.isspace() or (whole and index) else glyph
