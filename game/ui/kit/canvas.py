"""Drawing in 1280×720 units, done at the window's real pixels."""

import math
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect as Rect
from pygame import Surface

from game.ui.kit import shapes, sprites, theme, typeface
from game.ui.kit.cache import MEGABYTE, SurfaceCache
from game.ui.kit.glyphs import CAP_HEIGHT
from game.ui.kit.theme import Color, Weight
from game.ui.kit.viewport import Point, Viewport

__all__ = ["Align", "Canvas", "Point", "Rect"]

Align = Literal["left", "center", "right"]

_ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}
_LARGEST_KEPT_BOX = 150_000  # Pixels. Larger boxes are stretched straight onto the window.


class Canvas(Viewport):
    def __init__(self, surface: Surface) -> None:
        self._opacity = 255
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        super().attach(surface)
        self._cache = SurfaceCache(max(surface.get_pitch() * surface.height, 6 * MEGABYTE))
        self._backdrop: tuple[Hashable, Surface] | None = None

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Everything drawn inside has its opacity multiplied by `opacity`, from 0 to 1."""
        outer = self._opacity
        self._opacity = round(outer * min(max(opacity, 0), 1))
        try:
            yield
        finally:
            self._opacity = outer

    def backdrop(self, key: Hashable = None, paint: Callable[[], object] | None = None) -> None:
        """Fills the window with the room and what `paint` draws, which runs once for each key."""
        if self._backdrop and self._backdrop[0] == key:
            self.surface.blit(self._backdrop[1])
            return
        self._backdrop = None
        shapes.glow(self.surface, (28, 37, 49), theme.NIGHT)
        if paint:
            paint()
        self._backdrop = key, self.surface.copy()

    def box(
        self,
        rect: Rect,
        fill: Color | None = None,
        radius: float = 0,
        *,
        border: Color | None = None,
        stroke: float = 1,
    ) -> None:
        """A rounded box. The border lies inside `rect`."""
        if not self._opacity:
            return
        area = self.to_pixels(rect)
        corner = min(round(radius * self.scale), area.width // 2, area.height // 2)
        spec = max(corner, 0), fill, border, self._thickness(stroke) if border else 0
        self._patch(("box", spec), lambda: shapes.box_patch(*spec), area)

    def gradient(self, rect: Rect, top: Color, bottom: Color, radius: float = 0) -> None:
        area = self.to_pixels(rect)
        corner = min(round(radius * self.scale), area.width // 2, area.height // 2)

        def make() -> Surface:
            surface = shapes.gradient(area.size, top, bottom)
            mask = shapes.box_patch(corner, theme.WHITE, None, 0)
            shapes.stretch(surface, mask, surface.get_rect(), pygame.BLEND_RGBA_MULT)
            return surface

        if corner >= 0 and area and self._opacity:
            self._blit(self._cache.get((area.size, top, bottom, corner), make), area.topleft)

    def shadow(
        self, rect: Rect, radius: float = 0, blur: float = 12, color: Color = (0, 0, 0, 130)
    ) -> None:
        """A soft shadow around `rect`, or with a bright colour a glow."""
        reach = self._thickness(blur)
        corner = round(max(0, min(radius, rect.width / 2, rect.height / 2)) * self.scale)
        area = self.to_pixels(rect).inflate(2 * reach, 2 * reach)
        spec = corner, reach, color
        self._patch(("shadow", spec), lambda: shapes.shadow_patch(*spec), area)

    def circle(
        self,
        center: Point,
        radius: float,
        fill: Color | None = None,
        *,
        border: Color | None = None,
        stroke: float = 1,
    ) -> None:
        x, y = self.to_units(self.to_pixel(center))
        radius = round(radius * self.scale) / self.scale
        rect = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
        self.box(rect, fill, radius, border=border, stroke=stroke)

    def line(self, points: Sequence[Point], color: Color, stroke: float = 1) -> None:
        """A line through two or more points."""
        (x, y), (end_x, end_y) = points[0], points[-1]
        if len(points) > 2 or (x != end_x and y != end_y):
            self._outline(points, color, max(1.0, stroke * self.scale))
            return
        area = self.to_pixels(Rect(min(x, end_x), min(y, end_y), abs(end_x - x), abs(end_y - y)))
        thickness = self._thickness(stroke)
        area.inflate_ip((0, thickness) if y == end_y else (thickness, 0))
        shapes.wash(self.surface, self._faded(color), area)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        self._outline(points, color, 0)

    def sprite(
        self,
        name: str,
        rect: Rect,
        *,
        angle: float = 0,
        tint: Color | None = None,
        squeeze: float = 1,
    ) -> None:
        """Draws assets/sprites/`name`.png over `rect`, turned anticlockwise by `angle` degrees.

        `squeeze` is the share of its width that shows, as when a card turns over.
        """
        size = round(rect.width * self.scale), round(rect.height * self.scale)
        if not self._opacity or min(size) <= 0:
            return
        image = self._sprite(name, size, round(angle * 2) / 2)
        # These change from frame to frame, and are quicker to redo than they are worth keeping.
        if squeeze < 1:
            image = pygame.transform.smoothscale_by(image, (squeeze, 1))
        if tint or self._opacity < 255:
            image = sprites.tinted(image, self._faded(tint or theme.WHITE))
        area = image.get_rect(center=self.to_pixel(rect.center))
        self.surface.blit(image, area, special_flags=pygame.BLEND_PREMULTIPLIED)

    def icon(self, name: str, center: Point, size: float = 20, color: Color = theme.INK) -> None:
        rect = Rect(center[0] - size / 2, center[1] - size / 2, size, size)
        self.sprite(f"icons/{name}", rect, tint=color)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 15,
        color: Color = theme.INK,
        weight: Weight = theme.REGULAR,
        *,
        align: Align = "left",
        width: float | None = None,
        shrink: float = 1,
    ) -> Rect:
        """One line, its capitals centred on `at`'s height. Returns the space that it took.

        Text wider than `width` shrinks, to `shrink` times its size at most, and is then cut.
        """
        text = unicodedata.normalize("NFC", text)
        if width is not None and (natural := typeface.width(text, size, weight)) > max(width, 0):
            size = max(size * shrink, math.floor(2 * size * width / natural) / 2)
            text = typeface.shorten(text, size, weight, width)
        span = typeface.width(text, size, weight)
        left = at[0] - span * _ANCHORS[align]
        if text and self._opacity:
            spec = text, max(1.0, round(size * self.scale, 2)), weight, color
            x, y = self.to_pixel((left, at[1] + size * CAP_HEIGHT / 2))
            inset, baseline = typeface.origin(spec[1])
            image = self._cache.get(spec, lambda: typeface.render(*spec))
            self._blit(image, (x - inset, y - baseline))
        return Rect(left, at[1] - size * 0.6, span, size * 1.2)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 15,
        color: Color = theme.INK,
        weight: Weight = theme.REGULAR,
        *,
        align: Align = "left",
    ) -> float:
        """Wraps text into `rect` from its top, cutting what does not fit. Returns its height."""
        lines = list(typeface.wrap(text, size, weight, rect.width))
        leading = size * theme.LEADING
        room = max(1, int(rect.height / leading + 0.01))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 : room + 1])]
        for row, line in enumerate(lines):
            at = rect.x + rect.width * _ANCHORS[align], rect.y + leading * (row + 0.5)
            self.text(line, at, size, color, weight, align=align, width=rect.width)
        return len(lines) * leading

    def measure(self, text: str, size: float = 15, weight: Weight = theme.REGULAR) -> float:
        return typeface.width(text, size, weight)

    def paragraph_height(
        self, text: str, width: float, size: float = 15, weight: Weight = theme.REGULAR
    ) -> float:
        return len(typeface.wrap(text, size, weight, width)) * size * theme.LEADING

    def _sprite(self, name: str, size: tuple[int, int], angle: float) -> Surface:
        def make() -> Surface:
            if not angle:
                return sprites.scaled(name, size)
            return sprites.turned(sprites.scaled(name, (2 * size[0], 2 * size[1])), angle)

        fit_to_keep = math.prod(size) < math.prod(self.size) / 4  # Larger belongs in a backdrop.
        return self._cache.get((name, size, angle), make) if fit_to_keep else make()

    def _thickness(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _blit(self, image: Surface, at: tuple[int, int]) -> None:
        image.set_alpha(self._opacity)
        self.surface.blit(image, at)

    def _faded(self, color: Color) -> pygame.Color:
        faded = pygame.Color(color)
        faded.a = faded.a * self._opacity // 255
        return faded

    def _patch(self, key: Hashable, make: Callable[[], Surface], area: pygame.Rect) -> None:
        if area.width <= 0 or area.height <= 0 or not self._opacity:
            return
        if area.width * area.height <= _LARGEST_KEPT_BOX:
            whole = self._cache.get(
                (key, area.size), lambda: shapes.stretched(self._cache.get(key, make), area.size)
            )
            self._blit(whole, area.topleft)
            return
        patch = self._cache.get(key, make)
        if self._opacity < 255:
            patch = patch.copy()
            patch.fill((*theme.WHITE, self._opacity), special_flags=pygame.BLEND_RGBA_MULT)
        shapes.stretch(self.surface, patch, area)

    def _outline(self, points: Sequence[Point], color: Color, stroke: float) -> None:
        xs, ys = zip(*points, strict=True)
        left, top, pad = min(xs), min(ys), math.ceil(stroke / 2) + 1
        local = tuple(
            (round((x - left) * self.scale + pad, 1), round((y - top) * self.scale + pad, 1))
            for x, y in points
        )
        width, height = (math.ceil(max(axis)) + pad for axis in zip(*local, strict=True))
        spec = local, (width, height), color, stroke
        x, y = self.to_pixel((left, top))
        self._blit(self._cache.get(spec, lambda: shapes.outline(*spec)), (x - pad, y - pad))
