"""The 1,326 two-card hands, and the 169 classes that they fall into before the flop."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.cards import RANKS, Card, Cards

Weights = NDArray[np.float32]
"""One number for each row of COMBOS. A range is the weight of each hand."""
Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

DECK = 52
HANDS = 1326
CLASSES = 169
FULL_BOARD = 5

LOW_CARD, HIGH_CARD = np.triu_indices(DECK, 1)
COMBOS = np.stack([LOW_CARD, HIGH_CARD], axis=1)
"""Every hand as (low card, high card), in the order of itertools.combinations."""

COMBO_INDEX = np.full((DECK, DECK), -1)
COMBO_INDEX[LOW_CARD, HIGH_CARD] = COMBO_INDEX[HIGH_CARD, LOW_CARD] = np.arange(HANDS)

HOLDS = (np.arange(DECK)[:, None] == LOW_CARD) | (np.arange(DECK)[:, None] == HIGH_CARD)
"""HOLDS[card, hand] says whether the hand contains the card."""

SUITED = (LOW_CARD & 3) == (HIGH_CARD & 3)

_HIGH_LINE, _LOW_LINE = 12 - (HIGH_CARD >> 2), 12 - (LOW_CARD >> 2)
CLASS_OF = np.where(SUITED, 13 * _HIGH_LINE + _LOW_LINE, 13 * _LOW_LINE + _HIGH_LINE)
"""Each hand's cell in the usual chart: aces top left, suited hands above the diagonal."""
CLASS_SIZES = np.bincount(CLASS_OF)


def _class_name(row: int, column: int) -> str:
    ranks = RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)]
    if row == column:
        return ranks
    return ranks + ("s" if row < column else "o")


CLASS_NAMES = tuple(_class_name(row, column) for row in range(13) for column in range(13))


def combo_index(first: int, second: int) -> int:
    """The row of COMBOS that holds two different cards, given in either order."""
    return int(COMBO_INDEX[first, second])


def hole_of(row: int) -> Cards:
    """The cards in a row of COMBOS, the higher first."""
    return Card(HIGH_CARD[row]), Card(LOW_CARD[row])


def unblocked(cards: Iterable[int]) -> NDArray[np.bool_]:
    """Which hands contain none of these cards."""
    return np.asarray(~HOLDS[list(cards)].any(axis=0))


def compatible(weights: Floats) -> Floats:
    """For each hand, the total weight of the hands that share no card with it."""
    by_card = np.bincount(LOW_CARD, weights, DECK) + np.bincount(HIGH_CARD, weights, DECK)
    # The hand itself is taken away once with each of its cards, so one is put back.
    total: Floats = by_card.sum() / 2 - by_card[LOW_CARD] - by_card[HIGH_CARD] + weights
    return total


def by_class(values: Floats) -> Floats:
    """The mean of 1,326 values in each of the 169 classes."""
    return np.bincount(CLASS_OF, values, CLASSES) / CLASS_SIZES
