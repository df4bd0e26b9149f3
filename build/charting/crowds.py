"""Fits how a hand's equities against several rivals, one at a time, add up against them all."""

from itertools import combinations_with_replacement

import numpy as np

from game.odds.combos import CLASS_OF, CLASSES, DECK, FULL_BOARD, HANDS, Floats, Integers
from game.odds.evaluator import rank_all
from game.strategy.preflop import raising_range
from game.strategy.preflop.flops import crowd_equity

_BOARDS = 4000
_WIDTHS = (0.05, 0.12, 0.25, 0.5)
"""Of the rivals' ranges."""
_CANDIDATES = np.geomspace(0.7, 3, 60)


def exponents() -> Floats:
    """For each class, the one that errs least in showdowns with two and three rivals."""
    rng = np.random.default_rng(0)
    strengths = rank_all(rng.random((_BOARDS, DECK)).argsort(axis=1)[:, :FULL_BOARD])
    members = np.eye(CLASSES, dtype=np.float32)[CLASS_OF]
    dealt = (strengths > 0).sum(axis=0) @ members
    wins = [_wins(strengths, raising_range(width)) for width in _WIDTHS]
    odds = np.array([dealt / (won.sum(axis=0) @ members) - 1 for won in wins])
    errors = np.zeros((len(_CANDIDATES), CLASSES))
    for count in (2, 3):
        for rivals in combinations_with_replacement(range(len(_WIDTHS)), count):
            true = np.prod([wins[rival] for rival in rivals], axis=0).sum(axis=0) @ members / dealt
            said = crowd_equity(odds[list(rivals), None], _CANDIDATES[:, None])
            errors += (said - true) ** 2 / count**2
    return np.asarray(_CANDIDATES[errors.argmin(axis=0)], dtype=np.float32)


def _wins(strengths: Integers, held: Floats) -> Floats:
    """By board and hand, the share of a range that it beats. A tie is half."""
    wins = np.zeros((len(strengths), HANDS), dtype=np.float32)
    for won, ranks in zip(wins, strengths, strict=True):
        at = np.bincount(ranks, held * (ranks > 0))
        won[:] = (at.cumsum() - at / 2)[ranks] / at.sum()
    return wins
