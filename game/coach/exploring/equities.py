"""Two ranges' shares of the pot, whole and hand by hand."""

from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, compatible, unblocked
from game.odds.equity import range_equity
from game.odds.matchups import matchups
from game.odds.preflop import preflop_equity
from game.rules.cards import Cards

Pair = tuple[Floats, Floats]


class Equities(NamedTuple):
    share: float
    """The first range's."""
    by_hand: Pair
    """Before the flop, these take no account of suits in the opposing range."""
    exact: bool


def equities(ranges: Pair, board: Cards) -> Equities:
    """The ranges must be able to meet."""
    first, second = (weights * unblocked(board) for weights in ranges)
    if not board:
        (share, _), exact = range_equity([first, second])
        return Equities(share, (preflop_equity(second), preflop_equity(first)), exact)
    table = matchups(board)
    by_hand = table.equity(second), table.equity(first)
    return Equities(mean_against(by_hand[0], first, second), by_hand, exact=True)


def mean_against(figures: Floats, own: Floats, other: Floats) -> float:
    """Over the deals that can happen: a hand that blocks the other range is dealt less often."""
    return float(np.average(figures, weights=own * compatible(other)))


def can_meet(ranges: Pair, board: Cards) -> bool:
    first, second = ((weights > 0) * unblocked(board) * 1.0 for weights in ranges)
    return bool(first @ compatible(second) > 0)
