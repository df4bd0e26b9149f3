"""A sitting at the trainer: the decision in hand, and the spots being solved to follow it."""

import secrets
from collections import deque
from functools import partial

from game.coach.advice.advice import Advice, advise
from game.coach.advice.choices import Choice
from game.coach.advice.scale import Grade
from game.coach.grades.review import Verdict, judge
from game.coach.training.dealing import Deal
from game.coach.training.playing import Sequel, play_on
from game.coach.training.programmes import Programme, Task
from game.play.background import Background, Lane
from game.play.job import Job
from game.rules.actions import Action, Kind

AHEAD = 3
"""Spots kept in hand, so that a slow solve borrows from the quick ones around it."""


class Sitting:
    def __init__(self, programme: Programme, background: Background) -> None:
        self.programme = programme
        self.task: Task | None = None
        self.deal: Deal | None = None
        """None between spots."""
        self.verdict: Verdict | None = None
        self.verdicts: list[Verdict] = []
        self.error = ""
        self._background = background
        self._coming: deque[tuple[Task, Job[Deal]]] = deque()
        self._sequel: Job[Sequel] | None = None
        self._settling: tuple[Action, Job[Advice]] | None = None
        self._played_on = self._closed = False
        self._fill()

    @property
    def finished(self) -> bool:
        return self.deal is None and not self._coming

    @property
    def settling(self) -> bool:
        """The player has moved, and the grade is still being made sure of."""
        return self._settling is not None

    @property
    def is_last(self) -> bool:
        return not self._coming

    @property
    def can_play_on(self) -> bool:
        verdict = self.verdict
        stays = verdict is not None and verdict.move.kind is not Kind.FOLD
        return self.programme.plays_on and stays and not self._played_on

    def update(self) -> bool:
        """True when a new spot has come up, or the last has gone."""
        if not self._settling:
            self._fill()
        if self.deal is not None:
            # The rest of this hand may never be wanted, so the spots to come go first.
            if not self._solving:
                self._start_sequel()
            return False
        ready = [(task, job) for task, job in self._coming if not job.running]
        if not ready:
            return False
        last = self.task and self.task.flop
        fresh = (each for each in ready if each[0].flop is None or each[0].flop != last)
        task, job = next(fresh, ready[0])
        self._coming.remove((task, job))
        job.poll()
        self.task, self.deal = task, job.value
        if self.deal is None and not self.programme.drop(task):
            self.error = job.error
            self.close()
        else:
            self._fill()
        return True

    def answer(self, choice: Choice) -> None:
        """What looks like a mistake is put to the coach again, who may solve further, as it does
        for a review. The verdict then comes with `settle`."""
        if self.deal is None or self.verdict or self._settling:
            return
        advice, action = self.deal.advice, choice.action
        if advice.view.board and judge(advice, action).grade.severity >= Grade.MISTAKE.severity:
            work = partial(advise, advice.view, self.programme.cast, self.deal.characters, action)
            self._settling = action, Job(self._background, Lane.COACH, work)
        else:
            self._grade(action)

    def settle(self) -> bool:
        """True when a verdict that was waited for has come."""
        if not (self._settling and self.deal and self._settling[1].poll()):
            return False
        (action, job), self._settling = self._settling, None
        self.deal = self.deal._replace(advice=job.value or self.deal.advice)
        self._grade(action)
        return True

    def sequel(self) -> Sequel | None:
        """What follows the player's move, once it has been worked out. Ask until it comes."""
        self._start_sequel()
        job = self._sequel
        if job is None or not job.poll():
            return None
        self._played_on, self._sequel = True, None
        self.error = job.error
        return job.value

    def take_up(self, deal: Deal) -> None:
        """A later decision in the same hand."""
        self.deal, self.verdict, self._played_on = deal, None, False
        self.task = self.task and self.task._replace(miss=None)

    def next_spot(self) -> None:
        self._drop_sequel()
        self.deal, self.verdict, self.error, self._played_on = None, None, "", False

    def close(self) -> None:
        self._closed = True
        if self._settling:  # Walking away does not take an answer back.
            (action, job), self._settling = self._settling, None
            job.cancel()
            self._grade(action)
        self._drop_sequel()
        while self._coming:
            self._coming.pop()[1].cancel()

    @property
    def _solving(self) -> bool:
        return any(job.running for _, job in self._coming)

    def _grade(self, action: Action) -> None:
        if self.task and self.deal:
            self.verdict = judge(self.deal.advice, action)
            self.verdicts.append(self.verdict)
            self.programme.record(self.task, self.deal, self.verdict)
            self._fill()

    def _fill(self) -> None:
        """One at a time, so that each is chosen knowing whether the player is about to wait."""
        unanswered = self.deal is not None and self.verdict is None
        while (ready := len(self._coming)) < AHEAD and not (self._solving or self._closed):
            task = self.programme.next_task(ready + unanswered, hurry=ready < AHEAD - 1)
            if task is None:
                return
            # No bot thinks meanwhile, and this leaves the coach's lane to the hand in play.
            self._coming.append((task, Job(self._background, Lane.BOTS, task.work)))

    def _start_sequel(self) -> None:
        if self.can_play_on and self.deal and self.verdict and not self._sequel:
            move, cast = self.verdict.move.action, self.programme.cast
            work = partial(play_on, self.deal, move, secrets.randbits(62), cast)
            self._sequel = Job(self._background, Lane.COACH, work)

    def _drop_sequel(self) -> None:
        if self._sequel:
            self._sequel.cancel()
        self._sequel = None
