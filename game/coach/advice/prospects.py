"""How one hand fares against ranges, on each way that the board can come."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.odds.combos import (
    CLASS_OF,
    FULL_BOARD,
    HANDS,
    Floats,
    Integers,
    combo_index,
    unblocked,
)
from game.odds.equity import range_equity
from game.odds.evaluator import rank_all
from game.odds.preflop import class_equities
from game.odds.ranges import single
from game.odds.runouts import every_runout, remaining
from game.rules.cards import Cards

_TRACE = 1e-9
_SAMPLES = 4000
# Against independent hands, a share of the pot is the integral over t, from 0 to 1, of the
# product of (beaten + t * tied). Three Gauss points give it exactly for up to five opponents.
_POINTS = 0.5 + np.array([[-1.0], [0.0], [1.0]]) * 0.15**0.5
_POINT_WEIGHTS = np.array([5, 8, 5]) / 18


class Prospects:
    """One hand on one board."""

    def __init__(self, hole: Cards, board: Cards) -> None:
        self.hole, self.board, self.hand = hole, board, combo_index(*hole)
        self.possible = unblocked(hole + board)
        """The hands that an opponent could hold."""
        if board:
            runouts = every_runout(remaining(hole + board), FULL_BOARD - len(board)).T
            strengths = rank_all(np.hstack([np.tile(board, (len(runouts), 1)), runouts]))
            mine = strengths[:, self.hand, None]
            self._meets = (strengths > 0).astype(np.float32)
            # A blocked hand has strength 0, which wraps round to the largest number.
            self._beats = (strengths - 1 < mine - 1).astype(np.float32)
            self._ties = np.divmod(np.flatnonzero(strengths == mine), HANDS)

    def range(self, weights: Floats) -> Floats:
        """An opponent's hands, as chances that add up to 1."""
        left = weights * self.possible
        left = left if left.sum() > _TRACE**2 else self.possible.astype(np.float32)
        return np.asarray(left / left.sum(), np.float32)

    def share(self, ranges: Sequence[Floats], stays: Sequence[Floats] = ()) -> float:
        """The hand's share of the pot at a showdown. After the flop, `stays` can give each hand's
        chance to be in it, and then only the deals in which somebody stays are counted.
        Those hands block the player's cards and the board's, but not each other's."""
        if len(ranges) > 1 and not stays:
            # Every hand keeps a trace of weight, so that narrow ranges can be dealt together.
            dealt = [single(self.hole), *(held + _TRACE for held in ranges)]
            return range_equity(dealt, self.board, samples=_SAMPLES).shares[0]
        if not self.board:
            return float(class_equities()[CLASS_OF[self.hand]][CLASS_OF] @ ranges[0])
        won = met = alone = np.ones(1)
        runouts, hands = self._ties
        for at, held in enumerate(ranges):
            staying = held * stays[at].clip(1e-6, 1) if stays else held
            gone = (self._meets @ (held - staying)).astype(float) if stays else 0
            tied = np.bincount(runouts, staying[hands], len(self._meets))
            won = won * (gone + self._beats @ staying + _POINTS * tied)
            met, alone = met * (gone + self._meets @ staying), alone * gone
        return float(np.clip((_POINT_WEIGHTS @ won - alone).sum() / (met - alone).sum(), 0, 1))

    @cached_property
    def standing(self) -> Integers:
        """For each other hand as the cards lie: 1 if it is ahead, 0 if level, -1 if behind."""
        if self.board:
            strengths = rank_all(self.board).astype(int)
            return np.asarray(np.sign(strengths - strengths[self.hand]))
        edge = 0.5 - class_equities()[CLASS_OF[self.hand]][CLASS_OF]
        return np.asarray(np.sign(edge.round(3)), dtype=int)
