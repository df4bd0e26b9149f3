"""How one hand fares against ranges, on each way that the board can come."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.odds.combos import (
    CLASS_OF,
    CLASSES,
    COMBO_INDEX,
    DECK,
    FULL_BOARD,
    HANDS,
    HIGH_CARD,
    LOW_CARD,
    Floats,
    Integers,
    combo_index,
    unblocked,
)
from game.odds.evaluator import rank_all
from game.odds.preflop import class_equities
from game.odds.runouts import every_runout, remaining
from game.rules.cards import Cards

TINY = 1e-12
# Against independent hands, a share of the pot is the integral over t, from 0 to 1, of the
# product of (beaten + t * tied). Three Gauss points give it exactly for up to five opponents.
_POINTS = 0.5 + np.array([[-1.0], [0.0], [1.0]]) * 0.15**0.5
_POINT_WEIGHTS = np.array([5, 8, 5]) / 18


class Tally(NamedTuple):
    """For each run-out, the weight of a range that the hand beats, ties and meets."""

    beaten: Floats
    tied: Floats
    met: Floats


class Prospects:
    """One hand on one board. Opponents block its cards and the board's, but not each other's."""

    def __init__(self, hole: Cards, board: Cards) -> None:
        self.hole, self.board = hole, board
        self.hand = combo_index(*hole)
        self.possible = unblocked(hole + board)
        """The hands that an opponent could hold."""
        if board:
            deck = remaining(hole + board)
            self.runouts = every_runout(deck, FULL_BOARD - len(board)).T.astype(np.intp)
            known = np.tile(np.array(board, dtype=np.intp), (len(self.runouts), 1))
            strengths = rank_all(np.hstack([known, self.runouts]))
            mine = strengths[:, self.hand, None]
            # A blocked hand has strength 0, which wraps round to the largest number.
            self._beats = (strengths - 1 < mine - 1).astype(np.float32)
            ties = np.flatnonzero((strengths == mine) & self.possible)
            self._tie_runouts, self._tie_hands = np.divmod(ties, HANDS)

    def range(self, weights: Floats) -> "Range":
        left = weights * self.possible
        return Range(self, left if left.sum() > TINY else self.possible.astype(np.float32))

    def tally(self, weights: Floats) -> Tally:
        if not self.board:
            by_class = np.bincount(CLASS_OF, weights, CLASSES)
            equity = class_equities()[CLASS_OF[self.hand]] @ by_class
            return Tally(np.array([equity]), np.zeros(1), np.ones(1))
        by_card = np.bincount(LOW_CARD, weights, DECK) + np.bincount(HIGH_CARD, weights, DECK)
        met = 1 - by_card[self.runouts].sum(axis=1)
        if self.runouts.shape[1] == 2:
            met += weights[COMBO_INDEX[self.runouts[:, 0], self.runouts[:, 1]]]
        tied = np.bincount(self._tie_runouts, weights[self._tie_hands], len(met)).astype(float)
        return Tally(self._beats @ weights, tied, met.clip(0))

    def share(self, ranges: Sequence["Range"]) -> float:
        """The hand's share of a pot that these ranges contest to a showdown."""
        if not ranges:
            return 1.0
        if not self.board:
            # The odds against the hand add up: within a few points of a full count.
            odds = sum(1 / float(other.tally.beaten[0]) - 1 for other in ranges)
            return 1 / (1 + odds)
        won, met = by_runout(ranges)
        return min(1.0, float(won.sum() / (met.sum() + TINY)))

    @cached_property
    def standing(self) -> Integers:
        """For each other hand as the cards lie: 1 if it is ahead, 0 if level, -1 if behind."""
        if self.board:
            strengths = rank_all(self.board).astype(int)
            return np.asarray(np.sign(strengths - strengths[self.hand]))
        edge = 0.5 - class_equities()[CLASS_OF[self.hand]][CLASS_OF]
        return np.asarray(np.sign(edge.round(3)), dtype=int)


class Range:
    """An opponent's hands, as chances that add up to 1."""

    def __init__(self, prospects: Prospects, weights: Floats) -> None:
        self._prospects = prospects
        self.weights: Floats = (weights / weights.sum()).astype(np.float32, copy=False)

    def given(self, chances: Floats) -> "Range":
        """The range once it has taken an action that each hand takes with these chances."""
        return Range(self._prospects, self.weights * chances)

    @cached_property
    def tally(self) -> Tally:
        return self._prospects.tally(self.weights)


def by_runout(ranges: Sequence[Range]) -> tuple[Floats, Floats]:
    """For each run-out, the weight of the deals that the hand wins, and of all the deals."""
    first = ranges[0].tally
    if len(ranges) == 1:
        return first.beaten + first.tied / 2, first.met
    won, met = first.beaten + _POINTS * first.tied, first.met
    for other in ranges[1:]:
        won = won * (other.tally.beaten + _POINTS * other.tally.tied)
        met = met * other.tally.met
    return _POINT_WEIGHTS @ won, met
