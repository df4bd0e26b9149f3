"""The hands of a filter that have no grades yet."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.coach.gradebook import Gradebook, Graded
from game.coach.grader import Grader
from game.play.background import Background, Lane
from game.play.job import Job
from game.records.filters import Filter


class Backlog:
    """Grades only the hands that are asked for, until the player asks for them all."""

    def __init__(self, gradebook: Gradebook, background: Background, chosen: Filter) -> None:
        chosen = replace(chosen, grade=None)
        self.ungraded: dict[int, None] = {}
        """Ids, newest first."""
        self.total = 0
        """How many hands the player asked to have graded; 0 when that is not going on."""
        self._grader = Grader(gradebook, background, chosen, eager=True)
        find = partial(gradebook.ungraded, chosen)
        self._search: Job[list[int]] = Job(background, Lane.FILES, find)
        self._graded: list[Graded] = []

    @property
    def known(self) -> bool:
        return self._search.done

    @property
    def busy(self) -> bool:
        return not self.known or self._grader.left > 0

    @property
    def left(self) -> int:
        return self._grader.left

    @property
    def share(self) -> float:
        return 1 - self._grader.left / self.total if self.total else 0

    def update(self) -> bool:
        found = self._search.poll()
        if found:
            self.ungraded = dict.fromkeys(self._search.value or ())
        left = self._grader.left
        for graded in self._grader.update():
            self.ungraded.pop(graded.identity, None)
            self._graded.append(graded)
        if not self._grader.left:
            self.total = 0
        return found or left != self._grader.left

    def take_graded(self) -> list[Graded]:
        graded, self._graded = self._graded, []
        return graded

    def grade(self, identities: Iterable[int]) -> None:
        if not self.total:
            self._grader.take(identity for identity in identities if identity in self.ungraded)

    def grade_all(self) -> None:
        self._grader.take(self.ungraded)
        self.total = self._grader.left

    def stop(self) -> None:
        self._grader.stop()
        self.total = 0

    def close(self) -> None:
        self._search.cancel()
        self.stop()
