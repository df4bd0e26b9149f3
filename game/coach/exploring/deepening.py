"""Solves a spot further, one short job at a time, so that a screen can follow and stop it."""

from collections.abc import Iterator
from functools import partial
from math import log

from game.play.background import Background, Lane
from game.play.job import Job
from game.strategy.postflop import Solution, Spot, refine

CLOSE_ENOUGH = 0.0004
"""Of the pot. The solver's own trembling keeps it from coming much nearer."""
_USUAL_TARGET = 0.002
_MOST_STEPS = 80

_under_way: dict[object, Iterator[Solution]] = {}
"""In the thinking process: the one spot being refined, by its key."""


class Deepening:
    """Aims at the usual target, or at half the distance so far if that is less."""

    def __init__(self, background: Background, spot: Spot, distance: float) -> None:
        self.spot, self.target = spot, min(_USUAL_TARGET, distance / 2)
        self.share = 0.0
        self.done = False
        self.better: Solution | None = None
        """The best answer yet, once there is one that beats the distance at the start."""
        self._background, self._to_beat = background, distance
        self._distances: list[float] = []
        self.job = Job(background, Lane.COACH, partial(_step, spot))

    def poll(self) -> bool:
        """True when a step has ended."""
        if not self.job.poll():
            return False
        if solution := self.job.value:
            self._note(solution)
        self.done = not solution or self.share >= 1
        if not self.done:
            self.job = Job(self._background, Lane.COACH, partial(_step, self.spot))
        return True

    def stop(self) -> None:
        """Also once it is `done`, to free the solver's memory."""
        self.job.cancel()
        Job(self._background, Lane.COACH, _forget)

    def _note(self, solution: Solution) -> None:
        self._distances.append(solution.distance)
        first, now = self._distances[0], solution.distance
        # The distance falls by about the same factor in equal times.
        share = 1 if min(first, now) <= self.target else log(first / now) / log(first / self.target)
        self.share = max(self.share, share, len(self._distances) / _MOST_STEPS)
        if now < self._to_beat:
            self.better, self._to_beat = solution, now


def _step(spot: Spot) -> Solution:
    # Taken out while it runs, since a generator that was cancelled cannot go on.
    better = _under_way.pop(spot.key, None) or refine(spot)
    solution = next(better)
    _under_way[spot.key] = better
    return solution


def _forget() -> None:
    _under_way.clear()
