"""Anti-aliased shapes in pixels. Boxes and shadows are small patches, stretched to size.

Nothing here uses NumPy, so that the lobby can appear before it is imported.
"""

import math
from collections.abc import Sequence
from itertools import pairwise, product

import pygame
from pygame import Surface, Vector2

from game.ui.kit.theme import Color, mix

_WIDEST_DRAWN_BLUR = 10
_GLOW_GRID = (320, 180)
_GLOW_REACH = 1.3  # Of the way from the centre to the sides.
_GLOW_RINGS = 48


def box_patch(radius: int, fill: Color | None, border: Color | None, stroke: int) -> Surface:
    """The four corners of a rounded box, around one row and one column to stretch."""
    half = max(radius, stroke) + 1
    side = 2 * half - 1
    zoom = _zoom((side, side))
    edge = _over(border, fill) if border and fill else pygame.Color(border or fill or (0,) * 4)
    large = _clear((half * zoom, half * zoom), edge)  # One corner is drawn, and then mirrored.
    outer, clear = pygame.Rect(0, 0, side * zoom, side * zoom), large.get_at((0, 0))
    pygame.draw.rect(large, edge, outer, border_top_left_radius=radius * zoom)
    if border:
        inner = outer.inflate(-2 * stroke * zoom, -2 * stroke * zoom)
        curve = max(0, radius - stroke) * zoom
        pygame.draw.rect(large, fill or clear, inner, border_top_left_radius=curve)
    corner = pygame.transform.smoothscale(large, (half, half))
    patch = Surface((side, side), pygame.SRCALPHA)
    for right, low in product((False, True), repeat=2):
        at = (half - 1) * right, (half - 1) * low
        patch.blit(pygame.transform.flip(corner, right, low), at, None, pygame.BLEND_RGBA_MAX)
    return patch


def shadow_patch(radius: int, blur: int, color: Color) -> Surface:
    """A patch for a shadow that reaches `blur` beyond its box."""
    side = 2 * (max(radius, blur) + blur) + 1
    if blur > _WIDEST_DRAWN_BLUR:  # Enlarging a blur loses nothing.
        return pygame.transform.smoothscale(
            shadow_patch(radius // 2, blur // 2, color), (side,) * 2
        )
    shade = pygame.Color(color)
    patch, darkest = _clear((side, side), shade), shade.a
    for depth in range(2 * blur + 1):
        shade.a = round(darkest * _eased(depth / (2 * blur)))
        ring = patch.get_rect().inflate(-2 * depth, -2 * depth)
        pygame.draw.rect(patch, shade, ring, border_radius=max(0, radius + blur - depth))
    return patch


def stretch(target: Surface, patch: Surface, rect: pygame.Rect, flags: int = 0) -> None:
    """Draws a patch over `rect`: corners as they are, the middle row and column repeated."""
    for from_x, from_width, x, width in _slices(patch.width, rect.x, rect.width):
        for from_y, from_height, y, height in _slices(patch.height, rect.y, rect.height):
            area = pygame.Rect(x, y, width, height)
            if not area.colliderect(target.get_clip()):
                continue
            piece = patch.subsurface(from_x, from_y, from_width, from_height)
            if piece.size == (1, 1) and not flags:
                wash(target, piece.get_at((0, 0)), area)
            else:
                piece = (
                    piece if piece.size == area.size else pygame.transform.scale(piece, area.size)
                )
                target.blit(piece, area, special_flags=flags)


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
    column, start = Surface((1, size[1]), pygame.SRCALPHA), pygame.Color(top)
    for y in range(size[1]):
        column.set_at((0, y), start.lerp(bottom, y / size[1]))
    return pygame.transform.scale(column, size)


def glow(target: Surface, middle: Color, edge: Color) -> None:
    """Fills `target` with a colour that falls off from its centre."""
    small = Surface(_GLOW_GRID, 0, target)
    small.fill(edge)
    for ring in range(_GLOW_RINGS, 0, -1):
        far = ring / _GLOW_RINGS
        oval = small.get_rect().scale_by(far * _GLOW_REACH)
        pygame.draw.ellipse(small, mix(middle, edge, _eased(far)), oval)
    pygame.transform.scale(small, target.size, target)


def outline(
    points: Sequence[tuple[float, float]], size: tuple[int, int], color: Color, stroke: float
) -> Surface:
    """A line through `points` with round joins, or with no stroke the polygon that they bound."""
    zoom = _zoom(size)
    large = _clear((size[0] * zoom, size[1] * zoom), pygame.Color(color))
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


def _slices(patch: int, start: int, length: int) -> list[tuple[int, int, int, int]]:
    corner = min(patch // 2, length // 2)
    slices = (
        (0, corner, start, corner),
        (corner, 1, start + corner, length - 2 * corner),
        (patch - corner, corner, start + length - corner, corner),
    )
    return [piece for piece in slices if piece[3] > 0]


def _zoom(size: tuple[int, int]) -> int:
    """How many times larger to draw a shape before shrinking it smooth."""
    pixels = math.prod(size)
    return 8 if pixels < 2_000 else 4 if pixels < 200_000 else 2


def _clear(size: tuple[int, int], color: pygame.Color) -> Surface:
    """Transparent, but of the shape's own colour, so that shrinking leaves no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((color.r, color.g, color.b, 0))
    return surface


def _over(top: Color, bottom: Color) -> pygame.Color:
    upper, lower = Surface((1, 1), pygame.SRCALPHA), Surface((1, 1), pygame.SRCALPHA)
    upper.fill(top)
    lower.fill(bottom)
    lower.blit(upper)
    return lower.get_at((0, 0))


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)
