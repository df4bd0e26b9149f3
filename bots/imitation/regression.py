"""Logistic and linear regression, with a normal prior on each weight."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.shares import logistic

_Reals = NDArray[np.float64]

_AMOUNTS_WEIGHT = 2.0
"""Of one amount, beside that of an answer of yes or no, which is at most a quarter."""
_STEPS, _LONGEST_STEP, _SETTLED = 40, 1.0, 1e-3


class Sample(NamedTuple):
    """By row of facts, how many answers there are and what they add up to."""

    facts: _Reals
    asked: _Reals
    totals: _Reals
    amounts: bool
    """Otherwise each answer is a yes or a no."""


def regress(sample: Sample, start: _Reals, spreads: _Reals) -> tuple[_Reals, float]:
    """The likeliest weights, by Newton's method, and the prior's log evidence, by Laplace's."""
    facts, weights, pull = sample.facts, start.copy(), spreads**-2
    for _ in range(_STEPS):
        fit, errors, slopes = _likelihood(sample, facts @ weights)
        curvature = (facts.T * slopes) @ facts + np.diag(pull)
        step = np.linalg.solve(curvature, errors @ facts - pull * (weights - start))
        longest = float(np.abs(step).max())
        if longest < _SETTLED:
            break
        weights += step / max(longest / _LONGEST_STEP, 1)
    narrowing = np.linalg.slogdet(curvature)[1] - np.log(pull).sum()
    return weights, float(fit - (pull @ (weights - start) ** 2 + narrowing) / 2)


def _likelihood(sample: Sample, sums: _Reals) -> tuple[float, _Reals, _Reals]:
    """Its logarithm but for a constant, and by row its slope and how fast that falls."""
    _, asked, totals, amounts = sample
    if amounts:
        asked, totals = _AMOUNTS_WEIGHT * asked, _AMOUNTS_WEIGHT * totals
        return float(totals @ sums - asked @ sums**2 / 2), totals - asked * sums, asked
    chances = logistic(sums)
    fit = float(totals @ sums - asked @ np.logaddexp(0, sums))
    return fit, totals - asked * chances, asked * chances * (1 - chances)
