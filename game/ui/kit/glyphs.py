"""Finds each character's shape: in Inter, among our icons, or in a font of the system.

SDL_ttf would set Inter too, but pygame gives it no way to choose a variable font's weight.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import fontpkg_inter  # type: ignore[import-untyped]
import pygame
import pygame.font
import pygame.freetype
from pygame import Surface

from game.ui.kit import sprites
from game.ui.kit.theme import WHITE, Weight

INTER = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
# Between them these cover most scripts on Windows, macOS and Linux.
FALLBACKS = (
    *("segoeui", "segoeuisymbol", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui"),
    *("leelawadeeui", "arialunicodems", "applesymbols", "hiraginosansgb", "applesdgothicneo"),
    *("dejavusans", "notosanscjksc", "droidsansfallback", "wenquanyimicrohei", "freesans"),
    *("notosansdevanagari", "notosansbengali", "notosanstamil", "notosansthai"),
)
CAP_HEIGHT = 0.727  # Of the font size.
OVERSAMPLE = 3  # Glyphs are drawn this many times too wide, and so placed on thirds of a pixel.

_UNITS = 256  # Measuring at one large size makes widths the same in every window.
_TABULAR_ZERO = 0xE071  # Inter keeps its figures of equal width in the private use area.
_LAST_KERNED = "\u04ff"  # Latin, Greek and Cyrillic.
_MISSING = "□"
_NARROW_SPACE = "\N{NARROW NO-BREAK SPACE}"  # French groups figures with it.
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))
_SUIT_SIZE = 0.9
_RIGHT_TO_LEFT = ("R", "AL")
_TAGS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng"}
_TAGS |= {"TAMIL": "Taml", "THAI": "Thai"}

Bearing = tuple[int, int]  # Right of the pen, and above the baseline, to the picture's corner.


@dataclass(frozen=True, slots=True, eq=False)
class Letter:
    font: pygame.freetype.Font
    char: str
    advance: float  # In font sizes.

    def picture(self, pixels: float) -> Surface:
        self.font.size = pixels * OVERSAMPLE, pixels
        return self.font.render(self.char, WHITE)[0]

    def bearing(self, pixels: float) -> Bearing:
        self.font.size = pixels * OVERSAMPLE, pixels
        return self.font.get_rect(self.char).topleft


@dataclass(frozen=True, slots=True)
class Suit:
    """Inter has no suits, so our icons stand in."""

    suit: str
    advance: float = _SUIT_SIZE + 0.1

    def picture(self, pixels: float) -> Surface:
        side = math.ceil(pixels * _SUIT_SIZE)
        return sprites.scaled(f"icons/suit-{self.suit}", (side * OVERSAMPLE, side))

    def bearing(self, pixels: float) -> Bearing:
        return 0, round(pixels * (CAP_HEIGHT + _SUIT_SIZE) / 2)


@dataclass(frozen=True, slots=True)
class Shaped:
    """Words in a script whose letters join, stack or run from the right, as SDL_ttf sets them."""

    font: pygame.font.Font
    text: str
    advance: float

    def picture(self, pixels: float) -> Surface:
        large = self.font.render(self.text, True, WHITE)
        zoom = pixels / _UNITS
        return pygame.transform.smoothscale_by(large, (zoom * OVERSAMPLE, zoom))

    def bearing(self, pixels: float) -> Bearing:
        return 0, round(self.font.get_ascent() * pixels / _UNITS)


Glyph = Letter | Suit | Shaped


@lru_cache(maxsize=4096)
def glyph(char: str, weight: Weight) -> Glyph:
    if char in _SUITS:
        return Suit(_SUITS[char])
    if char in "0123456789":  # They all take the zero's width, which rounding could upset.
        zero = _letter(chr(_TABULAR_ZERO), weight)
        return Letter(zero.font, chr(_TABULAR_ZERO + int(char)), zero.advance)
    return _letter(char if char.isprintable() or char == _NARROW_SPACE else " ", weight)


@lru_cache(maxsize=256)
def shaped(text: str) -> Shaped | None:
    """None unless the system has a font for its script."""
    first = next((char for char in text if not char.isdigit()), text[0])
    letter = _letter(first, Weight.REGULAR)
    if letter.char == _MISSING:
        return None
    leftward = unicodedata.bidirectional(first) in _RIGHT_TO_LEFT
    if leftward:  # SDL_ttf turns the whole text round, but a number is read from the left.
        text = _NUMBER.sub(lambda number: number[0][::-1], text)
    tag = _TAGS.get(unicodedata.name(first, "").partition(" ")[0], "Zyyy")
    font = _shaper(letter.font.path, tag, leftward)
    width = font.size(text)[0]
    return Shaped(font, text, width / _UNITS) if width else None


@lru_cache(maxsize=4096)
def kerning(pair: str) -> float:
    """pygame.freetype can choose a weight but not kern Inter; pygame.font is the reverse."""
    if max(pair) > _LAST_KERNED or not pair.isprintable() or any(c in " 0123456789" for c in pair):
        return 0.0
    return (_barred(pair) - _barred(pair[0]) - _barred(pair[1]) + _barred("")) / _UNITS


@lru_cache(maxsize=256)
def _barred(text: str) -> int:
    """The width between two bars, which keep a glyph's overhang out of it."""
    return _shaper(str(INTER), "Latn", False).size(f"H{text}H")[0]


def _letter(char: str, weight: Weight) -> Letter:
    for font in _fonts(weight):
        font.size = _UNITS, 4  # Measuring a glyph draws it, so keep it flat.
        if metrics := font.get_metrics(char)[0]:
            return Letter(font, char, metrics[4] / _UNITS)
    return _letter(_MISSING, weight)


def _fonts(weight: Weight) -> Iterator[pygame.freetype.Font]:
    yield _open(str(INTER), weight << 16)  # FreeType reads the instance from the high bits.
    yield from filter(None, map(_system_font, FALLBACKS))


@cache
def _system_font(name: str) -> pygame.freetype.Font | None:
    path = pygame.font.match_font(name)
    try:
        font = _open(path, 0) if path else None
    except OSError:
        return None
    return font if font and font.scalable else None


@cache
def _open(path: str, index: int) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, _UNITS, font_index=index)


@cache
def _shaper(path: str, script: str, right_to_left: bool) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, _UNITS)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return font
