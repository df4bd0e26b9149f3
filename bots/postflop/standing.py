"""How each group of hands stands against the opponents' ranges, and within the player's own.

Several opponents count as one who holds the best of their hands: on each run-out, the chance to
beat them all is the product of the chances to beat each.
"""

from collections.abc import Sequence
from functools import reduce
from math import prod
from operator import mul
from typing import NamedTuple

import numpy as np

from bots.postflop.groups import Groups, groups_on
from bots.shares import ramp
from game.odds.combos import Floats
from game.rules.cards import Cards
from game.rules.view import SeatView
from game.strategy.tracker import Ranges

_EQUITY_BANDS = np.array([[0.2], [0.35], [0.5], [0.7], [0.85]], dtype=np.float32)
_PROMISE_BANDS = np.array([[0.4], [0.55], [0.7], [0.82], [0.92]], dtype=np.float32)


class Standing(NamedTuple):
    """By group. Nothing here depends on the price or the stacks."""

    groups: Groups
    ahead: Floats
    """The chance to be the best now."""
    equity: Floats
    place: Floats
    """The share of the player's own range that has less equity."""
    bluffs: Floats
    """From 0 to 1: how far a bet would be a bluff."""
    monsters: Floats
    """From 0 to 1: how far the hand is all but unbeatable."""
    of_hands: Floats
    """For the network, a row for each measure."""
    of_ranges: Floats
    """For the network, what all groups share."""


def standing_in(view: SeatView, ranges: Ranges) -> Standing:
    others = [ranges[seat] for seat in view.round.live if seat != view.seat]
    return standing(view.board, ranges[view.seat], others)


def standing(board: Cards, own: Floats, others: Sequence[Floats]) -> Standing:
    groups = groups_on(board)
    held, theirs = groups.shares(own), [groups.shares(weights) for weights in others]
    wins = reduce(mul, map(groups.wins, theirs))

    # High powers pick out the run-outs on which a hand is close to the nuts.
    ahead, later = wins[0], wins[1:]
    squared = later * later
    fourth = squared * squared
    equity, by_two, by_four, by_twelve = map(
        groups.mean, (later, squared, fourth, fourth**2 * fourth)
    )
    place = _places(equity, held)
    blocked, strong_blocked = groups.blocked(others[-1])
    of_hands = [
        ahead,
        equity,
        place,
        by_four,
        by_twelve,
        2 * np.sqrt(np.abs(by_two - equity * equity)),
        _places(ahead, held),
        8 * blocked,
        12 * (strong_blocked - blocked),
    ]
    measures = np.array(of_hands, dtype=np.float32)
    weaker = groups.promise < _PROMISE_BANDS
    of_ranges = [
        4 * (measures[:5] @ held) - (2, 2, 2, 0, 0),
        2 * ((equity < _EQUITY_BANDS) @ held),
        2 * (weaker @ held),
        2 * prod(weaker @ shares for shares in theirs),
        [held @ groups.outs / 3, theirs[-1] @ groups.outs / 3],
        groups.texture,
    ]
    return Standing(
        groups,
        ahead,
        equity,
        measures[2],
        ramp(0.5 - ahead ** (len(others) ** -0.5), 0.3),
        ramp(ahead - 0.9, 0.1),
        # The logarithms spread out the top, where small differences decide whole stacks.
        np.concatenate([measures, np.log(1.01 - measures[:3]) / 3, groups.marks]),
        np.concatenate(of_ranges, dtype=np.float32),
    )


def _places(strengths: Floats, held: Floats) -> Floats:
    """The share of the player's own range that is weaker than each group."""
    grades = (strengths * 255).astype(np.intp)
    in_grade = np.bincount(grades, held)
    places: Floats = (in_grade.cumsum() - in_grade / 2).take(grades)
    return places
