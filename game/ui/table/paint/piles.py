"""A pile of chips. It holds the exact amount, in more chips the more big blinds that is."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.kit import sprites
from game.ui.kit.canvas import Canvas, Point, Rect

DENOMINATIONS = (500_000, 100_000, 25_000, 5_000, 1_000, 500, 100, 25, 5, 1)
_NEXT_SMALLER = dict(pairwise(DENOMINATIONS))
_MOST_CHIPS, _TALLEST = 80, 8
_CHIP = (25, 20)
_THICKNESS = _CHIP[0] / 8
_BACK_ROW, _SHADOW = 9, 3
Column = tuple[int, int]
"""A denomination and a count."""


class Pile(NamedTuple):
    size: Point
    chips: tuple[tuple[int, Point, bool], ...]
    """From back to front: each one's denomination and corner, and whether it is on the felt."""


def columns(chips: int, at_least: int = 0) -> list[Column]:
    """The fewest chips that make the amount, changed for smaller ones until there are enough."""
    counts: Counter[int] = Counter()
    for denomination in DENOMINATIONS:
        counts[denomination], chips = divmod(chips, denomination)
    while counts.total() < at_least and any(counts[each] for each in _NEXT_SMALLER):
        # Changing what holds the most value keeps several colours in the pile.
        large = max(_NEXT_SMALLER, key=lambda each: each * counts[each])
        counts[large] -= 1
        counts[_NEXT_SMALLER[large]] += large // _NEXT_SMALLER[large]
    return [(denomination, count) for denomination, count in counts.items() if count]


@lru_cache(maxsize=256)
def pile_of(chips: int, big_blind: int, widest: float) -> Pile:
    """Its columns stand in a row, and from three on they zigzag."""
    wanted = min(round(1.4 * (chips / big_blind) ** 0.75), _MOST_CHIPS, round(widest / 2))
    stacks = [
        (denomination, min(count - below, _TALLEST))
        for denomination, count in columns(chips, wanted)
        for below in range(0, min(count, _MOST_CHIPS), _TALLEST)
    ]
    gaps, zigzag = len(stacks) - 1, len(stacks) > 2
    step = min(_CHIP[0] * (0.55 if zigzag else 1), (widest - _CHIP[0]) / max(gaps, 1))
    floor = (max(count for _, count in stacks) - 1) * _THICKNESS
    placed = []
    for index in sorted(range(len(stacks)), key=lambda index: index % 2):
        (denomination, count), y = stacks[index], floor + zigzag * _BACK_ROW * (index % 2)
        placed += [(denomination, (index * step, y - n * _THICKNESS), not n) for n in range(count)]
    height = floor + zigzag * _BACK_ROW + _CHIP[1] + _SHADOW
    return Pile((_CHIP[0] + gaps * step, height), tuple(placed))


def draw_pile(canvas: Canvas, pile: Pile, center: Point) -> None:
    """As one picture, so that eighty chips slide as cheaply as one. It grows upwards."""
    # Whole pixels keep it the same picture wherever it is.
    scale = canvas.pen.scale
    width, height = (round(side * scale) / scale for side in pile.size)
    corner = canvas.to_pixel((center[0] - width / 2, center[1] + 17 - height))
    canvas.picture(Rect(canvas.to_units(corner), (width, height)), _render, pile, scale)


def _render(size: tuple[int, int], pile: Pile, scale: float) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    chip_size = round(_CHIP[0] * scale), round(_CHIP[1] * scale)
    for denomination, (x, y), lowest in pile.chips:
        if lowest:
            shadow = sprites.tinted(_chip(denomination, chip_size), pygame.Color(0, 0, 0, 90))
            surface.blit(shadow, (x * scale, (y + _SHADOW) * scale))
        surface.blit(_chip(denomination, chip_size), (x * scale, y * scale))
    return surface


@lru_cache(maxsize=2 * len(DENOMINATIONS))
def _chip(denomination: int, size: tuple[int, int]) -> Surface:
    return sprites.scaled(f"chips/{denomination}", size)
