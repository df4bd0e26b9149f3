"""Measures, fits, wraps and sets a line of text."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache, partial

import pygame
from pygame import Surface

from game.ui.kit import glyphs
from game.ui.kit.cache import MEGABYTE, SurfaceCache
from game.ui.kit.glyphs import OVERSAMPLE, Bearing, Glyph
from game.ui.kit.theme import WHITE, Color, Weight

ELLIPSIS = "…"

# Shares of the font size.
_ASCENT = 1.1
_DESCENT = 0.35
_OVERHANG = 0.1

_JOINING = "\u0590-\u0e7f"  # From Hebrew and Arabic, through the scripts of India, to Thai.
_PIECES = re.compile(f"[{_JOINING}][{_JOINING} ]{{0,60}}(?<! )|.", re.DOTALL)

_pictures = SurfaceCache(2 * MEGABYTE)


def width(text: str, size: float, weight: Weight) -> float:
    return _em_width(text, weight) * size


def shorten(text: str, size: float, weight: Weight, limit: float) -> str:
    """`text`, cut and ended with an ellipsis if it is wider than `limit`."""
    if width(text, size, weight) <= limit + 0.01:
        return text
    room = limit - width(ELLIPSIS, size, weight)
    return text[: fitting(text, size, weight, room)].rstrip() + ELLIPSIS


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


def render(text: str, pixels: float, weight: Weight, color: Color) -> Surface:
    """The text's picture. Its baseline starts at `origin(pixels)`."""
    left, baseline = origin(pixels)
    size = (
        math.ceil(width(text, pixels, weight)) + 2 * left,
        baseline + math.ceil(_DESCENT * pixels),
    )
    wide = Surface((size[0] * OVERSAMPLE, size[1]), pygame.SRCALPHA)
    wide.fill((*WHITE, 0))
    for x, _, glyph in _place(text, weight):
        if glyph:
            image = _pictures.get((glyph, pixels), partial(glyph.picture, pixels))
            bearing, rise = _bearing(glyph, pixels)
            at = round((left + x * pixels) * OVERSAMPLE) + bearing, baseline - rise
            wide.blit(image, at, special_flags=pygame.BLEND_RGBA_MAX)
    surface = pygame.transform.smoothscale(wide, size)
    surface.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def origin(pixels: float) -> tuple[int, int]:
    return math.ceil(_OVERHANG * pixels), math.ceil(_ASCENT * pixels)


@lru_cache(maxsize=4096)
def _bearing(glyph: Glyph, pixels: float) -> Bearing:
    return glyph.bearing(pixels)


@lru_cache(maxsize=4096)
def _em_width(text: str, weight: Weight) -> float:
    return max((end for _, end, _ in _place(text, weight)), default=0.0)


def _place(text: str, weight: Weight) -> Iterator[tuple[float, float, Glyph | None]]:
    """Where each character starts and ends, in font sizes, and what to draw there."""
    x, previous = 0.0, " "
    for piece in (match[0] for match in _PIECES.finditer(text)):
        whole = glyphs.joined(piece) if len(piece) > 1 else None
        for index, char in enumerate(piece):
            glyph = whole or glyphs.glyph(char, weight)
            start = x + glyphs.kerning(previous + char)
            x, previous = start + glyph.advance / (len(piece) if whole else 1), char
            yield start, x, None if char.isspace() or (whole and index) else glyph
