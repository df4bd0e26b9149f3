"""The evaluator's look-up tables: under a megabyte, made in milliseconds on first use.

Without a flush, strength depends only on how many cards of each rank there are. Those counts
are the digits of two base-5 numbers, one for the low ranks and one for the high, so a hand's key
is the sum of its cards' keys. Two small tables turn the two numbers into a place in a third.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds.combos import Integers

MOST_CARDS = 7
LOW_RANKS = 7
LOW_BITS = 17  # enough for 5 ** 7
RANK_KEYS = np.array(
    [5**rank for rank in range(LOW_RANKS)] + [5**rank << LOW_BITS for rank in range(13 - LOW_RANKS)]
)

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

_RANK_SETS = np.arange(1 << 13, dtype=np.int32)


class Tables(NamedTuple):
    low_start: NDArray[np.intp]
    high_place: NDArray[np.intp]
    by_counts: NDArray[np.uint16]
    """Strength without a flush, at low_start[low key] + high_place[high key]."""
    by_suited_ranks: NDArray[np.uint16]
    """Strength of a set of ranks in one suit, or 0 for fewer than five."""


@cache
def straight_tops() -> Integers:
    """For each 13-bit set of ranks: 1 for a five-high straight up to 10 for ace-high, else 0."""
    with_low_ace = _RANK_SETS << 1 | _RANK_SETS >> 12
    tops = np.zeros_like(_RANK_SETS)
    for bottom in range(10):
        tops[with_low_ace >> bottom & 0b11111 == 0b11111] = bottom + 1
    return tops


@cache
def _highest(count: int) -> Integers:
    """Each set of ranks cut down to its highest `count`."""
    kept = _RANK_SETS
    for _ in range(13 - count):
        kept = np.where(np.bitwise_count(kept) > count, kept & (kept - 1), kept)
    return kept


def _score(category: int, made: Integers, kickers: Integers | int = 0) -> Integers:
    return category << 26 | made << 13 | kickers


def _unsuited_scores(held: Integers) -> Integers:
    """Numbers that order hands, from the sets of ranks held at least 1, 2, 3 and 4 times."""
    ranks, pairs, trips, quads = held
    best_trips, best_pairs = _highest(1).take(trips), _highest(2).take(pairs)
    filling = _highest(1).take(pairs ^ best_trips)
    straight = straight_tops().take(ranks)
    scores = (
        (quads > 0, _score(QUADS, quads, _highest(1).take(ranks ^ quads))),
        ((trips > 0) & (filling > 0), _score(FULL_HOUSE, best_trips, filling)),
        (straight > 0, _score(STRAIGHT, straight)),
        (trips > 0, _score(TRIPS, trips, _highest(2).take(ranks ^ trips))),
        (filling != pairs, _score(TWO_PAIR, best_pairs, _highest(1).take(ranks ^ best_pairs))),
        (pairs > 0, _score(PAIR, pairs, _highest(3).take(ranks ^ pairs))),
    )
    applies, values = zip(*scores, strict=True)
    return np.asarray(np.select(applies, values, _score(HIGH_CARD, _highest(5).take(ranks))))


def _patterns(ranks: range) -> tuple[Integers, Integers, Integers]:
    """Every way to hold up to seven cards of these ranks, fewest first: key, size, rank sets."""
    counts = np.indices((5,) * len(ranks), dtype=np.uint8).reshape(len(ranks), -1)[::-1]
    sizes = counts.sum(axis=0, dtype=np.uint8)
    keys = np.argsort(sizes, kind="stable")[: np.count_nonzero(sizes <= MOST_CARDS)]
    held = [(1 << np.array(ranks)) @ (counts[:, keys] > times) for times in range(4)]
    return keys, sizes[keys], np.array(held, dtype=np.int32)


@cache
def tables() -> Tables:
    low_keys, low_sizes, low_held = _patterns(range(LOW_RANKS))
    high_keys, high_sizes, high_held = _patterns(range(LOW_RANKS, 13))
    # Each low pattern owns a run of places: one for each high pattern that still fits.
    runs = np.searchsorted(high_sizes, MOST_CARDS - low_sizes, side="right")
    starts = runs.cumsum() - runs
    low = np.repeat(np.arange(len(runs)), runs)
    high = np.arange(len(low)) - starts[low]
    unsuited = _unsuited_scores(low_held.take(low, axis=1) | high_held.take(high, axis=1))
    unsuited[low_sizes[low] + high_sizes[high] < 5] = 0

    tops = straight_tops()
    suited = np.where(tops > 0, _score(STRAIGHT_FLUSH, tops), _score(FLUSH, _highest(5)))
    suited[np.bitwise_count(_RANK_SETS) < 5] = 0

    _, dense = np.unique(np.concatenate([unsuited, suited]), return_inverse=True)
    by_counts, by_suited_ranks = np.split(dense.astype(np.uint16), [len(unsuited)])
    low_start = np.zeros(low_keys.max() + 1, dtype=np.intp)
    low_start[low_keys] = starts
    high_place = np.zeros(high_keys.max() + 1, dtype=np.intp)
    high_place[high_keys] = np.arange(len(high_keys))
    return Tables(low_start, high_place, by_counts, by_suited_ranks)
