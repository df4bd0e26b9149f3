"""Figures for single hands, summed up by class of hand and by kind of holding."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.coach.exploring.answer import Answer
from game.coach.exploring.holdings import Holding
from game.odds.combos import CLASS_OF, CLASSES, Floats, Integers, unblocked
from game.rules.cards import Cards

_NOBODY = 0.0005


class Part(NamedTuple):
    holding: Holding
    share: float
    """Of the range."""
    mix: tuple[float, ...]
    """How often it makes each move. Empty for the player who is waiting."""


def class_means(figures: Floats, weights: Floats) -> Floats:
    """0 for a class that has no weight."""
    totals = np.bincount(CLASS_OF, weights, CLASSES)
    return np.asarray(
        np.bincount(CLASS_OF, weights * figures, CLASSES) / np.where(totals, totals, 1)
    )


def class_weights(weights: Floats, board: Cards) -> Floats:
    """How much of each class is there, of what the board leaves."""
    return class_means(weights, unblocked(board) * 1.0)


def hands_of(number: int, board: Cards) -> Integers:
    """The rows of a class that the board leaves, spades first."""
    return np.flatnonzero((number == CLASS_OF) & unblocked(board))[::-1]


@lru_cache(maxsize=2)
def parts(answer: Answer, rival: bool) -> tuple[Part, ...]:
    weights, found = (answer.rival if rival else answer.actor).weights, []
    for holding, fits in answer.holdings.items():
        held = weights * fits
        if (share := float(held.sum() / weights.sum())) >= _NOBODY:
            mix = [] if rival else (held @ answer.plan.chances / held.sum()).tolist()
            found.append(Part(holding, share, tuple(mix)))
    return tuple(found)
