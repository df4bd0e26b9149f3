"""What the grid's cells show of an answer."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.coach.exploring.answer import Answer
from game.coach.exploring.figures import class_means, class_weights
from game.coach.exploring.holdings import Holding
from game.language import percent
from game.odds.combos import Floats
from game.ui.explorer.grid import SLIVER, Cell, weight_cell
from game.ui.explorer.spelling import value_figure
from game.ui.kit import theme
from game.ui.kit.theme import Color
from game.ui.shared.amounts import Amounts
from game.ui.shared.move_colors import ALL_IN, move_colors

RANGE_COLORS: tuple[Color, ...] = (
    *((44, 140, 170), (128, 104, 196), (176, 124, 48), (62, 146, 104), (182, 84, 128)),
    *((70, 108, 196), (176, 96, 68), (120, 136, 58), (150, 88, 170), (104, 120, 140)),
)
"""By player, in the order of acting."""
_COLD, _WARM, _HOT = (40, 54, 92), (138, 74, 150), (214, 112, 56)
_DEEPER = 0.08  # so that white letters can be read on orange


class Shown(Enum):
    STRATEGY = auto()
    VALUE = auto()
    EQUITY = auto()
    RIVAL = auto()


class Lens(NamedTuple):
    shown: Shown = Shown.STRATEGY
    move: int | None = None
    """Only this one's part of the range."""
    holding: Holding | None = None
    full: bool = False
    """A cell is filled however little of it is there."""


def colors_of(answer: Answer) -> tuple[Color, ...]:
    colors = zip(answer.moves, move_colors([move.kind for move in answer.moves]), strict=True)
    return tuple(theme.mix(ALL_IN if m.all_in else c, theme.NIGHT, _DEEPER) for m, c in colors)


def rival_color(answer: Answer) -> Color:
    return RANGE_COLORS[[side.seat for side in answer.sides].index(answer.watched)]


@lru_cache(maxsize=8)
def cells_of(answer: Answer, lens: Lens, amounts: Amounts) -> tuple[Cell, ...]:
    """The likeliest class fills its cell, so that a rare line can still be read."""
    side, board = answer.rival if lens.shown is Shown.RIVAL else answer.actor, answer.view.board
    weights = side.weights * answer.holdings[lens.holding] if lens.holding else side.weights
    held = class_weights(weights, board)
    most = float(class_weights(side.weights, board).max())
    if lens.shown is Shown.RIVAL:
        return tuple(weight_cell(weight, rival_color(answer), most) for weight in held.tolist())
    heights = (held / most).tolist()
    if lens.full or lens.shown is not Shown.STRATEGY:
        heights = [float(height >= SLIVER) for height in heights]
    if lens.shown is Shown.STRATEGY:
        return _strategy(answer, lens.move, weights, heights)
    if lens.shown is Shown.EQUITY:
        figures = class_means(side.equities, weights)
        notes, heat = [percent(share) for share in figures], figures
    else:
        values = answer.values if lens.move is None else answer.plan.values[:, lens.move]
        figures = class_means(values, weights)
        notes = [value_figure(chips, amounts) for chips in figures]
        heat = np.sqrt(figures.clip(0) / max(figures.max(), 1e-9))
    return tuple(
        Cell(height, ((1, _heat(share)),), note)
        for height, share, note in zip(heights, heat.tolist(), notes, strict=True)
    )


def _strategy(
    answer: Answer, move: int | None, weights: Floats, heights: list[float]
) -> tuple[Cell, ...]:
    colors = colors_of(answer)
    mixes = np.array([class_means(column, weights) for column in answer.plan.chances.T]).T.tolist()
    if move is None:
        # The largest raise is on the left, as in other solvers.
        stripes = (tuple(zip(mix, colors, strict=True))[::-1] for mix in mixes)
        return tuple(map(Cell, heights, stripes))
    return tuple(
        Cell(height * (mix[move] >= 0.005), ((mix[move], colors[move]),), percent(mix[move]))
        for height, mix in zip(heights, mixes, strict=True)
    )


def _heat(share: float) -> Color:
    if share < 0.5:
        return theme.mix(_COLD, _WARM, 2 * share)
    return theme.mix(_WARM, _HOT, 2 * share - 1)
