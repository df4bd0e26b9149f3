"""One opponent's record, and how far it shows them to lean away from sound play."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import exp, lgamma
from typing import NamedTuple

from bots.learning.habits import Habit
from bots.shares import clamp, log_odds, shifted

MEMORY = 250
"""Chances. Older ones fade, so a player who changes gear is followed."""

# The prior has two kinds of player. Its weights are in chances already seen.
_ORDINARY_WEIGHT = 40.0
_ODD_WEIGHT = 1.5
_ODDS_OF_ORDINARY = 6.0
_SURE = 30.0
_RARE = 0.002


class Sighting(NamedTuple):
    """One chance to show a habit."""

    habit: Habit
    shown: bool
    usual: float
    """How often a sound player would have."""


@dataclass(frozen=True, slots=True)
class Read:
    hands: int = 0
    counts: Mapping[Habit, tuple[float, float, float]] = field(default_factory=dict, hash=False)
    """For each habit: chances, times shown, and times that a sound player would have."""
    _leans: dict[Habit, float] = field(default_factory=dict, compare=False)

    def __deepcopy__(self, _: object) -> "Read":
        """It never changes, and copying a table's reads would cost the window a frame."""
        return self

    def after(self, sightings: Iterable[Sighting]) -> "Read":
        counts = dict(self.counts)
        for habit, shown, usual in sightings:
            for general in _generalisations(habit):
                chances, times, expected = counts.get(general, (0.0, 0.0, 0.0))
                kept = 1.0 if chances < MEMORY else 1 - 1 / MEMORY
                counts[general] = (
                    chances * kept + 1,
                    times * kept + shown,
                    expected * kept + usual,
                )
        return Read(self.hands + 1, counts)

    def lean(self, habit: Habit) -> float:
        """The log odds by which this player shows a habit more than a sound one does."""
        if habit not in self._leans:
            lean = self.lean(habit[:-1]) if len(habit) > 1 else 0.0
            counts = self.counts.get(habit)
            self._leans[habit] = _refined(lean, *counts) if counts else lean
        return self._leans[habit]


@cache
def _generalisations(habit: Habit) -> tuple[Habit, ...]:
    return tuple(habit[:detail] for detail in range(1, len(habit) + 1))


@lru_cache(maxsize=1024)
def _refined(lean: float, chances: float, times: float, expected: float) -> float:
    """A lean in general, corrected by the record of a more particular case."""
    usual = log_odds(expected / chances)
    prior = clamp(shifted(expected / chances, lean), _RARE, 1 - _RARE)
    return log_odds(_estimate(chances, times, prior)) - usual


def _estimate(chances: float, times: float, prior: float) -> float:
    """The mean of the posterior. Small departures are doubted, and glaring ones believed fast."""
    ordinary, odd = (
        (times + weight * prior) / (chances + weight) for weight in (_ORDINARY_WEIGHT, _ODD_WEIGHT)
    )
    evidence = _fit(chances, times, prior, _ORDINARY_WEIGHT) - _fit(
        chances, times, prior, _ODD_WEIGHT
    )
    return ordinary + (odd - ordinary) / (1 + _ODDS_OF_ORDINARY * exp(min(evidence, _SURE)))


def _fit(chances: float, times: float, prior: float, weight: float) -> float:
    """The log likelihood of a record under a beta prior."""
    yes, no = weight * prior, weight * (1 - prior)
    return _log_beta(yes + times, no + max(chances - times, 0)) - _log_beta(yes, no)


def _log_beta(first: float, second: float) -> float:
    return lgamma(first) + lgamma(second) - lgamma(first + second)
