"""Soft choices over all hands at once. Soft edges mix actions, and forgive rounding errors."""

from math import exp, log

import numpy as np

from game.odds.combos import Floats

_GRADES = 1024
_NEAR_CERTAIN = 0.998
_ZERO, _ONE = np.float32(0), np.float32(1)
TINY = 1e-9
_SERIOUS_BET, _SERIOUS_SHARE = 18.0, 0.35


def log_odds(chance: float) -> float:
    chance = clamp(chance, 1 - _NEAR_CERTAIN, _NEAR_CERTAIN)
    return log(chance / (1 - chance))


def logistic(leans: Floats) -> Floats:
    """The chances with these log odds, by a formula that cannot overflow."""
    chances: Floats = 0.5 + np.tanh(leans / 2) / 2
    return chances


def shifted(chance: float, lean: float) -> float:
    """The chance whose log odds are higher by `lean`."""
    return 1 / (1 + exp(-log_odds(chance) - lean)) if lean else chance


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return least if value < least else most if value > most else value


def composure(big_blinds: float, share_of_stack: float) -> float:
    """1 while the chips to be risked are few, and towards 0 once they make anybody think twice."""
    weight = max(big_blinds / _SERIOUS_BET, share_of_stack / _SERIOUS_SHARE)
    return 1 / (1 + weight**3)


def ramp(values: Floats, width: float) -> Floats:
    """0 well below zero and 1 well above it, rising in a line over `width`."""
    return unit(values / width + 0.5)


def unit(values: Floats) -> Floats:
    """Values held between 0 and 1."""
    held: Floats = np.minimum(np.maximum(values, _ZERO), _ONE)
    return held


def best_of(scores: Floats, weights: Floats, amount: float, softness: float = 0.3) -> Floats:
    """How much of each hand to take, best score (0 to 1) first, to get `amount` of the weight."""
    if amount <= TINY:
        return np.zeros_like(scores)
    grades = (unit(1 - scores) * (_GRADES - 1)).astype(np.intp)
    in_grade = np.bincount(grades, weights, _GRADES)
    so_far = in_grade.cumsum()
    left = so_far[-1] - amount
    if left <= TINY:
        return np.ones_like(scores)
    width = 2 * softness * min(amount, left) + in_grade
    taken = unit((amount - so_far + in_grade / 2) / width + 0.5)
    return taken.astype(np.float32).take(grades)
