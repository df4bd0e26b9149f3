"""The hands of a filter that have no grades yet."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.coach.grades.batch import WORTH_A_POOL, grade_stored
from game.coach.grades.gradebook import Gradebook, Graded
from game.coach.grades.grader import Grader
from game.play.background import Background, Lane
from game.play.job import Job
from game.records.filters import Filter


class Backlog:
    """Grades only the hands that are asked for, until the player asks for them all."""

    def __init__(
        self, gradebook: Gradebook, background: Background, chosen: Filter, order: str = "pot"
    ) -> None:
        self._gradebook, self._background = gradebook, background
        self.chosen = replace(chosen, grade=None)
        self.ungraded: dict[int, None] = {}
        """Ids. Biggest pot first is the usual order: that is where the costly errors are."""
        self.total = 0
        """How many hands the player asked to have graded; 0 when that is not going on."""
        self._grader = Grader(gradebook, background, self.chosen)
        find = partial(gradebook.ungraded, self.chosen, order=order)
        self._search: Job[list[int]] = Job(background, Lane.FILES, find)
        self._pool: Job[None] | None = None
        self._from_pool: deque[Graded] = deque()
        self._graded: list[Graded] = []

    @property
    def known(self) -> bool:
        return self._search.done

    @property
    def busy(self) -> bool:
        return not self.known or self.left > 0

    @property
    def left(self) -> int:
        return max(len(self.ungraded), 1) if self._pool else self._grader.left

    @property
    def share(self) -> float:
        return 1 - self.left / self.total if self.total else 0

    def update(self) -> bool:
        found, left = self._search.poll(), self.left
        if found:
            self.ungraded = dict.fromkeys(self._search.value or ())
        if self._pool and self._pool.poll():
            self._pool = None
        pooled = [self._from_pool.popleft() for _ in range(len(self._from_pool))]
        for graded in (*pooled, *self._grader.update()):
            self.ungraded.pop(graded.identity, None)
            self._graded.append(graded)
        if not self.left:
            self.total = 0
        return found or bool(pooled) or left != self.left

    def take_graded(self) -> list[Graded]:
        graded, self._graded = self._graded, []
        return graded

    def grade(self, identities: Iterable[int]) -> None:
        if not self.total:
            self._grader.take(identity for identity in identities if identity in self.ungraded)

    def grade_all(self) -> None:
        self.stop()
        if len(self.ungraded) < WORTH_A_POOL:
            self._grader.take(self.ungraded)
        else:
            hands, done = list(self.ungraded), self._from_pool.append
            work = partial(grade_stored, self._gradebook, self.chosen, hands, done)
            self._pool = Job.with_progress(self._background, work, Lane.GRADING)
        self.total = self.left

    def stop(self) -> None:
        self._grader.stop()
        if self._pool:
            self._pool.cancel()
        self._pool, self.total = None, 0

    def close(self) -> None:
        self._search.cancel()
        self.stop()
