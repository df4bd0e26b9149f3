"""Sets a line of text from the shapes of its glyphs.

pygame keeps only two fonts open, and opening one again takes as long as drawing seventy letters. So
the shapes are kept, and spare time goes on drawing the rest of the alphabet in each style in use.
"""

import math
import string
from collections import deque
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from game.language import ENGLISH, current, tr_in
from game.ui.kit import glyphs, typeface
from game.ui.kit.glyphs import OVERSAMPLE, Bearing, Glyph
from game.ui.kit.theme import WHITE, Color, Weight

# Shares of the font size.
_ASCENT = 1.1
_DESCENT = 0.35
_OVERHANG = 0.1

_ALPHABET = string.ascii_letters + string.digits + ".,:;%/+-()±−×⅓½¾·’…♣♦♥♠"
_USUAL_SIZES = (13, 12, 14, 15, 11, 18)
_STYLES_KEPT = 64
_unprepared: deque[tuple[float, Weight]] = deque(maxlen=_STYLES_KEPT)


class _Shape(NamedTuple):
    coverage: bytes
    """A byte a pixel, which is a quarter of what a surface takes."""
    size: tuple[int, int]
    bearing: Bearing

    def picture(self) -> Surface:
        pixels = bytearray(b"\xff") * (4 * len(self.coverage))
        pixels[3::4] = self.coverage
        return pygame.image.frombuffer(pixels, self.size, "BGRA")


class _Style(dict[Glyph, _Shape]):
    def __init__(self, pixels: float) -> None:
        self._pixels = pixels

    def __missing__(self, glyph: Glyph) -> _Shape:
        picture = glyph.picture(self._pixels)
        coverage = pygame.image.tobytes(picture, "RGBA")[3::4]
        shape = self[glyph] = _Shape(coverage, picture.size, glyph.bearing(self._pixels))
        return shape


def render(text: str, pixels: float, weight: Weight, color: Color) -> Surface:
    """The text's picture. Its baseline starts at `origin(pixels)`."""
    left, baseline = origin(pixels)
    width = math.ceil(typeface.width(text, pixels, weight)) + 2 * left
    height = baseline + math.ceil(_DESCENT * pixels)
    wide, style = Surface((width * OVERSAMPLE, height), pygame.SRCALPHA), _style(pixels, weight)
    wide.fill((*WHITE, 0))
    for x, _, glyph in typeface.place(text, weight):
        if glyph and (shape := style[glyph]).coverage:
            bearing, rise = shape.bearing
            at = round((left + x * pixels) * OVERSAMPLE) + bearing, baseline - rise
            wide.blit(shape.picture(), at, None, pygame.BLEND_RGBA_MAX)
    surface = pygame.transform.smoothscale(wide, (width, height))
    surface.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def origin(pixels: float) -> tuple[int, int]:
    return math.ceil(_OVERHANG * pixels), math.ceil(_ASCENT * pixels)


def expect(scale: float) -> None:
    """Has the usual styles prepared for a window of this scale, after those already in use."""
    for size, weight in product(_USUAL_SIZES, Weight):
        _unprepared.appendleft((round(size * scale, 2), weight))


def other_letters() -> str:
    """The small letters that the language has beyond a to z."""
    letters = tr_in("list your alphabet’s small letters other than a to z, unspaced", "äçéñöü")
    return "" if current() is ENGLISH else letters


def prepare() -> None:
    """Draws the alphabet in one more of the styles that have been used, the newest first."""
    if _unprepared:
        pixels, weight = _unprepared.pop()
        style = _style(pixels, weight)
        alphabet = _ALPHABET + other_letters() + other_letters().upper()
        for glyph in [glyphs.glyph(char, weight) for char in alphabet]:
            style[glyph]


@lru_cache(maxsize=_STYLES_KEPT)
def _style(pixels: float, weight: Weight) -> _Style:
    _unprepared.append((pixels, weight))
    return _Style(pixels)
