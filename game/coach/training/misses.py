"""Missed spots, each of which returns after growing gaps until it has been played right."""

from dataclasses import dataclass, replace

from game.coach.kept import keep_table, kept_table
from game.coach.training.table import Case
from game.records.store import Store

GAPS = (5, 15, 40, 100)
"""Counted in the exercise's decisions, so that neither a holiday nor the clock makes a backlog."""
MOST = 200
_KEY = "missed spots"


@dataclass(frozen=True, slots=True)
class Miss:
    exercise: str
    case: Case
    due: int
    """It returns once the exercise has asked this many decisions."""
    passes: int = 0
    """How many times running it has since been played right."""

    @property
    def name(self) -> str:
        return f"{self.case.table.position} {self.case.hole} {self.case.board} {self.case.line}"


def misses(store: Store) -> list[Miss]:
    """The oldest first."""
    return [miss for miss in kept_table(store, _KEY, Miss).values() if miss.passes >= 0]


def add_miss(store: Store, exercise: str, case: Case, asked: int) -> None:
    _keep(store, [*misses(store), Miss(exercise, case, asked + GAPS[0])][-MOST:])


def count_return(store: Store, miss: Miss, asked: int, *, right: bool) -> None:
    """Another miss starts it over, and a pass after the longest gap ends it."""
    passes = miss.passes + 1 if right else 0
    again = [replace(miss, due=asked + gap, passes=passes) for gap in GAPS[passes : passes + 1]]
    _keep(store, [*(each for each in misses(store) if each.name != miss.name), *again])


def forget_miss(store: Store, miss: Miss) -> None:
    _keep(store, [each for each in misses(store) if each.name != miss.name])


def _keep(store: Store, kept: list[Miss]) -> None:
    keep_table(store, _KEY, {miss.name: miss for miss in kept})
