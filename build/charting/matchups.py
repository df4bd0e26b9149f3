"""The exact all-in equity of every class of starting hand against every other."""

import numpy as np
from tqdm import tqdm

from game.odds.combos import CLASS_OF, CLASSES, DECK, FULL_BOARD, HANDS, HOLDS, Floats, Integers
from game.odds.evaluator import CARD_BITS, rank_all
from game.odds.runouts import every_runout

BOARDS_A_MATCHUP = 1_712_304
_BYTE = 255


def distinct_boards() -> tuple[Integers, Integers]:
    """One board of each kind that renaming suits cannot turn into another, and how many it is."""
    boards = every_runout(np.arange(DECK, dtype=np.uint8), FULL_BOARD)
    bits = sum(CARD_BITS.take(cards) for cards in boards)
    shifts = 13 * np.arange(4)[:, None]
    suits = np.sort(bits >> shifts & (1 << 13) - 1, axis=0)
    _, first, counts = np.unique((suits << shifts).sum(axis=0), True, return_counts=True)
    return boards.T[first], counts


def all_in_equities() -> Floats:
    """Play every hand against every other on every board."""
    boards, counts = distinct_boards()
    wins = np.zeros((HANDS, HANDS), dtype=np.int64)
    for count in np.unique(counts):
        alike = boards[counts == count]
        for start in tqdm(range(0, len(alike), _BYTE), desc="equities", leave=False, disable=None):
            wins += count * _wins(alike[start : start + _BYTE])
    apart = HOLDS.T.astype(np.float32) @ HOLDS == 0
    members = np.eye(CLASSES)[CLASS_OF]
    margin = members.T @ ((wins - wins.T) * apart) @ members
    deals = members.T @ apart @ members * BOARDS_A_MATCHUP
    return np.asarray(0.5 + margin / deals / 2, dtype=np.float32)


def _wins(boards: Integers) -> Integers:
    """On how many of up to 255 boards each hand beats each other."""
    wins = np.zeros((HANDS, HANDS), dtype=np.uint8)
    for strengths in rank_all(boards):
        levels, level_of = np.unique(strengths, return_inverse=True)
        beats = (levels[:, None] > strengths) & (strengths > 0)
        wins += beats.view(np.uint8).take(level_of, axis=0)
    return wins
