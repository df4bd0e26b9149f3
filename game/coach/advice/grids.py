"""The player's own strategy as a chart of the 169 classes of hands."""

from dataclasses import dataclass

import numpy as np

from game.coach.advice.choices import Move, move_of
from game.odds.combos import CLASS_OF, CLASSES, Floats, unblocked
from game.rules.view import SeatView
from game.strategy.plan import Plan


@dataclass(frozen=True, slots=True)
class OwnStrategy:
    moves: tuple[Move, ...]
    weights: tuple[float, ...]
    """How often each class gets this far, beside the likeliest: 0 to 1."""
    mixes: tuple[tuple[float, ...], ...]
    """By class, how often it takes each move."""
    overall: tuple[float, ...]
    """The same for the whole range."""


def own_strategy(view: SeatView, plan: Plan, held: Floats) -> OwnStrategy:
    totals = np.bincount(CLASS_OF, held, CLASSES)
    taking = np.array([np.bincount(CLASS_OF, held * column, CLASSES) for column in plan.chances.T])
    weights = totals / np.bincount(CLASS_OF, unblocked(view.board), CLASSES).clip(1)
    return OwnStrategy(
        tuple(move_of(view.round, action) for action in plan.actions),
        tuple((weights / weights.max()).tolist()),
        tuple(map(tuple, (taking / np.where(totals, totals, 1)).T.tolist())),
        tuple((taking.sum(axis=1) / totals.sum()).tolist()),
    )
