"""Turns the 1280×720 units of a layout into the window's pixels, and back."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect as Rect
from pygame import Surface

from game.ui.kit import theme

Point = tuple[float, float]


class Viewport:
    """The stage is centred in the window; `bounds` is the whole window, in the same units."""

    def attach(self, surface: Surface) -> None:
        """Starts drawing on a surface of a new size."""
        self.surface = surface
        width, height = self.size = surface.size
        self.scale = min(width / theme.WIDTH, height / theme.HEIGHT)
        self._left = round((width - theme.WIDTH * self.scale) / 2)
        self._top = round((height - theme.HEIGHT * self.scale) / 2)
        self.bounds = Rect(self.to_units((0, 0)), (width / self.scale, height / self.scale))

    def to_units(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self._left, round(point[1] * self.scale) + self._top

    def to_pixels(self, rect: Rect) -> pygame.Rect:
        left, top = self.to_pixel(rect.topleft)
        right, bottom = self.to_pixel(rect.bottomright)
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(outer.clip(self.to_pixels(rect)))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    @contextmanager
    def zoomed(self, origin: Point, factor: float) -> Iterator[None]:
        """Inside, (0, 0) is at `origin` and units are `factor` times as large. Not for controls."""
        outer = self.scale, self._left, self._top
        self._left, self._top = self.to_pixel(origin)
        self.scale *= factor
        try:
            yield
        finally:
            self.scale, self._left, self._top = outer
