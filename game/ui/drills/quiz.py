"""A run of one drill's questions: the one being asked, the next, and the score."""

import secrets
from collections import deque
from collections.abc import Iterable
from functools import partial

from game.coach.drills import Drill, Question, mistake_question, question
from game.coach.mistakes import Mistake, solve
from game.errors import FifthStreetError
from game.play.background import Lane
from game.play.job import Job
from game.records.playlist import Entry
from game.ui.drills.scores import Score, Scores
from game.ui.shell.services import Services


class Quiz:
    """The next question is made while the player reads the answer to this one."""

    def __init__(self, services: Services, drill: Drill, mistakes: Iterable[Mistake] = ()) -> None:
        self.drill = drill
        self.mistakes = deque(mistakes)
        """The mistakes still to be put right. One that is missed again goes to the back."""
        self.question: Question | None = None
        self.origin: Entry | None = None
        """The hand that a mistake comes from, and where in it."""
        self.chosen: int | None = None
        self.error = ""
        self.sitting = Score()
        self.scores = services.recall(Scores)
        self._services = services
        self._next: tuple[Job[Question], Entry | None] | None = None
        self._prepare()

    @property
    def finished(self) -> bool:
        return self.question is None and self._next is None

    @property
    def right(self) -> bool:
        return self.question is not None and self.chosen in self.question.right

    def update(self) -> bool:
        """True when a new question has come up, or the last has gone."""
        if self.question or not self._next:
            return False
        job, self.origin = self._next
        if not job.poll():
            return False
        self.question, self.error, self._next = job.value, job.error, None
        if job.error and self.mistakes:
            self.mistakes.popleft()
            self._prepare()
        return True

    def answer(self, option: int) -> None:
        if self.question is None or self.chosen is not None:
            return
        self.chosen = option
        self.sitting = self.sitting.after(right=self.right)
        self.scores = self.scores.after(self.drill, right=self.right)
        self._services.remember(self.scores)
        if self.mistakes and self.right:
            solve(self._services.store, self.mistakes.popleft())
        else:
            self.mistakes.rotate(-1)
        self._prepare()

    def advance(self) -> None:
        if self.chosen is not None:
            self.question = self.chosen = None

    def close(self) -> None:
        if self._next:
            self._next[0].cancel()

    def _prepare(self) -> None:
        cast, start = self._services.cast, partial(Job, self._services.background, Lane.COACH)
        if self.drill is not Drill.MISTAKES:
            self._next = start(partial(question, self.drill, secrets.randbits(62), cast)), None
        while self.mistakes and not self._next:
            identity, move = self.mistakes[0]
            try:
                record = self._services.store.history.record(identity)
            except FifthStreetError:
                self.mistakes.popleft()
            else:
                self._next = (
                    start(partial(mistake_question, record, move, cast)),
                    Entry(record, identity, move),
                )
