"""A run of one drill's questions: the one being asked, the next, and the score."""

import secrets
from functools import partial

from game.coach.drills import Drill, Question, question
from game.coach.drills.scores import Score, count_answer, scores
from game.play.background import Lane
from game.play.job import Job
from game.ui.shell.services import Services


class Quiz:
    """The next question is made while the player reads the answer to this one."""

    def __init__(self, services: Services, drill: Drill) -> None:
        self.drill = drill
        self.question: Question | None = None
        self.chosen: int | None = None
        self.error = ""
        self.sitting = Score()
        self.kept = scores(services.store).get(drill, Score())
        self._services = services
        self._next = self._prepare()

    @property
    def right(self) -> bool:
        return self.question is not None and self.chosen in self.question.right

    def update(self) -> bool:
        """True when a new question has come up."""
        if self.question or not self._next.poll():
            return False
        self.question, self.error = self._next.value, self._next.error
        return True

    def answer(self, option: int) -> None:
        if self.question is None or self.chosen is not None:
            return
        self.chosen = option
        self.sitting = self.sitting.after(right=self.right)
        self.kept = count_answer(self._services.store, self.drill.value, right=self.right)
        self._next = self._prepare()

    def advance(self) -> None:
        if self.chosen is not None:
            self.question = self.chosen = None

    def close(self) -> None:
        self._next.cancel()

    def _prepare(self) -> Job[Question]:
        work = partial(question, self.drill, secrets.randbits(62))
        return Job(self._services.background, Lane.COACH, work)
