"""What a hand is worth once the betting before the flop is over, as a share of the pot.

It is the hand's equity, plus what it gains or loses in the later betting. `build/fit_flops.py` fits
both parts: the first to showdowns, and the second to flops that our own solver has played.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, Integers
from game.paths import ASSETS
from game.strategy.preflop.hands import (
    HIGH_RANK,
    IS_PAIR,
    IS_SUITED,
    LOW_RANK,
    strength,
)

FILE = ASSETS / "charts" / "flops.npz"
FIXED_LIMIT_REACH = 7
"""The small bets that fixed limit puts in play after the flop: three bets and a raise."""
_FAR_AHEAD = 0.7
_HALF_THE_EDGE = 8
"""In pots behind."""
_RANKS = (np.eye(15, dtype=np.float32)[[HIGH_RANK, LOW_RANK]].mean(axis=0))[:, 2:]


class Fit(NamedTuple):
    exponents: Floats
    """By class, for `crowd_equity`."""
    weights: Floats
    """By feature of the pot and feature of the hand."""
    bounds: Floats
    """The least and the most that each feature of a range has been in the solved flops."""
    later_betting: Floats
    """The chance that more is bet after the flop, and how many pots each player then adds."""


class Flops(NamedTuple):
    """Pots that see a flop. Every field has a row for each player who can still bet in each."""

    equity: Floats
    """By class, against all the rivals."""
    held: Floats
    """The share of the player's range that each class makes up."""
    pot: Integers
    """The same number for the players of one pot."""
    rivals: Floats
    """How many."""
    depth: Floats
    """The effective stack, in pots."""
    position: Floats
    """From -1 for the first to act to 1 for the last."""
    fixed_limit: Floats


class Edge(NamedTuple):
    """What a player gains after the flop from an opponent's habits, in pots, with deep stacks."""

    weak: float = 0.0
    """With a hand that has no equity."""
    strong: float = 0.0
    """With one that has it all. Other hands lie between."""


def edge_in_pot(edges: Sequence[Edge], depth: float) -> Edge:
    """Against all who can still bet. Any of them may pay, but a bluff must get past them all."""
    room = depth / (depth + _HALF_THE_EDGE)
    weak, strong = zip(*edges, strict=True)
    return Edge(room * min(weak) / len(edges), room * sum(strong) / len(edges))


@cache
def fit() -> Fit:
    with np.load(FILE) as arrays:
        return Fit(**arrays)


def crowd_equity(odds: Floats, exponents: Floats) -> Floats:
    """From the odds against beating each rival (the first axis), the chance to beat them all.

    A hand that wins by making something big beats them all at once, and has a high exponent.
    """
    equity: Floats = 1 / (1 + (odds**exponents).sum(axis=0) ** (1 / exponents))
    return equity


def shares(flops: Flops) -> Floats:
    """By row and class: equity with what the later betting adds. A pot's still add up."""
    lead = leads(flops)
    weights = pot_features(flops, range_features(flops, lead).clip(*fit().bounds)) @ fit().weights
    count = len(class_features())
    worth = flops.equity + weights[:, :count] @ class_features()
    worth += lead * (weights[:, count : 2 * count] @ class_features())
    for weight, feature in zip(weights.T[2 * count :], hand_features(flops, lead), strict=True):
        worth += weight[:, None] * feature
    np.maximum(worth, 0, out=worth)
    whole, said = (in_pot(flops.pot, mean(flops.held, each)) for each in (flops.equity, worth))
    return np.asarray(worth * (whole / (said + 1e-6)))


def leads(flops: Flops) -> Floats:
    """How far each hand is ahead of one average rival."""
    rivals = flops.rivals[:, None]
    against_one = rivals * flops.equity / (1 + (rivals - 1) * flops.equity)
    return (5 * (against_one - 0.5)).clip(-2, 2)


@cache
def class_features() -> Floats:
    """By feature and class. Each counts twice: as it is, and times the lead."""
    high, low, unpaired = (HIGH_RANK - 10) / 4, (LOW_RANK - 6) / 4, ~IS_PAIR
    ace, size = HIGH_RANK == 14, (HIGH_RANK - 8) / 6
    runs = sum((start <= LOW_RANK) & (start + 5 > HIGH_RANK) for start in range(1, 11))
    straights = (runs + (ace & (LOW_RANK <= 5))) / 4
    pairs = [IS_PAIR * part for part in (1, size, size**2)]
    suited = [IS_SUITED * part for part in (1, high, ace, straights)]
    shapes = (high, low, low**2, ace, HIGH_RANK == 13, LOW_RANK >= 10, straights, straights > 0)
    features = [np.ones_like(high), *pairs, *suited, *(unpaired * part for part in shapes)]
    return np.array(features, dtype=np.float32)


def hand_features(flops: Flops, lead: Floats) -> list[Floats]:
    """Each by row and class: powers of the lead, and how common a hand's ranks are on each side."""
    ranks, square = flops.held @ _RANKS, lead * lead
    return [
        square,
        square * lead,
        *(10 * side @ _RANKS.T for side in (ranks, _rivals(flops, ranks))),
    ]


def range_features(flops: Flops, lead: Floats) -> Floats:
    """By row: how far the range is ahead, then the make-up of the player's and the rivals'."""
    parts = 2 * lead * lead - 0.6, 5 * np.maximum(lead - _FAR_AHEAD, 0), 4 * IS_PAIR - 0.6
    own = np.hstack([mean(flops.held, part) for part in (*parts, 10 * strength() - 4)])
    return np.hstack([mean(flops.held, 2 * lead), own, _rivals(flops, own)])


def pot_features(flops: Flops, ranges: Floats) -> Floats:
    """By row and feature. All are 0 with nothing left to bet."""
    shallow, middling, deep = (flops.depth / (flops.depth + half) for half in (0.7, 3, 12))
    crowd, ahead = 1 - 2 / (1 + flops.rivals), ranges[:, 0]
    parts = [1, flops.position, flops.fixed_limit, crowd, crowd * flops.position]
    parts += [ahead * flops.position, *ranges.T]
    features = [depth * part for depth in (shallow, deep) for part in parts]
    features += [middling, middling * flops.position]
    return np.asarray(np.array(features, dtype=np.float32).T * (1 - crowd[:, None]))


def mean(held: Floats, numbers: Floats) -> Floats:
    """Of each range, as a column."""
    means: Floats = np.vecdot(held, numbers.astype(np.float32, copy=False))
    return means[:, None]


def in_pot(pot: Integers, columns: Floats) -> Floats:
    """For each row, the sum over all rows of the same pot."""
    return np.array([np.bincount(pot, column)[pot] for column in columns.T], dtype=np.float32).T


def _rivals(flops: Flops, columns: Floats) -> Floats:
    others = in_pot(flops.pot, np.ones_like(columns[:, :1])) - 1
    return (in_pot(flops.pot, columns) - columns) / np.maximum(others, 1)
