"""How every hand fares against every other on a board, counted over all run-outs."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.odds.combos import DECK, FULL_BOARD, HANDS, HOLDS, Floats, unblocked
from game.odds.evaluator import rank_all
from game.odds.runouts import every_runout, remaining

_MOST_IN_A_BYTE = 255


class Matchups:
    """Columns are the hands that miss the board, in the order of `hands`."""

    def __init__(self, board: Sequence[int]) -> None:
        self.hands = np.flatnonzero(unblocked(board))
        self.deck = remaining(board)
        self.holds = HOLDS[self.deck][:, self.hands].astype(np.float32)
        """By card of the deck and hand."""
        to_come = FULL_BOARD - len(board)
        self.runouts = every_runout(np.arange(len(self.deck), dtype=np.uint8), to_come).T
        """Places in the deck, a row for each run-out."""
        boards = np.hstack([np.tile(board, (len(self.runouts), 1)), self.deck[self.runouts]])
        self.levels = _levels(rank_all(boards).take(self.hands, axis=1))
        """By run-out and hand: 1 for the weakest, 2 for the next, and 0 if blocked."""
        self.deals = comb(DECK - len(board) - 4, to_come)
        """The run-outs that any two hands leave possible."""

    @cached_property
    def wins(self) -> NDArray[np.int16]:
        """On how many run-outs each hand (row) beats each other (column) that it can meet."""
        count = len(self.hands)
        wins = np.zeros((count, count), dtype=np.int16)
        steps = np.arange(self.levels.max() + 1, dtype=np.uint8)[:, None]
        # Adding bytes is twice as fast, so they are emptied just before they can overflow.
        for start in range(0, len(self.levels), _MOST_IN_A_BYTE):
            some = np.zeros((count, count), dtype=np.uint8)
            for levels in self.levels[start : start + _MOST_IN_A_BYTE]:
                beaten = (steps > levels) & (levels > 0)
                some += beaten.view(np.uint8).take(levels, axis=0)
            wins += some
        for holding in self.holds:
            clashing = np.flatnonzero(holding)
            wins[clashing[:, None], clashing] = 0
        return wins

    @cached_property
    def deficits(self) -> NDArray[np.int16]:
        """The same for the run-outs that it loses, less those that it wins."""
        return np.subtract(self.wins.T, self.wins, order="C")

    def equity(self, weights: Floats) -> Floats:
        """The share of the pot of each of the 1,326 hands against a range; ½ if it meets none."""
        held = weights[self.hands].astype(np.float32)
        by_card = self.holds @ held
        met = held.sum() - by_card @ self.holds + held
        margin = held @ self.deficits / self.deals
        shares = np.full(HANDS, 0.5, dtype=np.float32)
        shares[self.hands] += margin / (2 * np.maximum(met, 1e-6 * held.sum()))
        return shares.clip(0, 1)


def matchups(board: Sequence[int]) -> Matchups:
    """For a flop, turn or river. The last few are remembered."""
    return _remembered(tuple(sorted(map(int, board))))


@lru_cache(maxsize=2)
def _remembered(board: tuple[int, ...]) -> Matchups:
    return Matchups(board)


def _levels(strengths: NDArray[np.uint16]) -> NDArray[np.uint8]:
    """A full board leaves fewer than 200 different strengths, so their order fits in a byte."""
    seen = np.bincount(strengths.ravel()) > 0
    seen[0] = True
    places = (seen.cumsum() - 1)[strengths]
    places += seen.sum() * np.arange(len(strengths))[:, None]
    present = np.zeros((len(strengths), seen.sum()), dtype=np.uint8)
    present.ravel()[places] = 1
    present[:, 0] = 0
    return np.asarray(present.cumsum(axis=1, dtype=np.uint8).take(places))
