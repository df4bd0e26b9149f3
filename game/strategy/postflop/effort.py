"""How finely and how long a spot is solved. Work is counted in iterations, never in seconds, so
that a seed reproduces a game."""

from typing import NamedTuple

import numpy as np

from game.rules.actions import FLOP, RIVER, TURN
from game.strategy.postflop.grouping import Detail
from game.strategy.postflop.spot import Spot

_NARROW, _WIDEST = 150, 1000
"""Hands in a range."""
_ITERATIONS = {FLOP: (90, 60), TURN: (130, 70), RIVER: (160, 75)}
"""For narrow ranges, and for the widest, where each iteration costs more."""
_IN_A_CROWD = 0.65
"""With more players, ranges are narrower on each line and settle sooner."""


class Effort(NamedTuple):
    heads_up: Detail
    crowded: Detail
    length: float
    """Multiplies the iterations."""

    def thorough(self) -> "Effort":
        return self._replace(length=4 * self.length)

    def detail(self, spot: Spot) -> Detail:
        return self.heads_up if spot.players == 2 else self.crowded

    def iterations(self, spot: Spot) -> int:
        hands = np.count_nonzero(spot.weights) / spot.players
        usual = np.interp(hands, (_NARROW, _WIDEST), _ITERATIONS[spot.street])
        return round(self.length * usual * (1 if spot.players == 2 else _IN_A_CROWD))


QUICK = Effort(Detail(14, 32, 1, 16, 16, 24), Detail(8, 24, 1, 12, 12, 16), 1)
"""What the coach, the bots and the commands share."""
DEEP = Effort(Detail(24, 48, 4, 24, 48, 48), Detail(14, 32, 2, 16, 32, 24), 5)
