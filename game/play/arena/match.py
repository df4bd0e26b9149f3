"""What is to be played, and how it is cut into runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from game.errors import UsageError
from game.play.bot import Bot
from game.play.config import MAX_STACK
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.stakes import Stakes

STAKES = Stakes(50, 100)
MAX_HANDS = 1_000_000_000
# Bots start each run afresh, so a run must be long enough to learn in. Yet runs are what the
# cores share, so short matches make do with short ones.
SHORTEST_RUN = 500
LONG_RUN = 2500
USUAL_RUNS = 8


@dataclass(frozen=True, slots=True)
class Match:
    entrants: Sequence[Callable[[], Bot]]
    """Each makes one seat's bot. For more than one job they must pickle."""
    hands: int
    seed: int = 0
    stakes: Stakes = STAKES
    stack: float = 100
    """In big blinds, at the start of every hand."""
    teams: Sequence[int] = ()
    """By seat, the standing that it counts for, from 0. By default each seat has its own."""
    names: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not MIN_SEATS <= self.seats <= MAX_SEATS:
            raise UsageError(f"a table has {MIN_SEATS} to {MAX_SEATS} bots, not {self.seats}")
        if not 1 <= self.hands <= MAX_HANDS:
            raise UsageError(f"a match has 1 to {MAX_HANDS:,} hands, not {self.hands}")
        deepest = MAX_STACK // self.stakes.unit
        if not 1 <= self.stack <= deepest:
            raise UsageError(f"a stack is 1 to {deepest:,} big blinds, not {self.stack:g}")

    @property
    def seats(self) -> int:
        return len(self.entrants)

    def runs(self) -> list[range]:
        """The deals of each run. They depend on the match alone, and so does its result."""
        most = min(self.hands // SHORTEST_RUN, max(USUAL_RUNS, self.hands // LONG_RUN))
        # A power of two, which most numbers of cores divide.
        runs = 1 << max(most.bit_length() - 1, 0)
        deals = ceil(self.hands / self.seats)
        return [range(*ends) for ends in pairwise(deals * run // runs for run in range(runs + 1))]
