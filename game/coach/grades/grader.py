"""Grades stored hands one at a time in the coach's lane, whose solves it shares."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.coach.grades.gradebook import Gradebook, Graded
from game.coach.grades.review import Verdict, review_hand
from game.play.background import Background, Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.record import HandRecord

_CATCH_UP = 50
"""The most hands that one `wake` takes on, so that a long backlog cannot keep a core busy."""


class _Work(NamedTuple):
    identity: int
    seat: int
    record: HandRecord
    job: Job[tuple[Verdict, ...]]


class Grader:
    def __init__(self, gradebook: Gradebook, background: Background, chosen: Filter) -> None:
        self._gradebook, self._background, self._chosen = gradebook, background, chosen
        self._waiting: deque[int] = deque()
        self._work: _Work | None = None
        self._failed: set[int] = set()

    @property
    def left(self) -> int:
        """The hands still to be graded."""
        return len(self._waiting) + bool(self._work)

    def wake(self) -> None:
        """Takes on the filter's newest hands that have no grades yet."""
        self.take(self._gradebook.ungraded(self._chosen, _CATCH_UP))

    def take(self, identities: Iterable[int]) -> None:
        """These hands replace any that were waiting."""
        known = self._failed | ({self._work.identity} if self._work else set())
        self._waiting = deque(identity for identity in identities if identity not in known)

    def update(self) -> list[Graded]:
        """Returns the hands that have just been graded."""
        graded = []
        if self._work and self._work.job.poll():
            (identity, seat, record, job), self._work = self._work, None
            if job.value is None:
                self._failed.add(identity)
            else:
                graded.append(self._gradebook.keep(identity, seat, job.value, record))
        if self._waiting and not self._work:
            self._start(self._waiting.popleft())
        return graded

    def make_way(self) -> None:
        """Frees the lane for live advice. The hand is taken up again, with the solves it has."""
        if self._work and self._work.job.running:
            self._work.job.cancel()
            self._waiting.appendleft(self._work.identity)
            self._work = None

    def stop(self) -> None:
        if self._work:
            self._work.job.cancel()
        self._work = None
        self._waiting.clear()

    def _start(self, identity: int) -> None:
        if found := self._gradebook.to_grade(identity, self._chosen):
            record, seat = found
            review = partial(review_hand, record, seat, self._gradebook.cast)
            job = Job(self._background, Lane.COACH, review)
            self._work = _Work(identity, seat, record, job)
        else:
            self._failed.add(identity)
