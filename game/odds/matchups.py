"""How every hand fares against every other on a board, counted over all run-outs."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.odds.combos import DECK, FULL_BOARD, HANDS, HOLDS, Floats, Integers, unblocked
from game.odds.evaluator import rank_all
from game.odds.runouts import every_runout, remaining

_CACHED_ROWS = 64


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
        wins = _count_wins(self.levels)
        wins[self._clashes] = 0
        return wins

    def meetings(self, weights: Floats) -> Floats:
        """For rows of weights, the weight that shares no card with each hand."""
        # A hand holds two cards, and is itself taken away with each of them.
        return np.asarray(weights @ self.holds.T @ (0.5 - self.holds) + weights)

    def shares(self, ties: float = 0.5) -> Floats:
        """What each hand (column) takes of the pot from each other (row), if it gets that share
        of a tie. It is 0 where they cannot meet."""
        shares: Floats = self.wins * np.float32(-ties / self.deals)
        shares += ties
        for start in range(0, len(shares), _CACHED_ROWS):
            some = slice(start, start + _CACHED_ROWS)
            shares[:, some] += self.wins[some].T * np.float32((1 - ties) / self.deals)
        shares[self._clashes] = 0
        return shares

    @property
    def _clashes(self) -> tuple[Integers, Integers]:
        holders = np.nonzero(self.holds)[1].reshape(len(self.holds), -1)
        return holders[:, :, None], holders[:, None]

    def equity(self, weights: Floats) -> Floats:
        """The share of the pot of each of the 1,326 hands against a range; ½ if it meets none."""
        held = weights[self.hands].astype(np.float32)
        met = self.meetings(held)
        margin = (self.wins @ held - held @ self.wins) / self.deals
        shares = np.full(HANDS, 0.5, dtype=np.float32)
        shares[self.hands] += margin / (2 * np.maximum(met, 1e-6 * held.sum()))
        return shares.clip(0, 1)


def matchups(board: Sequence[int]) -> Matchups:
    """For a flop, turn or river. The last few are remembered."""
    return _remembered(tuple(sorted(map(int, board))))


@lru_cache(maxsize=2)
def _remembered(board: tuple[int, ...]) -> Matchups:
    return Matchups(board)


def _count_wins(levels: NDArray[np.uint8]) -> NDArray[np.int16]:
    """On each run-out, a hand adds the row of those that its level beats. That is all memory
    traffic, so rows are packed into bits, and summed as a processor's adder would."""
    count = levels.shape[1]
    # A blocked hand wraps round to the highest level, which nothing beats.
    below = np.pad(levels, ((0, 0), (0, -count % 64))) - np.uint8(1)
    steps = np.arange(-1, int(levels.max())).clip(0).astype(np.uint8)[:, None]
    digits: list[list[NDArray[np.uint64]]] = [[] for _ in range(len(levels).bit_length())]
    for own, others in zip(levels, below, strict=True):
        beaten = np.packbits(steps[: own.max() + 1] > others, axis=1).view(np.uint64)
        carry = beaten.take(own, axis=0)
        for waiting in digits:
            if len(waiting) < 2:
                waiting.append(carry)
                break
            first, second = waiting
            differing = first ^ second
            waiting[:] = [differing ^ carry]
            carry &= differing
            first &= second
            carry |= first
    wins = np.zeros((count, count), dtype=np.int16)
    for waiting in reversed(digits):
        wins += wins
        for bits in waiting:
            wins += np.unpackbits(bits.view(np.uint8), axis=1, count=count)
    return wins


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
