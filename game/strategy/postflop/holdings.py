"""Which hands share a strategy on the street being solved.

Before the river, hands with the same ranks and the same part in any flush do. They differ only
in what they block, and there are a third as many kinds as hands. Each is still valued apart.
"""

from typing import NamedTuple

import numpy as np

from game.odds.combos import COMBOS, SUITED, Floats, Integers
from game.rules.cards import Cards

_RANKS, _SUITS = COMBOS.T >> 2, COMBOS.T & 3
_FLUSH = 5


def kinds_of(board: Cards, hands: Integers, to_come: int) -> Integers:
    """For each of these hands, the number of its kind, counting flushes that need at most so many
    more cards."""
    in_suit = np.bincount([card & 3 for card in board], minlength=4)[_SUITS] + 1 + SUITED
    cards = 5 * _RANKS + (_SUITS + 1) * (in_suit + to_come >= _FLUSH)
    keys = 5 * 13 * cards.max(axis=0) + cards.min(axis=0)
    return np.unique(keys[hands], return_inverse=True)[1]


class Holdings(NamedTuple):
    """The hands of a range, as columns of the matchups, and the holding that each is part of."""

    hands: Integers
    of_hand: Integers
    shares: Floats
    """Each hand's share of its holding's weight."""

    @staticmethod
    def of(weights: Floats, kinds: Integers) -> "Holdings":
        hands = np.flatnonzero(weights)
        of_hand = np.unique(kinds[hands], return_inverse=True)[1]
        shares = weights[hands] / np.bincount(of_hand, weights[hands])[of_hand]
        return Holdings(hands, of_hand, shares.astype(np.float32))

    @property
    def size(self) -> int:
        return int(self.of_hand.max()) + 1

    @property
    def samples(self) -> Integers:
        """One hand of each holding."""
        return self.hands[np.unique(self.of_hand, return_index=True)[1]]

    def weights(self, by_hand: Floats) -> Floats:
        return np.bincount(self.of_hand, by_hand[self.hands]).astype(np.float32)

    def means(self, by_hand: Floats) -> Floats:
        """From a row for each hand of the matchups, to one for each holding."""
        sizes, order = np.bincount(self.of_hand), self.of_hand.argsort(kind="stable")
        means = np.empty((self.size, by_hand.shape[1]), dtype=np.float32)
        for size in np.unique(sizes):
            alike = np.flatnonzero(sizes == size)
            members = order[(sizes.cumsum() - sizes)[alike, None] + np.arange(size)]
            means[alike] = (self.shares[members][:, None] @ by_hand[self.hands[members]])[:, 0]
        return means

    def members(self, hands: int) -> Floats:
        """By holding and hand of the matchups, the shares."""
        members = np.zeros((self.size, hands), dtype=np.float32)
        members[self.of_hand, self.hands] = self.shares
        return members
