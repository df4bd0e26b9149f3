"""What a player may ask to do, and the streets on which they do it."""

from dataclasses import dataclass
from enum import StrEnum
from numbers import Real
from typing import Self

from game.language import tr
from game.rules.errors import IllegalActionError


class Street(StrEnum):
    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"


# Python 3.11 is slow to find an enum's member, so code that runs for every action uses these.
PREFLOP, FLOP, TURN, RIVER = Street
BOARD_SIZES = {PREFLOP: 0, FLOP: 3, TURN: 4, RIVER: 5}


class Kind(StrEnum):
    """A request is a fold, call or raise. What happened may also be a check or a bet."""

    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


FOLD, CHECK, CALL, BET, RAISE = Kind


@dataclass(frozen=True, slots=True)
class Action:
    """A request to the dealer. Make one with `fold`, `call` or `raise_to`."""

    kind: Kind
    amount: int = 0

    @staticmethod
    def fold() -> "Action":
        return _FOLD

    @staticmethod
    def call() -> "Action":
        """Match the price; a check when nothing is owed."""
        return _CALL

    @staticmethod
    def check_or_fold(to_call: int) -> "Action":
        return _FOLD if to_call else _CALL

    @classmethod
    def raise_to(cls, amount: int) -> Self:
        """Make `amount` one's total for the round; a bet when nobody has bet."""
        # NumPy's integers and whole floats are welcome, but leave here as plain ints.
        if type(amount) is not int and (not isinstance(amount, Real) or amount % 1 != 0):
            raise IllegalActionError(
                tr("a bet is a whole number of chips, not {amount!r}", amount=amount)
            )
        return cls(RAISE, int(amount))

    def __str__(self) -> str:
        return f"raise to {self.amount}" if self.kind is RAISE else str(self.kind)  # Not translated


_FOLD, _CALL = Action(FOLD), Action(CALL)
