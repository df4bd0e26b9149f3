"""The value of a raise of a size that the charts do not have."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_SIZES, Floats
from game.rules.view import SeatView
from game.strategy.preflop.contest import value_of_raising

_SMALLEST_ALIKE, _MORE_POTS_ALIKE = 0.66, 0.5
"""The model cannot tell a raise from one of two thirds of its size, or half a pot larger."""
_MOST_GIVEN_AWAY = 0.75
"""Of a hand's value. Aces that everybody can see still win the blinds."""


class Known(NamedTuple):
    """A bet whose values are known, by class."""

    total: int
    chances: Floats
    values: Floats


def alike(view: SeatView, known: Known, total: int) -> int:
    """The size nearest to `total` that counts as the known bet."""
    most = known.total + _MORE_POTS_ALIKE * (view.pot + view.to_call)
    return round(min(max(total, _SMALLEST_ALIKE * known.total), most))


def resized(view: SeatView, known: Known, total: int, ranges: Mapping[int, Floats]) -> Floats:
    """The values if the hands that make the known bet made it `total` instead.

    Nobody can pick a size hand by hand without giving the hand away. So a hand that would gain
    by the change still pays what the whole range loses by it.
    """
    betting = ranges[view.seat] * (known.chances + 1e-6)
    before, after = (
        value_of_raising(view, size, {**ranges, view.seat: betting})
        for size in (alike(view, known, total), total)
    )
    for_the_range = min(np.average(after - before, weights=betting * CLASS_SIZES), 0)
    shared = np.maximum(for_the_range, -_MOST_GIVEN_AWAY * np.maximum(known.values, 0))
    return np.asarray(known.values + np.minimum(after - before, shared))
