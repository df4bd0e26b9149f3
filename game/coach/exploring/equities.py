"""Several ranges' shares of the pot, whole and hand by hand."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, compatible, unblocked
from game.odds.equity import range_equity
from game.odds.matchups import matchups
from game.odds.preflop import preflop_equity
from game.odds.showdown import showdown
from game.rules.cards import Cards

_DEALS = 60_000
"""A crowd's shares then have a standard error of at most 0.2 points."""
_RUNOUTS = 147


class Equities(NamedTuple):
    shares: tuple[float, ...]
    by_hand: tuple[Floats, ...]
    """Against all the others at once. Before the flop, these take no account of suits."""
    exact: bool


def equities(ranges: Sequence[Floats], board: Cards) -> Equities:
    """Raises `ImpossibleDealError` if the ranges cannot meet."""
    held = [weights * unblocked(board) for weights in ranges]
    if board and len(held) == 2 and held[0] @ compatible(held[1]) > 0:
        table = matchups(board)
        by_hand = table.equity(held[1]), table.equity(held[0])
        share = mean_against(by_hand[0], held[0], held[1:])
        return Equities((share, 1 - share), by_hand, exact=True)
    shares, exact = range_equity(held, board, _DEALS)
    return Equities(shares, _in_a_crowd(held, board) if board else _before_the_flop(held), exact)


def mean_against(figures: Floats, own: Floats, others: Sequence[Floats]) -> float:
    """Over the deals that can happen: a hand that blocks another range is dealt less often."""
    met = np.prod([compatible(other / other.sum(dtype=float)) for other in others], axis=0)
    return float(np.average(figures, weights=own * met))


def _before_the_flop(ranges: Sequence[Floats]) -> tuple[Floats, ...]:
    """The odds against a hand add up, as the coach reckons them."""
    odds = np.array([1 / preflop_equity(weights) - 1 for weights in ranges])
    return tuple(1 / (1 + odds.sum(axis=0) - odds))


def _in_a_crowd(ranges: Sequence[Floats], board: Cards) -> tuple[Floats, ...]:
    """On each run-out a hand must beat every opponent. They do not block each other's cards.

    With ties, its share is the mean over t, from 0 to 1, of the product of (beaten + t * tied).
    """
    table, chances = showdown(board, _RUNOUTS), [w / w.sum(dtype=float) for w in ranges]
    beaten, met = np.array([table.tally(each, 0) for each in chances]).swapaxes(0, 1)
    tied = np.array([table.tally(each, 1)[0] for each in chances]) - beaten
    points, weights = np.polynomial.legendre.leggauss((len(ranges) + 1) // 2)
    at_points = [beaten + tied * (point + 1) / 2 for point in points]

    def against_the_rest(player: int) -> Floats:
        *won, deals = (np.delete(t, player, 0).prod(axis=0).sum(axis=0) for t in (*at_points, met))
        return np.asarray((weights @ won / 2 / np.maximum(deals, 1e-30)).clip(0, 1))

    return tuple(map(against_the_rest, range(len(ranges))))
