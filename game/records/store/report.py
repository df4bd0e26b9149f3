"""What the statistics say of some hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.play.tracker import Tally
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Limit

POSITIONS = ("UTG", *(f"UTG+{n}" for n in range(1, MAX_SEATS)), "LJ", "HJ", "CO", "BTN", "SB", "BB")
LATEST_HANDS = 10_000


class Report(NamedTuple):
    overall: Tally
    by_position: dict[str, Tally]
    """In the order of acting before the flop."""
    money: Mapping[str, float] = {}
    """The result of the cash hands in whole units, by currency; "" is chips."""


class Winnings(NamedTuple):
    """Points of a graph that starts at nothing: big blinds won after so many hands."""

    hands: list[int]
    actual: list[float]
    adjusted: list[float]
    showdown: Sequence[float] = ()
    """The part of `actual` from hands in which the player reached a showdown."""


class Survey(NamedTuple):
    report: Report
    winnings: Winnings
    seats: int
    limit: Limit
    """The usual table of the latest hands."""
