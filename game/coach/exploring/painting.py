"""Edits to a range: by brush, or by a share of the best hands."""

import numpy as np

from game.coach.exploring.figures import class_weights
from game.odds.combos import CLASS_OF, Floats
from game.strategy.preflop.hands import percentiles, strength

_TRACE = 0.025


def painted(weights: Floats, number: int, weight: float) -> Floats:
    return np.where(number == CLASS_OF, weight, weights)


def stroke(weights: Floats, number: int, brush: float) -> float:
    """What a stroke that starts on a class lays down: nothing, if the brush is there already."""
    return 0.0 if abs(class_weights(weights, ())[number] - brush) < 0.005 else brush


def tidied(weights: Floats) -> Floats:
    """Without the trace of every hand that the charts leave in a range."""
    return np.where(weights < _TRACE * weights.max(), 0, weights)


def best_hands(share: float) -> Floats:
    """As a player ranks them for raising."""
    return np.asarray((percentiles(strength()) <= share)[CLASS_OF] * 1.0)
