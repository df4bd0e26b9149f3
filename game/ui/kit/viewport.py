"""Turns the 1280×720 units of a layout into the window's pixels, and back."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple

import pygame
from pygame import FRect as Rect
from pygame import Surface

from game.ui.kit import theme

Point = tuple[float, float]


class Pen(NamedTuple):
    """Everything but its own arguments that decides which pixels a drawing call makes."""

    scale: float
    left: int
    top: int
    clip: tuple[int, ...]
    opacity: int

    def to_units(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self.left, round(point[1] * self.scale) + self.top

    def to_pixels(self, rect: Rect) -> pygame.Rect:
        left, top = self.to_pixel(rect.topleft)
        right, bottom = self.to_pixel(rect.bottomright)
        return pygame.Rect(left, top, right - left, bottom - top)

    def thickness(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def faded(self, color: theme.Color) -> pygame.Color:
        faded = pygame.Color(color)
        faded.a = faded.a * self.opacity // 255
        return faded


class Viewport:
    """The stage is centred in the window; `bounds` is the whole window, in the same units."""

    pen = Pen(1, 0, 0, (), 255)

    def attach(self, surface: Surface) -> None:
        """Starts drawing on a surface of a new size."""
        self.surface = surface
        width, height = self.size = surface.size
        scale = min(width / theme.WIDTH, height / theme.HEIGHT)
        left = round((width - theme.WIDTH * scale) / 2)
        top = round((height - theme.HEIGHT * scale) / 2)
        self.pen = Pen(scale, left, top, (0, 0, width, height), self.pen.opacity)
        self.bounds = Rect(self.to_units((0, 0)), (width / scale, height / scale))
        self.visible = self.bounds.copy()
        """The part of the window that is not clipped away."""

    def to_units(self, pixel: Point) -> Point:
        return self.pen.to_units(pixel)

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return self.pen.to_pixel(point)

    def to_pixels(self, rect: Rect) -> pygame.Rect:
        return self.pen.to_pixels(rect)

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        outer, area, scale = self.visible, self.to_pixels(rect).clip(self.pen.clip), self.pen.scale
        self.visible = Rect(self.to_units(area.topleft), (area.w / scale, area.h / scale))
        try:
            with self._using(self.pen._replace(clip=tuple(area))):
                yield
        finally:
            self.visible = outer

    def faded(self, opacity: float) -> AbstractContextManager[None]:
        """Everything drawn inside has its opacity multiplied by `opacity`, from 0 to 1."""
        if opacity >= 1:
            return nullcontext()
        return self._using(self.pen._replace(opacity=round(self.pen.opacity * max(opacity, 0))))

    def zoomed(self, origin: Point, factor: float) -> AbstractContextManager[None]:
        """Inside, (0, 0) is at `origin` and units are `factor` times as large. Not for controls."""
        scale, _, _, clip, opacity = self.pen
        return self._using(Pen(scale * factor, *self.to_pixel(origin), clip, opacity))

    @contextmanager
    def _using(self, pen: Pen) -> Iterator[None]:
        outer, self.pen = self.pen, pen
        try:
            yield
        finally:
            # The window may have changed its size meanwhile.
            resized = self.pen is not pen
            self.pen = self.pen._replace(opacity=outer.opacity) if resized else outer
