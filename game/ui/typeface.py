"""Sets text in Inter, with kerning, figures of equal width and system fonts for other scripts."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg_inter  # type: ignore[import-untyped]
import pygame
import pygame.font
import pygame.freetype
from pygame import Surface

from game.ui import sprites
from game.ui.cache import MEGABYTE, SurfaceCache
from game.ui.theme import WHITE, Color, Weight

INTER = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
# Between them these cover most scripts on Windows, macOS and Linux.
FALLBACKS = (
    *("segoeui", "segoeuisymbol", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui"),
    *("leelawadeeui", "arialunicodems", "applesymbols", "hiraginosansgb", "applesdgothicneo"),
    *("dejavusans", "notosanscjksc", "notosans", "droidsansfallback", "wenquanyimicrohei"),
)
ELLIPSIS = "…"

# Shares of the font size.
CAP_HEIGHT = 0.727
ASCENT = 1.1
DESCENT = 0.35
OVERHANG = 0.1

_UNITS = 256  # Measuring at one large size makes widths the same in every window.
_OVERSAMPLE = 3  # Glyphs are placed on thirds of a pixel, which keeps their spacing even.
_TABULAR_ZERO = 0xE071  # Inter keeps its figures of equal width in the private use area.
_TABULAR = {str(digit): chr(_TABULAR_ZERO + digit) for digit in range(10)}
_MISSING = "□"
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))  # Inter lacks them, so our icons stand in.
_SUIT_SIZE = 0.9

_glyph_images = SurfaceCache(6 * MEGABYTE)


class Glyph(NamedTuple):
    font: pygame.freetype.Font | None  # None for a suit.
    char: str
    advance: float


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
    for count, (x, glyph) in enumerate(_place(text, weight)):
        if (x + glyph.advance) * size > limit:
            return count
    return len(text)


@lru_cache(maxsize=512)
def wrap(text: str, size: float, weight: Weight, limit: float) -> tuple[str, ...]:
    """Breaks `text` into lines at spaces, or inside a word that is too long for a line."""
    lines = []
    for rest in text.split("\n"):
        while (end := max(1, fitting(rest, size, weight, limit))) < len(rest):
            space = rest.rfind(" ", 1, end + 1)
            end = space if space > 0 else end
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def render(text: str, pixels: float, weight: Weight, color: Color) -> Surface:
    """The text's picture. Its baseline starts at `origin(pixels)`."""
    left, baseline = origin(pixels)
    size = math.ceil(width(text, pixels, weight)) + 2 * left, baseline + math.ceil(DESCENT * pixels)
    wide = Surface((size[0] * _OVERSAMPLE, size[1]), pygame.SRCALPHA)
    wide.fill((*WHITE, 0))
    for x, glyph in _place(text, weight):
        if not glyph.char.isspace():
            image, (bearing, rise) = _image(glyph, pixels), _bearing(glyph, pixels)
            at = round((left + x * pixels) * _OVERSAMPLE) + bearing, baseline - rise
            wide.blit(image, at, special_flags=pygame.BLEND_RGBA_MAX)
    surface = pygame.transform.smoothscale(wide, size)
    surface.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def origin(pixels: float) -> tuple[int, int]:
    return math.ceil(OVERHANG * pixels), math.ceil(ASCENT * pixels)


def _image(glyph: Glyph, pixels: float) -> Surface:
    def make() -> Surface:
        if glyph.font:
            glyph.font.size = pixels * _OVERSAMPLE, pixels
            return glyph.font.render(glyph.char, WHITE)[0]
        side = math.ceil(pixels * _SUIT_SIZE)
        return sprites.scaled(f"icons/suit-{_SUITS[glyph.char]}", (side * _OVERSAMPLE, side))

    return _glyph_images.get((glyph, pixels), make)


@lru_cache(maxsize=4096)
def _bearing(glyph: Glyph, pixels: float) -> tuple[int, int]:
    if not glyph.font:
        return 0, round(pixels * (CAP_HEIGHT + _SUIT_SIZE) / 2)
    glyph.font.size = pixels * _OVERSAMPLE, pixels
    return glyph.font.get_rect(glyph.char).topleft


@lru_cache(maxsize=4096)
def _em_width(text: str, weight: Weight) -> float:
    return max((x + glyph.advance for x, glyph in _place(text, weight)), default=0.0)


def _place(text: str, weight: Weight) -> Iterator[tuple[float, Glyph]]:
    x, previous = 0.0, " "
    for char in text:
        glyph = _glyph(char, weight)
        x += _kerning(previous + char)
        yield x, glyph
        x += glyph.advance
        previous = char


@lru_cache(maxsize=4096)
def _glyph(char: str, weight: Weight) -> Glyph:
    if char in _SUITS:
        return Glyph(None, char, _SUIT_SIZE)
    if char in "123456789":  # Rounding must not make one figure wider than another.
        return _glyph("0", weight)._replace(char=_TABULAR[char])
    char = _TABULAR.get(char) or (char if char.isprintable() else " ")
    for font in _fonts(weight):
        font.size = _UNITS, 4  # Measuring a glyph draws it, so keep it flat.
        if metrics := font.get_metrics(char)[0]:
            return Glyph(font, char, metrics[4] / _UNITS)
    return _glyph(_MISSING, weight)


@lru_cache(maxsize=4096)
def _kerning(pair: str) -> float:
    """pygame.freetype can choose a weight but not kern Inter; pygame.font is the reverse."""
    if not pair.isascii() or not pair.isprintable() or any(c in " 0123456789" for c in pair):
        return 0.0
    # Bars on both sides keep the glyphs' overhangs out of the widths.
    both, first, second, bars = (_shaper().size(f"H{t}H")[0] for t in (pair, *pair, ""))
    return (both - first - second + bars) / _UNITS


def _fonts(weight: Weight) -> Iterator[pygame.freetype.Font]:
    yield _open(str(INTER), weight << 16)  # FreeType reads the instance from the high bits.
    for name in FALLBACKS:
        if font := _system_font(name):
            yield font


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
def _shaper() -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(INTER, _UNITS)
