"""The kinds of decision in which a player can have a habit."""

from enum import Enum

from game.rules.actions import FLOP, PREFLOP, RIVER, TURN, Street
from game.rules.view import SeatView

_WEAK = 0.5
"""With less equity on the river a bet cannot be for value, as the hands that call are better."""


class Occasion(Enum):
    FIRST_IN = "first in"
    AFTER_LIMPS = "after limps"
    BIG_BLIND = "big blind against a raise"
    AGAINST_RAISE = "against a raise"
    AGAINST_RERAISE = "against a re-raise"
    FLOP_TO_BET = "flop, to bet"
    FLOP_AGAINST_BET = "flop, against a bet"
    TURN_TO_BET = "turn, to bet"
    TURN_AGAINST_BET = "turn, against a bet"
    RIVER_TO_BLUFF = "river, to bluff"
    RIVER_TO_BET = "river, to bet"
    RIVER_AGAINST_BET = "river, against a bet"

    @property
    def street(self) -> Street:
        return next((street for street, both in _AFTER_THE_FLOP.items() if self in both), PREFLOP)

    @property
    def is_free(self) -> bool:
        """After the flop, with no bet to answer."""
        return self.street is not PREFLOP and self is not _AFTER_THE_FLOP[self.street][1]


_AFTER_THE_FLOP = {
    FLOP: (Occasion.FLOP_TO_BET, Occasion.FLOP_AGAINST_BET),
    TURN: (Occasion.TURN_TO_BET, Occasion.TURN_AGAINST_BET),
    RIVER: (Occasion.RIVER_TO_BET, Occasion.RIVER_AGAINST_BET, Occasion.RIVER_TO_BLUFF),
}


def occasion_of(view: SeatView, equity: float | None) -> Occasion:
    if view.street is RIVER and not view.to_call and (equity or 0) < _WEAK:
        return Occasion.RIVER_TO_BLUFF
    if view.board:
        return _AFTER_THE_FLOP[view.street][view.to_call > 0]
    raises = sum(acted.aggressive for acted in view.history)
    if raises > 1:
        return Occasion.AGAINST_RERAISE
    if raises:
        defends = view.seat == view.setup.positions.big_blind
        return Occasion.BIG_BLIND if defends else Occasion.AGAINST_RAISE
    limped = any(acted.added for acted in view.history) or not view.to_call
    return Occasion.AFTER_LIMPS if limped else Occasion.FIRST_IN
