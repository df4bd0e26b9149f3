"""A place in a study, and the background work that keeps its answer up to date."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.coach.exploring.answer import Answer, answer
from game.coach.exploring.deepening import Deepening
from game.coach.exploring.study import Study
from game.play.background import Background, Lane
from game.play.bot import Cast
from game.play.job import Job
from game.rules.actions import Action
from game.rules.view import SeatView

_UNDO_STEPS = 30


class Walk:
    def __init__(self, background: Background, cast: Cast, study: Study, at: int = 0) -> None:
        self.study, self.at, self.cast = study, at, cast
        self.answer: Answer | None = None
        """While `busy`, that of the last turn."""
        self.error = ""
        self.deepening: Deepening | None = None
        """It goes on while the player moves about."""
        self.refusal = ""
        """Why the spot could not be solved deeper."""
        self.in_vain = False
        """Solving deeper ended before it had beaten the answer."""
        self._background = background
        self._answering: Job[Answer] | None = None
        self._preparing: Job[Study] | None = None
        self._before: deque[tuple[Study, int]] = deque(maxlen=_UNDO_STEPS)
        self.go(at)

    @property
    def view(self) -> SeatView:
        return self.study.turns[self.at]

    @property
    def busy(self) -> bool:
        return bool(self._answering or self._preparing)

    @property
    def ready(self) -> Answer | None:
        """The answer, if it is this turn's."""
        return None if self.busy else self.answer

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def go(self, at: int) -> None:
        self._drop_jobs()
        study = self.study
        self.at, self.error, self.refusal = min(max(at, study.first), study.last), "", ""
        self.in_vain = False
        if not study.lacks_cards(self.at):
            work = partial(answer, study, self.at, self.cast)
            self._answering = Job(self._background, Lane.COACH, work)
        else:
            self.answer = None

    def choose(self, action: Action) -> None:
        self.change(self.study.after(self.at, action), self.at + 1)

    def change(self, study: Study, at: int | None = None) -> None:
        """The place stays, unless another is given or the study starts afresh."""
        if at is None and study.setup is not self.study.setup:
            at = study.first
        if study is not self.study:
            self._before.append((self.study, self.at))
        self.study = study
        self.go(self.at if at is None else at)

    def prepare(self, make: Callable[[], Study]) -> None:
        """Changes to the last turn of a study that takes thought. `make` must pickle."""
        self.close()
        self._preparing = Job(self._background, Lane.COACH, make)

    def undo(self) -> None:
        if self._before:
            self.study, at = self._before.pop()
            self.go(at)

    def deepen(self) -> None:
        if self.ready and (solved := self.ready.solved) and not self.deepening:
            self.deepening = Deepening(self._background, solved.spot, solved.distance)

    def stop_deepening(self) -> None:
        """The best answer so far stays."""
        if deepening := self.deepening:
            self.deepening = None
            deepening.stop()
            self.in_vain = not deepening.better
            if deepening.better:
                self.study = self.study.with_deep(deepening.spot.key, deepening.better)
                self.go(self.at)

    def update(self) -> bool:
        """True if anything has changed."""
        return self._poll_study() | self._poll_deepening() | self._poll_answer()

    def close(self) -> None:
        self.stop_deepening()
        self._drop_jobs()

    def _drop_jobs(self) -> None:
        for job in (self._answering, self._preparing):
            if job:
                job.cancel()
        self._answering = self._preparing = None

    def _poll_study(self) -> bool:
        if not (job := self._preparing) or not job.poll():
            return False
        self._preparing = None
        if job.value:
            self.change(job.value, job.value.last)
        else:
            self.answer, self.error = None, job.error
        return True

    def _poll_answer(self) -> bool:
        if not (job := self._answering) or not job.poll():
            return False
        self._answering, self.answer, self.error = None, job.value, job.error
        return True

    def _poll_deepening(self) -> bool:
        if not (deepening := self.deepening) or not deepening.poll():
            return False
        if deepening.done:
            self.stop_deepening()
            self.refusal = deepening.job.error
        return True
