"""Grades stored hands in the background, a decision at a time, and keeps the verdicts."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.coach.gradebook import Gradebook, Graded
from game.coach.review import Verdict, decisions, verdict_at
from game.errors import FifthStreetError
from game.play.background import Background, Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.record import HandRecord

_CATCH_UP = 50
"""The most hands that one `wake` takes on, so that a long backlog cannot keep a core busy."""
_EAGER_DEPTH = 6


class _Work(NamedTuple):
    identity: int
    record: HandRecord
    seat: int
    unasked: deque[int]
    jobs: list[Job[Verdict]]


class Grader:
    """Keeps one decision in the coach's lane, so live advice never queues behind a backlog.

    An `eager` grader, for when nobody is playing, keeps several there.
    """

    def __init__(
        self, gradebook: Gradebook, background: Background, chosen: Filter, *, eager: bool = False
    ) -> None:
        self._gradebook, self._background = gradebook, background
        self._chosen = chosen
        self._depth = _EAGER_DEPTH if eager else 1
        self._waiting: deque[int] = deque()
        self._started: deque[_Work] = deque()
        self._failed: set[int] = set()

    @property
    def left(self) -> int:
        """The hands still to be graded."""
        return len(self._waiting) + len(self._started)

    def wake(self) -> None:
        """Takes on the filter's newest hands that have no grades yet."""
        self.take(self._gradebook.ungraded(self._chosen, _CATCH_UP))

    def take(self, identities: Iterable[int]) -> None:
        """These hands replace any that were waiting."""
        known = self._failed | {work.identity for work in self._started}
        self._waiting = deque(identity for identity in identities if identity not in known)

    def update(self) -> list[Graded]:
        """Returns the hands that have just been graded."""
        busy = 0
        for work in self._started:
            for job in work.jobs:
                job.poll()
                busy += not job.done
        graded = []
        while self._started and _finished(self._started[0]):
            graded += self._keep(self._started.popleft())
        for _ in range(self._depth - busy):
            self._ask()
        return graded

    def stop(self) -> None:
        self._waiting.clear()
        while self._started:
            for job in self._started.pop().jobs:
                job.cancel()

    def _ask(self) -> None:
        if self._waiting and not (self._started and self._started[-1].unasked):
            self._start(self._waiting.popleft())
        if self._started and (work := self._started[-1]).unasked:
            task = partial(verdict_at, work.record, work.unasked.popleft(), self._gradebook.cast)
            work.jobs.append(Job(self._background, Lane.COACH, task))

    def _start(self, identity: int) -> None:
        try:
            record = self._gradebook.history.record(identity)
        except FifthStreetError:
            self._failed.add(identity)
            return
        seat = record.hero
        if self._chosen.player in record.setup.names:
            seat = record.setup.names.index(self._chosen.player)
        if seat is not None:
            turns = deque(len(view.history) for view, _ in decisions(record, seat))
            self._started.append(_Work(identity, record, seat, turns, []))

    def _keep(self, work: _Work) -> list[Graded]:
        verdicts = [job.value for job in work.jobs if job.value]
        if len(verdicts) < len(work.jobs):
            self._failed.add(work.identity)
            return []
        return [self._gradebook.keep(work.identity, work.seat, verdicts)]


def _finished(work: _Work) -> bool:
    return not work.unasked and all(job.done for job in work.jobs)
