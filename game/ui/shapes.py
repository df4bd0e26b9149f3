"""Anti-aliased shapes in pixels. Boxes and shadows are small patches, stretched to size."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.ui.theme import Color

Field = NDArray[np.float64]

_OVERSAMPLE = 3
_GLOW_GRID = (320, 180)


def box_patch(radius: int, fill: Color | None, border: Color | None, stroke: int) -> Surface:
    """The four corners of a rounded box, around one row and one column to stretch."""
    distance = _distance(max(radius, stroke), radius, 0)
    outer = np.clip(0.5 - distance, 0, 1)[..., None]
    inner = np.clip(0.5 - distance - stroke, 0, 1)[..., None]
    body = _premultiplied(fill) * outer
    edge = _premultiplied(border) * (outer - inner)
    rgba = edge + body * (1 - edge[..., 3:])
    rgba[..., :3] /= np.maximum(rgba[..., 3:], 1e-6)
    return _surface(rgba * 255)


def shadow_patch(radius: int, blur: int, color: Color) -> Surface:
    """A patch for a shadow that reaches `blur` beyond its box."""
    near = np.clip(0.5 - _distance(max(radius, blur) + blur, radius, blur) / (2 * blur), 0, 1)
    rgba = np.tile(_channels(color), (*near.shape, 1))
    rgba[..., 3] *= near * near * (3 - 2 * near)
    return _surface(rgba)


def stretch(target: Surface, patch: Surface, rect: pygame.Rect, flags: int = 0) -> None:
    """Draws a patch over `rect`: corners as they are, the middle row and column repeated."""
    for from_x, from_width, x, width in _slices(patch.width, rect.x, rect.width):
        for from_y, from_height, y, height in _slices(patch.height, rect.y, rect.height):
            piece = patch.subsurface(from_x, from_y, from_width, from_height)
            area = pygame.Rect(x, y, width, height)
            if piece.size == (1, 1) and not flags:
                wash(target, piece.get_at((0, 0)), area)
            else:
                target.blit(pygame.transform.scale(piece, area.size), area, special_flags=flags)


def stretched(patch: Surface, size: tuple[int, int]) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    stretch(surface, patch, surface.get_rect(), pygame.BLEND_RGBA_MAX)
    return surface


def wash(target: Surface, color: pygame.Color, rect: pygame.Rect) -> None:
    """Fills `rect` with a colour that may be translucent."""
    rect = rect.clip(target.get_clip())
    if color.a == 255:
        target.fill(color, rect)
    elif color.a and rect:
        target.fill((255 - color.a,) * 3, rect, pygame.BLEND_RGB_MULT)
        target.fill(color.premul_alpha(), rect, pygame.BLEND_RGB_ADD)


def gradient(size: tuple[int, int], top: Color, bottom: Color) -> Surface:
    column = np.linspace(_channels(top), _channels(bottom), size[1])
    return pygame.transform.scale(_surface(column[:, None]), size)


def glow(target: Surface, middle: Color, edge: Color) -> None:
    """Fills `target` with a colour that falls off from its centre."""
    x, y = (np.linspace(-1, 1, count) for count in _GLOW_GRID)
    far = np.clip(np.hypot(x, y[:, None]) / 1.3, 0, 1)[..., None]
    start, end = _channels(middle), _channels(edge)
    small = _surface(start + (end - start) * far * far * (3 - 2 * far))
    pygame.transform.scale(small.convert(target), target.size, target)


def outline(
    points: Sequence[tuple[float, float]], size: tuple[int, int], color: Color, stroke: float
) -> Surface:
    """A line through `points` with round joins, or with no stroke the polygon that they bound."""
    zoom = _OVERSAMPLE if math.prod(size) < 500_000 else 2
    large = Surface((size[0] * zoom, size[1] * zoom), pygame.SRCALPHA)
    large.fill((*color[:3], 0))
    corners = [Vector2(point) * zoom for point in points]
    half = stroke * zoom / 2
    if not stroke:
        pygame.draw.polygon(large, color, corners)
    else:
        for start, end in pairwise(corners):
            if start != end:
                side = (end - start).normalize().rotate(90) * (half - 0.5)
                quad = start + side, end + side, end - side, start - side
                pygame.draw.polygon(large, color, quad)
        for corner in corners:
            pygame.draw.circle(large, color, corner, half)
    return pygame.transform.smoothscale(large, size)


def _distance(reach: int, radius: int, margin: int) -> Field:
    """Each pixel's distance outside a rounded square that stops `margin` short of the edge."""
    along = np.abs(np.arange(-reach, reach + 1.0)) - (reach + 0.5 - margin - radius)
    x, y = along, along[:, None]
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    distance: Field = outside + np.minimum(np.maximum(x, y), 0) - radius
    return distance


def _slices(patch: int, start: int, length: int) -> list[tuple[int, int, int, int]]:
    corner = min(patch // 2, length // 2)
    slices = (
        (0, corner, start, corner),
        (corner, 1, start + corner, length - 2 * corner),
        (patch - corner, corner, start + length - corner, corner),
    )
    return [piece for piece in slices if piece[3] > 0]


def _channels(color: Color) -> Field:
    return np.array(pygame.Color(color), float)


def _premultiplied(color: Color | None) -> Field:
    rgba = _channels(color or (0, 0, 0, 0)) / 255
    rgba[:3] *= rgba[3]
    return rgba


def _surface(rgba: Field) -> Surface:
    height, width, _ = rgba.shape
    pixels = np.rint(rgba).astype(np.uint8).tobytes()
    return pygame.image.frombytes(pixels, (width, height), "RGBA").convert_alpha()
