"""Grades stored hands in the background, a decision at a time, and keeps the verdicts."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.coach.review import Verdict, decisions, verdict_at, worst
from game.coach.saved import VERSION, verdicts_from_json, verdicts_to_json
from game.errors import FifthStreetError
from game.play.background import Lane
from game.records.filters import Filter
from game.records.record import HandRecord
from game.records.store import History
from game.ui.study.job import Job

if TYPE_CHECKING:  # The coach's process imports this module, and has no use for pygame.
    from game.ui.services import Services

EVERY_HAND = 10**9
_CATCH_UP = 50
"""The most hands that one `wake` takes on, so that a long backlog cannot keep a core busy."""
_EAGER_DEPTH = 6


class Graded(NamedTuple):
    identity: int
    grade: int | None
    loss_bb: float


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

    def __init__(self, services: Services, chosen: Filter, *, eager: bool = False) -> None:
        self._services = services
        self._history: History = services.store.history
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
        self.take(self._history.ungraded(self._chosen, VERSION, _CATCH_UP))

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
            task = partial(verdict_at, work.record, work.unasked.popleft(), self._services.cast)
            work.jobs.append(Job(self._services.background, Lane.COACH, task))

    def _start(self, identity: int) -> None:
        try:
            record = self._history.record(identity)
        except FifthStreetError:
            self._failed.add(identity)
            return
        seat = record.hero
        if self._chosen.player in record.setup.names:
            seat = record.setup.names.index(self._chosen.player)
        if seat is not None:
            self._started.append(_Work(identity, record, seat, deque(turns(record, seat)), []))

    def _keep(self, work: _Work) -> list[Graded]:
        verdicts = [job.value for job in work.jobs if job.value]
        if len(verdicts) < len(work.jobs):
            self._failed.add(work.identity)
            return []
        return [keep_verdicts(self._history, work.identity, work.seat, verdicts)]


def turns(record: HandRecord, seat: int) -> list[int]:
    """The places among a hand's actions of the seat's decisions that can be graded."""
    return [len(view.history) for view, _ in decisions(record, seat)]


def kept_verdicts(history: History, identity: int, seat: int) -> tuple[Verdict, ...] | None:
    detail = history.grades(identity, seat, VERSION)
    return None if detail is None else verdicts_from_json(detail)


def keep_verdicts(
    history: History, identity: int, seat: int, verdicts: Iterable[Verdict]
) -> Graded:
    verdicts = tuple(verdicts)
    grade, loss = worst(verdicts), sum(verdict.loss_bb for verdict in verdicts)
    severity = grade.severity if grade else None
    history.put_grades(identity, seat, VERSION, severity, loss, verdicts_to_json(verdicts))
    return Graded(identity, severity, loss)


def _finished(work: _Work) -> bool:
    return not work.unasked and all(job.done for job in work.jobs)
