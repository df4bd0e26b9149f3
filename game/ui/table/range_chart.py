"""A range as the usual 13×13 chart: pairs on the diagonal, suited hands above it."""

from collections.abc import Sequence

from pygame import Surface

from game.odds.combos import CLASS_NAMES
from game.ui import theme
from game.ui.canvas import Canvas, Rect

_SIDE = 13
_SHADES = 8
_GAP = 1.2
_DARK_INK_FROM = 0.55


class RangeChart:
    """It keeps its last picture, as 169 labelled cells are too many to draw on every frame."""

    def __init__(self) -> None:
        self._kept: tuple[object, Surface] | None = None

    def draw(self, canvas: Canvas, rect: Rect, weights: Sequence[float]) -> None:
        """`weights` run from 0 to 1, in the order of `CLASS_NAMES`. It lies on a panel."""
        area = canvas.to_pixels(rect).clip(canvas.surface.get_rect())
        key = tuple(area), tuple(weights)
        if self._kept and self._kept[0] == key:
            canvas.surface.blit(self._kept[1], area)
            return
        width, height = (rect.width + _GAP) / _SIDE, (rect.height + _GAP) / _SIDE
        for index, (name, weight) in enumerate(zip(CLASS_NAMES, weights, strict=True)):
            row, column = divmod(index, _SIDE)
            cell = Rect(rect.x + column * width, rect.y + row * height, width - _GAP, height - _GAP)
            share = round(weight * _SHADES) / _SHADES
            ink = theme.NIGHT if share > _DARK_INK_FROM else theme.INK if share else theme.FAINT
            canvas.box(cell, theme.mix(theme.RAISED, theme.GOLD, share), 2.5)
            # Set a letter at a time, all the labels need 13 pictures in each ink instead of 91.
            style = width * 0.46, ink, theme.SEMIBOLD
            high, low = (canvas.measure(rank, style[0], style[2]) for rank in name[:2])
            join = cell.centerx + (high - low) / 2, cell.centery
            canvas.text(name[0], join, *style, align="right")
            canvas.text(name[1], join, *style)
        self._kept = key, canvas.surface.subsurface(area).copy()
