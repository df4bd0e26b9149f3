"""One decision on many flops, solved a flop at a time and summed up by kind of board."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from game.coach.exploring.answer import answer
from game.coach.exploring.flops import weighted_flops
from game.coach.exploring.study import Study
from game.coach.training.scenario import Texture
from game.coach.training.textures import has_texture
from game.play.background import Background, Lane
from game.play.bot import Cast
from game.play.job import Job
from game.rules.actions import FLOP
from game.rules.cards import Cards


class Finding(NamedTuple):
    """Of the player to act, on one flop or on several together."""

    weight: float
    """In proportion to how often the decision comes up there."""
    mix: tuple[float, ...]
    equity: float
    value: float


class Report:
    """For a turn on the flop. Locks are left out, as each belongs to one board."""

    def __init__(
        self, background: Background, cast: Cast, study: Study, at: int, count: int
    ) -> None:
        self.found: dict[Cards, Finding] = {}
        self.error = ""
        """Why the last flop that could not be solved was passed over."""
        self._waiting = deque(weighted_flops(count).items())
        self.total = len(self._waiting)
        self._background = background
        self._work = partial(_finding, cast, replace(study, deep={}, locks=()), at)
        self._job: Job[Finding] | None = None
        self.go_on()

    @property
    def done(self) -> int:
        return self.total - len(self._waiting)

    @property
    def running(self) -> bool:
        return self._job is not None

    def go_on(self) -> None:
        if self._waiting and not self._job:
            self._job = Job(self._background, Lane.COACH, partial(self._work, *self._waiting[0]))

    def stop(self) -> None:
        """What has been found stays."""
        if self._job:
            self._job.cancel()
        self._job = None

    def poll(self) -> bool:
        """True when a flop is done."""
        if not (job := self._job) or not job.poll():
            return False
        flop, _ = self._waiting.popleft()
        if job.value:
            self.found[flop] = job.value
        self._job, self.error = None, job.error or self.error
        self.go_on()
        return True

    def flops(self, kind: Texture | None) -> list[Cards]:
        """Those solved so far, of a kind or of any."""
        return [flop for flop in self.found if kind is None or has_texture(flop, kind)]

    def summary(self, kind: Texture | None) -> Finding | None:
        findings = [self.found[flop] for flop in self.flops(kind)]
        return _mean(findings) if findings else None


def _finding(cast: Cast, study: Study, at: int, flop: Cards, share: float) -> Finding:
    found = answer(study.with_cards(FLOP, flop), at, cast)
    # A flop comes up less often if it blocks the ranges, or if they seldom take this line on it.
    weight = share * prod(float(side.weights.sum()) for side in found.sides)
    return Finding(weight, tuple(found.mix.tolist()), found.actor.equity, found.actor.value or 0)


def _mean(findings: Sequence[Finding]) -> Finding:
    weights = [each.weight for each in findings]
    figures = [(*each.mix, each.equity, each.value) for each in findings]
    *mix, equity, value = np.average(figures, axis=0, weights=weights).tolist()
    return Finding(sum(weights), tuple(mix), equity, value)
