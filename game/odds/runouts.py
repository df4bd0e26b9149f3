"""The ways a board can be completed: all of them, a random sample, or a small balanced one."""

import random
from collections.abc import Iterable, Sequence

import numpy as np

from game.odds.combos import DECK, FULL_BOARD, Integers

# Any stretch of this order is spread evenly over the suits and over high and low ranks.
_SPREAD_DECK = tuple(4 * (5 * place % 13) + place % 4 for place in range(DECK))


def remaining(seen: Iterable[int]) -> Integers:
    """The cards that are not among these."""
    return np.delete(np.arange(DECK, dtype=np.uint8), list(seen))


def every_runout(deck: Integers, count: int) -> Integers:
    """Every choice of `count` cards from the deck, one choice a column."""
    chosen = np.zeros((0, 1), dtype=np.uint8)
    # Choices are sorted by their last card, so those that fit before any card are a prefix.
    fitting = np.ones(len(deck), dtype=np.intp)
    for _ in range(count):
        earlier = np.concatenate([chosen[:, :size] for size in fitting], axis=1)
        chosen = np.vstack([earlier, np.repeat(deck, fitting)])
        fitting = fitting.cumsum() - fitting
    return chosen


def random_runouts(deck: Integers, count: int, samples: int, rng: np.random.Generator) -> Integers:
    """Independent random choices of `count` different cards, one choice a column."""
    places = np.empty((count, samples), dtype=np.uint8)
    # Floyd's sampling: a place that is already taken stands for the newest one.
    for drawn, newest in enumerate(range(len(deck) - count, len(deck))):
        place = rng.integers(newest + 1, size=samples, dtype=np.uint8)
        places[drawn] = np.where((places[:drawn] == place).any(axis=0), newest, place)
    return deck.take(places)


def balanced_boards(board: Sequence[int], most: int) -> Integers:
    """Up to `most` full boards, one a row, in which each unseen card comes about equally often.

    Draws then arrive at close to their true rate even in a small sample. A turn has 48 boards.
    The sample depends on nothing but the cards of the board.
    """
    missing = FULL_BOARD - len(board)
    if missing == 0:
        return np.array([board])
    rng = random.Random(sum(1 << int(card) for card in board))
    cut = rng.randrange(DECK)
    deck = [card for card in _SPREAD_DECK[cut:] + _SPREAD_DECK[:cut] if card not in board]
    wanted = min(most, len(deck)) if missing == 1 else most
    boards: list[list[int]] = []
    while len(boards) < wanted:
        cards = deck[: missing * min(wanted - len(boards), len(deck) // missing)]
        deck = deck[len(cards) :] + cards
        rng.shuffle(cards)
        boards += [[*board, *cards[at : at + missing]] for at in range(0, len(cards), missing)]
    return np.array(boards)
