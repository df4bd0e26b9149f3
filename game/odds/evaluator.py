"""Ranks batches of five- to seven-card hands, from 1 (the worst) to 7,462 (a royal flush)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.odds.combos import DECK, HANDS, HIGH_CARD, HOLDS, LOW_CARD, Integers
from game.odds.tables import LOW_BITS, MOST_CARDS, RANK_KEYS, tables

Strengths = NDArray[np.uint16]

# The weakest strength of a pair, two pair and so on, up to a straight flush.
_CATEGORY_STARTS = np.cumsum([1 + 1277, 2860, 858, 858, 10, 1277, 156, 156])
_CACHE_SIZED_BATCH = 8192

_RANK, _SUIT = np.divmod(np.arange(DECK), 4)
_SUIT_COUNTS_AT = 32
CARD_KEYS = RANK_KEYS[_RANK] + (1 << _SUIT_COUNTS_AT + 4 * _SUIT)
"""Summed over a hand: the rank key, and above it four bits for the count of each suit."""
CARD_BITS = 1 << 13 * _SUIT + _RANK
"""Summed over a hand: thirteen bits for the ranks held in each suit."""

_ALL_RANKS = (1 << 13) - 1
_SUIT_SHIFTS = 13 * np.arange(4)
_SUITED_RANKS = (CARD_BITS[LOW_CARD] + CARD_BITS[HIGH_CARD]) >> _SUIT_SHIFTS[:, None] & _ALL_RANKS
_RANK_PAIR_KEYS, _RANK_PAIR_OF = np.unique(
    RANK_KEYS[LOW_CARD >> 2] + RANK_KEYS[HIGH_CARD >> 2], return_inverse=True
)


def evaluate(cards: ArrayLike) -> Strengths:
    """The strength of each hand, whose five to seven different cards lie along the last axis."""
    hands = np.asarray(cards)
    if not 5 <= hands.shape[-1] <= MOST_CARDS:
        raise ValueError(f"a hand has five to seven cards, not {hands.shape[-1]}")
    rows = hands.reshape(-1, hands.shape[-1])
    strengths = np.empty(len(rows), dtype=np.uint16)
    for start in range(0, len(rows), _CACHE_SIZED_BATCH):
        columns = rows[start : start + _CACHE_SIZED_BATCH].T.astype(np.intp, order="C")
        keys = CARD_KEYS.take(columns, mode="clip").sum(axis=0)  # the fastest mode
        batch = _by_counts(keys)
        flushes = _flushes(keys)
        batch[flushes] = _by_suit(CARD_BITS.take(columns.take(flushes, axis=1)).sum(axis=0))
        strengths[start : start + _CACHE_SIZED_BATCH] = batch
    return strengths.reshape(hands.shape[:-1])


def evaluate_sums(keys: Integers, bits: Integers) -> Strengths:
    """Like `evaluate`, from sums of CARD_KEYS and CARD_BITS, so that hands can share a board."""
    strengths = _by_counts(keys)
    flushes = _flushes(keys)
    strengths[flushes] = _by_suit(bits[flushes])
    return strengths


def rank_all(boards: ArrayLike) -> Strengths:
    """The strength of all 1,326 hands on each board of three to five cards; 0 where blocked."""
    cards = np.asarray(boards, dtype=np.intp)
    rows = cards.reshape(-1, cards.shape[-1])
    keys = CARD_KEYS.take(rows).sum(axis=1)
    strengths = _by_counts(keys[:, None] + _RANK_PAIR_KEYS).take(_RANK_PAIR_OF, axis=1)

    suited = CARD_BITS.take(rows).sum(axis=1)[:, None] >> _SUIT_SHIFTS & _ALL_RANKS
    row, suit = np.nonzero(np.bitwise_count(suited) >= 3)  # at most one suit a board
    flushes = tables().by_suited_ranks.take(suited[row, suit][:, None] | _SUITED_RANKS[suit])
    strengths[row] = np.maximum(strengths[row], flushes)

    strengths *= ~HOLDS.take(rows.T, axis=0).any(axis=0)
    return strengths.reshape(*cards.shape[:-1], HANDS)


def category(strengths: ArrayLike) -> Integers:
    """0 for a high card, 1 for a pair and so on, up to 8 for a straight flush."""
    return np.asarray(np.searchsorted(_CATEGORY_STARTS, np.asarray(strengths), side="right"))


def _by_counts(keys: Integers) -> Strengths:
    # Clipping lets `rank_all` look up impossible hands, which it then blanks.
    table = tables()
    places = table.low_start.take(keys & (1 << LOW_BITS) - 1, mode="clip")
    places += table.high_place.take((keys & (1 << _SUIT_COUNTS_AT) - 1) >> LOW_BITS, mode="clip")
    return table.by_counts.take(places, mode="clip")


def _flushes(keys: Integers) -> Integers:
    # Adding 3 to a suit's count sets its top bit exactly when it has five cards or more.
    overflow = keys + (0x3333 << _SUIT_COUNTS_AT) & 0x8888 << _SUIT_COUNTS_AT
    return np.flatnonzero(overflow != 0)


def _by_suit(bits: Integers) -> Strengths:
    # Seven cards cannot hold both a flush and a full house, so the flush is always the best hand.
    best: Strengths = tables().by_suited_ranks.take(bits >> _SUIT_SHIFTS[:, None] & _ALL_RANKS)
    return np.asarray(best.max(axis=0))
