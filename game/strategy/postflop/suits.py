"""Renames a spot's suits in one standard way, so that its answer cannot depend on their names."""

from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

import numpy as np

from game.odds.combos import COMBO_INDEX, DECK, HIGH_CARD, LOW_CARD, Floats, Integers
from game.rules.cards import Card
from game.strategy.postflop.spot import Lock, Spot

_CARDS = np.array([[c & ~3 | new[c & 3] for c in range(DECK)] for new in permutations(range(4))])
_HANDS = COMBO_INDEX[_CARDS[:, LOW_CARD], _CARDS[:, HIGH_CARD]]
"""For each renaming, what each hand becomes."""
_SOURCES = _HANDS.argsort(axis=1)


class Standard(NamedTuple):
    spot: Spot
    hands: Integers
    """For each hand under its own name, the one that stands for it in that spot."""
    twins: Integers
    """A row for each renaming that leaves that spot as it is: what each hand becomes."""


def standard(spot: Spot) -> Standard:
    by_hand: Floats = np.vstack([spot.weights, *(lock.chances.T for lock in spot.locks)])
    boards = np.sort(_CARDS[:, list(spot.board)]).tolist()
    board = min(boards)
    spelled = {n: by_hand[:, _SOURCES[n]].tobytes() for n, b in enumerate(boards) if b == board}
    least = min(spelled.values())
    renamings = [n for n, spelling in spelled.items() if spelling == least]
    sources = _SOURCES[renamings[0]]
    renamed = replace(
        spot,
        board=tuple(map(Card, board)),
        ranges=tuple(spot.weights[:, sources]),
        locks=tuple(Lock(line, chances[sources]) for line, chances in spot.locks),
    )
    twins = np.unique(_HANDS[renamings][:, sources], axis=0)
    return Standard(renamed, _HANDS[renamings].min(axis=0), twins)
