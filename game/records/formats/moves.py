"""A script: the moves of a hand as a file tells them, in no one format."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.records.formats.amounts import Amount
from game.records.formats.settle import Stated
from game.records.record import HandRecord
from game.rules.hand import Hand


class Verb(Enum):
    FOLD = auto()
    CALL = auto()
    RAISE = auto()
    ADD = auto()
    """Putting in more chips, or with no amount all of them, be that a call or a raise."""
    CAP = auto()
    """The same, by which the player reaches the table's cap."""
    MATCH = auto()
    """A call, given as the player's total for the round."""
    DEAL = auto()
    SHOW = auto()
    """Showing or mucking. The record's terms say which."""


FOLD, CALL, RAISE, ADD, CAP, MATCH, DEAL, SHOW = Verb


class Move(NamedTuple):
    verb: Verb
    seat: int
    amount: Amount | None
    """A raise's total or, if the file says, what a call adds, in its unit; or the cards dealt."""
    text: str
    line: int = 0


class Script(NamedTuple):
    draft: HandRecord
    """Everything but the actions."""
    moves: list[Move]
    seats: tuple[int, ...]
    """The seat of each player, in the file's order."""
    withheld: frozenset[int] = frozenset()
    """Seats that neither showed nor gave up their cards. They lose only to a hand that shows."""
    stated: Stated | None = None
    result_of: Callable[[Hand], Stated | None] | None = None
    """In place of `stated`, where it can be worked out only from the finished hand."""
    from_room: bool = False
    """Rooms fold a player who is all in on a blind, and take a raise that nobody can match."""
    silent_deal: bool = False
    """No line tells when the board's cards came."""
    early_folds: bool = False
    """A fold out of turn counts when the turn comes."""
