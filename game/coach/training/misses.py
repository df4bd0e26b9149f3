"""Missed spots, each of which returns after growing gaps until it has been played right."""

from dataclasses import dataclass, replace

from game.coach.training.table import Case
from game.records.store import Shelf, Store

GAPS = (5, 15, 40, 100)
"""Counted in the exercise's decisions, so that neither a holiday nor the clock makes a backlog."""
MOST = 200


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


_MISSES = Shelf("missed spots", Miss)


def misses(store: Store) -> list[Miss]:
    """The oldest first."""
    return [miss for miss in _MISSES.read(store).values() if miss.passes >= 0]


def add_miss(store: Store, exercise: str, case: Case, asked: int) -> None:
    _keep(store, Miss(exercise, case, asked + GAPS[0]))


def count_return(store: Store, miss: Miss, asked: int, *, right: bool) -> None:
    """Another miss starts it over, and a pass after the longest gap ends it."""
    passes = miss.passes + 1 if right else 0
    if passes < len(GAPS):
        _keep(store, replace(miss, due=asked + GAPS[passes], passes=passes))
    else:
        forget_miss(store, miss)


def forget_miss(store: Store, miss: Miss) -> None:
    _MISSES.remove(store, miss.name)


def _keep(store: Store, miss: Miss) -> None:
    def as_latest(old: dict[str, Miss]) -> dict[str, Miss]:
        others = [(name, each) for name, each in old.items() if name != miss.name]
        return dict([*others, (miss.name, miss)][-MOST:])

    _MISSES.change(store, as_latest)
