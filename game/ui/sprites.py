"""Loads the pictures in assets/sprites and scales them."""

from functools import cache

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.cache import MEGABYTE, SurfaceCache
from game.ui.theme import Color

_FOLDER = ASSETS / "sprites"
_STRANGER = "portraits/guest-1"
_originals = SurfaceCache(8 * MEGABYTE)
_LARGEST_KEPT = 1_000_000  # Pixels. A table would push every card out of the cache.


def scaled(name: str, size: tuple[int, int]) -> Surface:
    """The sprite `name`, such as "cards/four/As", with premultiplied alpha.

    Filtering straight alpha would bleed the colour of transparent pixels into the edges.
    """
    large = size[0] * size[1] > _LARGEST_KEPT or name.startswith("table/")
    original = _load(name) if large else _originals.get(name, lambda: _load(name))
    return pygame.transform.smoothscale(original, size)


def turned(double: Surface, angle: float) -> Surface:
    """Turns a sprite of twice the size anticlockwise and halves it, which keeps it sharp."""
    # rotozoom only smooths edges that have transparent pixels beyond them.
    padded = Surface((double.width + 4, double.height + 4), pygame.SRCALPHA)
    padded.blit(double, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(padded, angle, 1), 0.5)


def tinted(sprite: Surface, tint: Color | None, opacity: int) -> Surface:
    result = sprite.copy()
    if tint:
        result.fill(pygame.Color(tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    if opacity < 255:
        result.fill((opacity,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _load(name: str) -> Surface:
    # A hand from a friend's newer release can name a portrait that this one lacks.
    if name.startswith("portraits/") and name not in _portraits():
        name = _STRANGER
    return pygame.image.load(_FOLDER / f"{name}.png").convert_alpha().premul_alpha()


@cache
def _portraits() -> set[str]:
    return {f"portraits/{path.stem}" for path in (_FOLDER / "portraits").glob("*.png")}
