"""A learner's way through one lesson: the step, the hand, and what is said to an answer."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.coach.course.lessons import Deal, Lesson, Step, Task
from game.rules import hand as engine
from game.rules.actions import Action, Kind
from game.rules.hand import Hand


class Miss(Enum):
    WRONG = auto()
    FINE = auto()
    """Sound, but not what the lesson goes on from."""
    SIZE = auto()


class Remark(NamedTuple):
    miss: Miss
    text: str = ""


class Walk:
    """It opens at `index`, by taking the steps before it with the `bets` that the learner chose."""

    deal: Deal
    hand: Hand

    def __init__(
        self, lesson: Lesson, learner: str, index: int = 0, bets: Sequence[int] = ()
    ) -> None:
        self.lesson, self._learner = lesson, learner
        self.index = 0
        self.bets: list[int] = []
        self.unshown: list[engine.Step] = []
        """What has been played on the way to this step."""
        self._arrive()
        chosen = iter(bets)
        while self.index < min(index, len(lesson.steps) - 1):
            task = self.step.task
            size = next(chosen, 0) if task and task.sizes else 0
            self._advance(right_action(task, size) if task else None)

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[min(self.index, len(self.lesson.steps) - 1)]

    @property
    def was_right(self) -> bool:
        """This step follows an answer that the learner had to find."""
        before = self.lesson.steps[self.index - 1]
        return self.index > 0 and bool(before.quiz or (before.task and not before.task.shown))

    def go_on(self) -> None:
        if not (self.finished or self.step.task or self.step.quiz):
            self._advance()

    def choose(self, option: int) -> Remark | None:
        """None if it is right, and the lesson has moved on."""
        quiz = self.step.quiz
        assert quiz
        if option != quiz.right:
            return Remark(Miss.WRONG, quiz.wrong)
        self._advance()
        return None

    def play(self, action: Action) -> Remark | None:
        """Likewise."""
        task, kind = self.step.task, self.hand.round.apply(action)[1].kind
        assert task
        if kind in task.wrong:
            return Remark(Miss.WRONG, task.wrong[kind])
        if kind is not task.right:
            return Remark(Miss.FINE, task.fine.get(kind, ""))
        if action != right_action(task, action.amount):
            return Remark(Miss.SIZE)
        self._advance(action)
        return None

    def _advance(self, action: Action | None = None) -> None:
        self.unshown = []
        if action:
            self._apply(action)
            self.bets += [action.amount] if action.amount else []
        self.index += 1
        if not self.finished:
            self._arrive()

    def _arrive(self) -> None:
        if deal := self.step.deal:
            self.deal, self.hand = deal, deal.start(self._learner)
            self._play_out(deal.so_far)
            self.unshown = []
        self._play_out(self.step.moves)

    def _play_out(self, moves: str) -> None:
        for move in moves.split():
            simple = {"f": Action.fold(), "c": Action.call()}
            self._apply(simple.get(move) or Action.raise_to(int(move)))

    def _apply(self, action: Action) -> None:
        self.unshown.append(self.hand.apply(action))
        self.hand = self.unshown[-1].hand


def right_action(task: Task, size: int = 0) -> Action:
    """A bet is of `size`, if that will do."""
    if not task.sizes:
        return Action.fold() if task.right is Kind.FOLD else Action.call()
    least, offered, most = task.sizes
    return Action.raise_to(size if least <= size <= most else offered)
