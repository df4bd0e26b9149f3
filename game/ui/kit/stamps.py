"""Turns each kind of drawing call, made in units, into a stamp in pixels."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect as Rect
from pygame import Surface

from game.ui.kit import lettering, shapes, sprites, theme, typeface
from game.ui.kit.cache import MEGABYTE, SurfaceCache
from game.ui.kit.glyphs import CAP_HEIGHT
from game.ui.kit.repaint import Stamp
from game.ui.kit.theme import Color, Weight
from game.ui.kit.viewport import Pen, Point

Sides = tuple[float, ...]
"""A rectangle in a form that can be a key."""

_LARGEST_KEPT_BOX = 150_000  # Pixels. Larger boxes are stretched straight onto the window.


class Line(NamedTuple):
    """A line of text as it was drawn."""

    pen: Pen
    text: str
    left: Point
    size: float
    weight: Weight

    def span(self, start: int, end: int) -> Rect:
        """Where some of its characters are, in its own units."""
        placed, (x, y), size = (
            typeface.place(self.text, self.weight)[start:end],
            self.left,
            self.size,
        )
        left, right = min(each[0] for each in placed) * size, max(each[1] for each in placed) * size
        return Rect(x + left, y - size * 0.65, right - left, size * 1.3)


def nothing() -> Stamp:
    return Stamp(pygame.Rect(), lambda _: None)


def placed(image: Surface, at: tuple[int, int], opacity: int = 255, flags: int = 0) -> Stamp:
    def paint(surface: Surface) -> None:
        if image.get_flags() & pygame.SRCALPHA:
            image.set_alpha(opacity)  # Other stamps may share the image.
        surface.blit(image, at, None, flags)

    return Stamp(image.get_rect(topleft=at), paint)


class Stamps:
    """The same arguments always give the same pixels. Pictures are kept for one size of window."""

    def __init__(self, surface: Surface) -> None:
        window = max(surface.get_pitch() * surface.height, 6 * MEGABYTE)
        # Apart, so that a stream of cheap pictures cannot push out the dear ones.
        self._sprites = SurfaceCache(window * 3 // 4)
        self._boxes = SurfaceCache(window * 5 // 8)
        self._cache = SurfaceCache(window // 2)
        self._largest_kept_sprite = math.prod(surface.size) / 4

    def box(
        self,
        pen: Pen,
        rect: Sides,
        fill: Color | None,
        radius: float,
        border: Color | None,
        stroke: float,
    ) -> Stamp:
        area = pen.to_pixels(Rect(rect))
        corner = min(round(radius * pen.scale), area.width // 2, area.height // 2)
        solid = fill is not None and pen.faded(fill).a == 255
        if fill and solid and not border and not corner and min(area.size) > 0:
            return Stamp(area, lambda surface: surface.fill(fill), opaque=True, solid=True)
        spec = max(corner, 0), fill, border, pen.thickness(stroke) if border else 0
        stamp = self._patch(pen, ("box", spec), partial(shapes.box_patch, *spec), area)
        # One that is cut short is a bar, and no frame for the text on it.
        stamp.solid = solid and area.clip(pen.clip).width >= area.width - 1
        return stamp

    def gradient(self, pen: Pen, rect: Sides, top: Color, bottom: Color, radius: float) -> Stamp:
        area = pen.to_pixels(Rect(rect))
        corner = min(round(radius * pen.scale), area.width // 2, area.height // 2)

        def make() -> Surface:
            surface = shapes.gradient(area.size, top, bottom)
            mask = shapes.box_patch(corner, theme.WHITE, None, 0)
            shapes.stretch(surface, mask, surface.get_rect(), pygame.BLEND_RGBA_MULT)
            return surface

        if corner < 0 or not area:
            return nothing()
        image = self._cache.get((area.size, top, bottom, corner), make)
        return placed(image, area.topleft, pen.opacity)

    def shadow(self, pen: Pen, rect: Sides, radius: float, blur: float, color: Color) -> Stamp:
        reach = pen.thickness(blur)
        corner = round(max(0, min(radius, rect[2] / 2, rect[3] / 2)) * pen.scale)
        # Its size does not depend on its place, so that a moving shadow stays one picture.
        area = pygame.Rect(0, 0, *(round(side * pen.scale) + 2 * reach for side in rect[2:]))
        area.center = pen.to_pixel(Rect(rect).center)
        spec = corner, reach, color
        stamp = self._patch(pen, ("shadow", spec), partial(shapes.shadow_patch, *spec), area)
        stamp.soft = True
        return stamp

    def circle(
        self,
        pen: Pen,
        center: Point,
        radius: float,
        fill: Color | None,
        border: Color | None,
        stroke: float,
    ) -> Stamp:
        x, y = pen.to_units(pen.to_pixel(center))
        radius = round(radius * pen.scale) / pen.scale
        rect = x - radius, y - radius, 2 * radius, 2 * radius
        return self.box(pen, rect, fill, radius, border, stroke)

    def line(self, pen: Pen, points: tuple[Point, ...], color: Color, stroke: float) -> Stamp:
        (x, y), (end_x, end_y) = points[0], points[-1]
        if len(points) > 2 or (x != end_x and y != end_y):
            return self.outline(pen, points, color, max(1.0, stroke * pen.scale))
        area = pen.to_pixels(Rect(min(x, end_x), min(y, end_y), abs(end_x - x), abs(end_y - y)))
        thickness = pen.thickness(stroke)
        area.inflate_ip((0, thickness) if y == end_y else (thickness, 0))
        return Stamp(area, partial(shapes.wash, color=pen.faded(color), rect=area))

    def outline(self, pen: Pen, points: tuple[Point, ...], color: Color, pixels: float) -> Stamp:
        """A line that is `pixels` thick, or with none the polygon that the points bound."""
        xs, ys = zip(*points, strict=True)
        left, top, pad = min(xs), min(ys), math.ceil(pixels / 2) + 1
        local = tuple(
            (round((x - left) * pen.scale + pad, 1), round((y - top) * pen.scale + pad, 1))
            for x, y in points
        )
        width, height = (math.ceil(max(axis)) + pad for axis in zip(*local, strict=True))
        spec = local, (width, height), color, pixels
        x, y = pen.to_pixel((left, top))
        image = self._cache.get(spec, partial(shapes.outline, *spec))
        return placed(image, (x - pad, y - pad), pen.opacity)

    def sprite(
        self, pen: Pen, name: str, rect: Sides, angle: float, tint: Color | None, squeeze: float
    ) -> Stamp:
        image = self._scaled(pen, name, Rect(rect), angle)
        if image is None:
            return nothing()
        # These change from frame to frame, and are quicker to redo than they are worth keeping.
        if squeeze < 1:
            image = pygame.transform.smoothscale_by(image, (squeeze, 1))
        if tint or pen.opacity < 255:
            image = sprites.tinted(image, pen.faded(tint or theme.WHITE))
        area = image.get_rect(center=pen.to_pixel(Rect(rect).center))
        return placed(image, area.topleft, flags=pygame.BLEND_PREMULTIPLIED)

    def text(
        self, pen: Pen, text: str, left: Point, size: float, color: Color, weight: Weight
    ) -> Stamp:
        spec = text, max(1.0, round(size * pen.scale, 2)), weight, color
        x, y = pen.to_pixel((left[0], left[1] + size * CAP_HEIGHT / 2))
        inset, baseline = lettering.origin(spec[1])
        image = self._cache.get(spec, partial(lettering.render, *spec))
        stamp = placed(image, (x - inset, y - baseline), pen.opacity)
        stamp.source = Line(pen, text, left, size, weight)
        return stamp

    def picture(
        self, pen: Pen, rect: Sides, make: Callable[..., Surface], *facts: Hashable
    ) -> Stamp:
        area = pen.to_pixels(Rect(rect))
        image = self._sprites.get((make, area.size, facts), partial(make, area.size, *facts))
        return placed(image, area.topleft, pen.opacity)

    def preload(self, pen: Pen, wanted: Iterable[tuple[str, Rect, float]]) -> None:
        for sprite in wanted:
            self._scaled(pen, *sprite)

    def _scaled(self, pen: Pen, name: str, rect: Rect, angle: float) -> Surface | None:
        size = round(rect.width * pen.scale), round(rect.height * pen.scale)
        angle = round(angle * 2) / 2
        if min(size) <= 0:
            return None

        def make() -> Surface:
            if not angle:
                return sprites.scaled(name, size)
            return sprites.turned(sprites.scaled(name, (2 * size[0], 2 * size[1])), angle)

        fit_to_keep = math.prod(size) < self._largest_kept_sprite
        return self._sprites.get((name, size, angle), make) if fit_to_keep else make()

    def _patch(
        self, pen: Pen, key: Hashable, make: Callable[[], Surface], area: pygame.Rect
    ) -> Stamp:
        if area.width <= 0 or area.height <= 0:
            return nothing()
        if area.width * area.height <= _LARGEST_KEPT_BOX:
            whole = self._boxes.get(
                (key, area.size), lambda: shapes.stretched(self._boxes.get(key, make), area.size)
            )
            return placed(whole, area.topleft, pen.opacity)
        patch = self._boxes.get(key, make)
        if pen.opacity < 255:
            patch = patch.copy()
            patch.fill((*theme.WHITE, pen.opacity), special_flags=pygame.BLEND_RGBA_MULT)
        return Stamp(area, partial(shapes.stretch, patch=patch, rect=area))
