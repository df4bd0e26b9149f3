"""Loads the pictures in assets/sprites and scales them."""

from functools import cache, partial

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.ui.kit import faces
from game.ui.kit.cache import MEGABYTE, SurfaceCache

_FOLDER = ASSETS / "sprites"
_STRANGER = "portraits/guest-1"
_originals = SurfaceCache(2 * MEGABYTE)  # A card in flight is wanted at several sizes in a row.
_layers = SurfaceCache(4 * MEGABYTE)


def scaled(name: str, size: tuple[int, int]) -> Surface:
    """The sprite `name`, such as "cards/four/As", with premultiplied alpha.

    Filtering straight alpha would bleed the colour of transparent pixels into the edges.
    """
    if name.startswith(f"portraits/{faces.PREFIX}"):
        return _face(name.removeprefix("portraits/"), size)
    original = _originals.get(name, lambda: _load(name))
    return pygame.transform.smoothscale(original, size).convert_alpha()


def turned(double: Surface, angle: float) -> Surface:
    """Turns a sprite of twice the size anticlockwise and halves it, which keeps it sharp."""
    # rotozoom only smooths edges that have transparent pixels beyond them.
    padded = Surface((double.width + 4, double.height + 4), pygame.SRCALPHA)
    padded.blit(double, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(padded, angle, 1), 0.5)


def tinted(sprite: Surface, tint: pygame.Color) -> Surface:
    result = sprite.copy()
    result.fill(tint.premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _face(key: str, size: tuple[int, int]) -> Surface:
    """Put together at the size wanted, at which a list of faces shares its layers."""
    face = Surface(size, pygame.SRCALPHA)
    for name, tint in faces.layers_of(key):
        layer = _layers.get((name, size), partial(scaled, f"faces/{name}", size))
        layer = tinted(layer, pygame.Color(tint)) if tint else layer
        face.blit(layer, special_flags=pygame.BLEND_PREMULTIPLIED)
    return face


def _load(name: str) -> Surface:
    # A hand from a friend's newer release can name a portrait that this one lacks.
    if name.startswith("portraits/") and name not in _portraits():
        name = _STRANGER
    picture = pygame.image.load(_FOLDER / f"{name}.png")
    if picture.get_bitsize() < 32:  # The tables are stored with a palette.
        picture = picture.convert_alpha()
    picture.premul_alpha_ip()  # In place, since a copy of a table takes 17 MB.
    return picture


@cache
def _portraits() -> set[str]:
    return {f"portraits/{path.stem}" for path in (_FOLDER / "portraits").glob("*.png")}
