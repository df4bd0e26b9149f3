"""Every hand's equity against a range at once, with exact card removal.

Sorted by strength, the weight that a hand beats is a running sum. The hands that hold each card
are sorted and summed too, and a hand takes away the two sums of its own cards.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from game.odds.combos import DECK, FULL_BOARD, HANDS, HIGH_CARD, LOW_CARD, Floats, Weights
from game.odds.evaluator import rank_all
from game.odds.runouts import balanced_boards

DEFAULT_RUNOUTS = 24
_FEWEST_RUNOUTS = 3  # so that no hand blocks them all

# Each hand stands in three lists: that of all hands, and that of each of its cards.
_LISTS = np.stack([np.full(HANDS, DECK), LOW_CARD, HIGH_CARD])
_ENTRIES = _LISTS.size
_LIST_EDGES = np.append(np.arange(DECK + 1) * (DECK - 1), _ENTRIES)
_ENTRY_BITS, _STRENGTH_BITS = 12, 13
_SORT_KEYS = (_LISTS << _STRENGTH_BITS + _ENTRY_BITS | np.arange(_ENTRIES).reshape(3, -1)).astype(
    np.uint32
)
_HAND_OF_ENTRY = np.tile(np.arange(HANDS), 3)
# Weight below this share of the range is rounding error in the running sums.
_NEGLIGIBLE = 1e-9


class Showdown:
    """All 1,326 hands sorted on each of some boards, ready to be weighed against any range."""

    def __init__(self, boards: ArrayLike) -> None:
        self.strengths = rank_all(np.atleast_2d(boards))
        self._live = self.strengths > 0
        keys = _SORT_KEYS | self.strengths[:, None].astype(np.uint32) << _ENTRY_BITS
        keys = np.sort(keys.reshape(-1, _ENTRIES))
        entries = (keys & (1 << _ENTRY_BITS) - 1).astype(np.intp)
        board_starts = _ENTRIES * np.arange(len(keys))[:, None]

        # A tier is a run of equally strong hands in one list.
        tier_keys = (keys >> _ENTRY_BITS).ravel()
        self._edges = np.flatnonzero(np.concatenate([[1], tier_keys[1:] != tier_keys[:-1], [1]]))
        tiers = np.empty(keys.size, dtype=np.intp)
        tiers[(entries + board_starts).ravel()] = np.repeat(
            np.arange(len(self._edges) - 1), np.diff(self._edges)
        )
        self._tiers = tiers.reshape(-1, 3, HANDS)
        self._list_edges = board_starts + _LIST_EDGES
        self._lists = self._edges[:-1] // _ENTRIES * (DECK + 1)
        self._lists += tier_keys[self._edges[:-1]] >> _STRENGTH_BITS
        self._hands = _HAND_OF_ENTRY.take(entries)
        # Blocked hands have strength 0; they point past the range, at a weight of nothing.
        self._hands[tier_keys.reshape(keys.shape) & (1 << _STRENGTH_BITS) - 1 == 0] = HANDS

    def tally(self, weights: Floats, ties: float = 0.5) -> tuple[Floats, Floats]:
        """By board and hand: the weight that it beats, with that share of its ties, and all that
        it meets."""
        own = np.append(weights, 0.0)
        running = np.zeros(self._hands.size + 1)
        np.cumsum(own.take(self._hands), out=running[1:])
        at_lists, at_tiers = running.take(self._list_edges), running.take(self._edges)
        beaten = (1 - ties) * at_tiers[:-1] + ties * at_tiers[1:]
        beaten -= at_lists[:, :-1].take(self._lists)
        parts, totals = beaten.take(self._tiers), np.diff(at_lists)
        # A hand is in the lists of both its cards, so it was taken away once too often.
        won = parts[:, 0] - parts[:, 1] - parts[:, 2] + own[:HANDS] * ties
        met = totals[:, DECK:] - totals.take(LOW_CARD, axis=1) - totals.take(HIGH_CARD, axis=1)
        return won * self._live, (met + own[:HANDS]) * self._live

    def equity(self, weights: Floats) -> Weights:
        """Each hand's share of the pot against the range: 0 if blocked, ½ if it meets nothing."""
        won, met = self.tally(weights)
        return _share(won.sum(axis=0), met.sum(axis=0), weights) * self._live.any(axis=0)


def _share(won: Floats, met: Floats, weights: Floats) -> Weights:
    share = np.full(won.shape, 0.5, dtype=np.float32)
    np.divide(won, met, out=share, where=met > _NEGLIGIBLE * weights.sum())
    return share.clip(0, 1, out=share)


def showdown(board: Sequence[int], runouts: int = DEFAULT_RUNOUTS) -> Showdown:
    """The showdown after a flop, turn or river, over a balanced sample of run-outs.

    With no run-outs, hands are compared as they stand. The last few are remembered.
    """
    to_deal = runouts > 0 and len(board) < FULL_BOARD
    return _remembered(tuple(board), max(runouts, _FEWEST_RUNOUTS) if to_deal else 0)


@lru_cache(maxsize=4)
def _remembered(board: tuple[int, ...], runouts: int) -> Showdown:
    return Showdown(balanced_boards(board, runouts) if runouts else board)
