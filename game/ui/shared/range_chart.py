"""A range as the usual 13×13 chart: pairs on the diagonal, suited hands above it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface

from game.odds.combos import CLASS_NAMES
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.canvas import Canvas, Point, Rect

_SIDE = 13
_SHADES = 8
_DARK_INK_FROM = 0.55
TRACE = 0.03
"""A hand with less weight is drawn as out of the range."""
# Shares of a cell's width.
_GAP, _CORNER, _LETTERS = 0.07, 0.14, 0.46


def draw_range(canvas: Canvas, rect: Rect, weights: Sequence[float]) -> None:
    """`weights` run from 0 to 1, in the order of `CLASS_NAMES`."""
    canvas.picture(rect, _chart, tuple(weights))


def draw_strategy(
    canvas: Canvas,
    rect: Rect,
    weights: Sequence[float],
    mixes: Sequence[Sequence[float]],
    colors: Sequence[theme.Color],
) -> None:
    """Each cell is striped by how often it takes each move, and dim as far as it is unlikely.

    The last move is on the left, where the explorer too has the largest bet.
    """
    stripes = tuple(tuple(mix)[::-1] for mix in mixes)
    canvas.picture(rect, _strategy, tuple(weights), stripes, tuple(colors)[::-1])


def cell_of(rect: Rect, number: int) -> Rect:
    """Where the class with that number lies in a chart."""
    row, column = divmod(number, _SIDE)
    gap = rect.width / _SIDE * _GAP
    width, height = (rect.width + gap) / _SIDE, (rect.height + gap) / _SIDE
    return Rect(rect.left + column * width, rect.top + row * height, width - gap, height - gap)


def class_at(rect: Rect, point: Point) -> int:
    """The number of the class nearest to a point."""
    shares = (point[1] - rect.top) / rect.height, (point[0] - rect.left) / rect.width
    row, column = (min(max(int(share * _SIDE), 0), _SIDE - 1) for share in shares)
    return row * _SIDE + column


def _strategy(
    size: tuple[int, int],
    weights: tuple[float, ...],
    mixes: tuple[tuple[float, ...], ...],
    colors: tuple[theme.Color, ...],
) -> Surface:
    chart = Surface(size, pygame.SRCALPHA)
    chart.fill(theme.RAISED)
    for cell, weight, mix in zip(_cells(size), weights, mixes, strict=True):
        if weight < TRACE:
            continue
        left, strength = 0.0, weight**0.5
        for share, color in zip(mix, colors, strict=True):
            start, left = round(left * cell.width), left + share
            if width := round(left * cell.width) - start:
                stripe = cell.left + start, cell.top, width, cell.height
                chart.fill(theme.mix(theme.RAISED, color, strength), stripe)
    cells, labels = _stencils(size)
    chart.blit(cells, special_flags=pygame.BLEND_RGBA_MULT)
    chart.blit(_coloured(labels, [theme.WHITE if w >= TRACE else theme.FAINT for w in weights]))
    return chart


def _chart(size: tuple[int, int], weights: tuple[float, ...]) -> Surface:
    """Two stencils, coloured in. Drawing 169 cells one by one would take a whole frame."""
    shares = [round(weight * _SHADES) / _SHADES for weight in weights]
    shades = {share: theme.mix(theme.RAISED, theme.GOLD, share) for share in set(shares)}
    fills = [shades[share] for share in shares]
    inks = [theme.NIGHT if s > _DARK_INK_FROM else theme.INK if s else theme.FAINT for s in shares]
    cells, labels = _stencils(size)
    chart = _coloured(cells, fills)
    chart.blit(_coloured(labels, inks))
    return chart


def _coloured(stencil: Surface, colors: Sequence[theme.Color]) -> Surface:
    grid = np.array([(*color[2::-1], 255) for color in colors], np.uint8).reshape(_SIDE, _SIDE, 4)
    widths, heights = (np.diff([*edges[:-1], side]) for edges, side in _edges(stencil.size))
    pixels = grid.repeat(widths, axis=1).repeat(heights, axis=0)
    result = pygame.image.frombuffer(pixels.data, stencil.size, "BGRA")
    result.blit(stencil, special_flags=pygame.BLEND_RGBA_MULT)
    return result


@lru_cache(maxsize=1)
def _stencils(size: tuple[int, int]) -> tuple[Surface, Surface]:
    """The cells and their labels, in white."""
    cells, labels = Surface(size, pygame.SRCALPHA), Surface(size, pygame.SRCALPHA)
    pitch = size[0] / _SIDE
    patch = shapes.box_patch(round(pitch * _CORNER), theme.WHITE, None, 0)
    style = pitch * _LETTERS, theme.SEMIBOLD, theme.WHITE
    pictures = {ranks: lettering.render(ranks, *style) for ranks in {n[:2] for n in CLASS_NAMES}}
    for name, cell in zip(CLASS_NAMES, _cells(size), strict=True):
        shapes.stretch(cells, patch, cell, pygame.BLEND_RGBA_MAX)
        label = pictures[name[:2]]
        labels.blit(label, label.get_rect(center=cell.center), None, pygame.BLEND_RGBA_MAX)
    return cells, labels


def _cells(size: tuple[int, int]) -> list[pygame.Rect]:
    (xs, width), (ys, _) = _edges(size)
    gap = xs[-1] - width
    return [
        pygame.Rect(left, top, right - left - gap, bottom - top - gap)
        for top, bottom in pairwise(ys)
        for left, right in pairwise(xs)
    ]


def _edges(size: tuple[int, int]) -> list[tuple[list[int], int]]:
    """Across and down: where each cell starts and where one more would, and the whole length."""
    gap = max(1, round(size[0] / _SIDE * _GAP))
    return [([(side + gap) * n // _SIDE for n in range(_SIDE + 1)], side) for side in size]
