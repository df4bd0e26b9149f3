"""The order in which people like their starting hands."""

from functools import cache

import numpy as np

from game.odds.combos import Floats
from game.strategy.preflop import hands

# In equity, what people add for each. Fitted to hands in which the folded cards are known too.
_SUITED, _SUITED_CONNECTOR, _PAIR, _TWO_HIGH_CARDS = 0.06, 0.06, 0.02, 0.04
_WIDEST_GAP, _TEN = 3, 10
_PREMIUM = 0.03
"""The share of hands that nothing overtakes."""


@cache
def starting_places(*, deep: bool) -> Floats:
    """By class, the share of all hands that come first. Draws count only with chips behind."""
    order = hands.strength()
    if deep:
        gap = hands.HIGH_RANK - hands.LOW_RANK - 1
        suited = _SUITED + _SUITED_CONNECTOR * np.maximum(1 - gap / _WIDEST_GAP, 0)
        unpaired = hands.IS_SUITED * suited + _TWO_HIGH_CARDS * (hands.LOW_RANK >= _TEN)
        extra = np.where(hands.IS_PAIR, _PAIR, unpaired)
        order = order + np.where(hands.percentiles(order) < _PREMIUM, 1, extra)
    return hands.percentiles(order)
