"""What a sitting at the trainer deals, and what it keeps of the answers."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from game.coach.advice.scale import Grade
from game.coach.drills.mistakes import Mistake, open_mistakes, solve
from game.coach.drills.scores import Score, count_answer, scores
from game.coach.grades.review import Verdict
from game.coach.training.daily import SPOTS, Answer, keep_answer, standing
from game.coach.training.daily_spots import spots_of
from game.coach.training.dealing import Deal, deal, deal_again, deal_exactly, deal_like
from game.coach.training.exercises import Exercise
from game.coach.training.misses import Miss, add_miss, count_return, forget_miss, misses
from game.coach.training.table import Case
from game.errors import FifthStreetError
from game.play.bot import Cast, Character
from game.records.characters import IMITATIONS, with_imitations
from game.records.playlist import Entry
from game.records.store import Store
from game.rules.actions import FLOP, RIVER, TURN

MISTAKES = "mistakes"
_DAILY = "daily"
_DEALS_A_FLOP = {FLOP: 2, TURN: 4, RIVER: 4}
"""At most, by the street to start on. They share the flop's solve, which costs the most."""
_FLOPS_IN_USE = 3


class Task(NamedTuple):
    work: Callable[[], Deal]
    """It can be sent to another process."""
    miss: Miss | None = None
    origin: Entry | None = None
    """The stored hand that it comes from."""
    number: int = 0
    flop: int | None = None
    """Tasks with the same number have the same flop."""


class Programme:
    plays_on = False
    """Whether a hand can be played beyond its first decision."""
    left: int | None = None
    """How many spots remain, if they ever end."""
    score: Score | None = None
    """Over every sitting, if one is kept."""
    earlier: tuple[Grade, ...] = ()
    """The grades of its spots that an earlier sitting answered."""

    def __init__(self, store: Store, cast: Cast, rng: Random | None = None) -> None:
        self.store, self.cast = store, cast
        self.rng = rng or Random()

    def next_task(self, ahead: int, *, hurry: bool) -> Task | None:
        """The spot to follow the `ahead` that are still unanswered. In a `hurry`, a quick one."""
        raise NotImplementedError

    def record(self, task: Task, asked: Deal, verdict: Verdict) -> None:
        raise NotImplementedError

    def drop(self, task: Task) -> bool:
        """The task could not be dealt. True if others may still be."""
        if task.miss:
            forget_miss(self.store, task.miss)
        self._one_fewer()
        return bool(task.miss or task.origin)

    def _one_fewer(self) -> None:
        self.left = self.left and self.left - 1

    def _return_of(self, miss: Miss) -> Task:
        return Task(partial(deal_like, miss.case, self.rng.getrandbits(62), self.cast), miss)

    def _asked(self, key: str) -> int:
        return scores(self.store).get(key, Score()).asked


class Practice(Programme):
    """One exercise without end, with its missed spots as they fall due."""

    plays_on = True

    def __init__(
        self,
        store: Store,
        cast: Cast,
        exercise: Exercise,
        made: Sequence[Character] = (),
        rng: Random | None = None,
    ) -> None:
        super().__init__(store, cast, rng)
        self.exercise, self._made = exercise, made
        self.score = scores(store).get(exercise.key)
        self._flops: dict[int, int] = {}
        """How often each has been dealt. The latest comes last."""
        self._returning: set[str] = set()
        self._last_was_return = False

    def next_task(self, ahead: int, *, hurry: bool) -> Task:
        key = self.exercise.key
        then, waiting = self._asked(key) + ahead, misses(self.store)
        due = [m for m in waiting if m.exercise == key and m.due <= then]
        due = [miss for miss in due if miss.name not in self._returning]
        self._last_was_return = bool(due) and not self._last_was_return  # They never crowd it out.
        if self._last_was_return:
            miss = min(due, key=lambda each: each.due)
            self._returning.add(miss.name)
            return self._return_of(miss)
        scenario = self.rng.choice(self.exercise.scenarios)
        flop = self._next_flop(_DEALS_A_FLOP.get(scenario.street, 1) if hurry else 1)
        work = partial(deal, scenario, flop, self.rng.getrandbits(62), self.cast, self._made)
        return Task(work, flop=flop)

    def _next_flop(self, most: int) -> int:
        """One that has been solved and dealt fewer than `most` times, or else a new one."""
        solved = (flop for flop, dealt in self._flops.items() if dealt < most)
        flop = next(solved, self.rng.getrandbits(62))
        dealt = self._flops.pop(flop, 0) + 1
        self._flops = dict([*self._flops.items(), (flop, dealt)][-_FLOPS_IN_USE:])
        return flop

    def record(self, task: Task, asked: Deal, verdict: Verdict) -> None:
        key, right = self.exercise.key, not verdict.grade.is_fault
        self.score = count_answer(self.store, key, right=right)
        count = self.score.asked
        if task.miss:
            self._returning.discard(task.miss.name)
            count_return(self.store, task.miss, count, right=right)
        elif not right and asked.table:
            add_miss(self.store, key, Case.of(asked.table, asked.hand), count)


class Revision(Programme):
    """Every missed spot once, whether or not it is due."""

    def __init__(self, store: Store, cast: Cast) -> None:
        super().__init__(store, cast)
        self._waiting = deque(sorted(misses(store), key=lambda miss: miss.passes))
        self.left = len(self._waiting)

    def next_task(self, ahead: int, *, hurry: bool) -> Task | None:
        return self._return_of(self._waiting.popleft()) if self._waiting else None

    def record(self, task: Task, asked: Deal, verdict: Verdict) -> None:
        self._one_fewer()
        if miss := task.miss:
            right = not verdict.grade.is_fault
            count_return(self.store, miss, self._asked(miss.exercise), right=right)


class OwnMistakes(Programme):
    """Decisions from the history. One that is missed again goes to the back."""

    def __init__(self, store: Store, cast: Cast) -> None:
        super().__init__(store, cast)
        self._waiting, self.score = deque(open_mistakes(store, cast)), scores(store).get(MISTAKES)
        self.left = len(self._waiting)

    def next_task(self, ahead: int, *, hurry: bool) -> Task | None:
        while self._waiting:
            identity, move = self._waiting.popleft()
            try:
                record = self.store.history.record(identity)
            except FifthStreetError:
                self._one_fewer()
            else:
                seat, known = record.hero or 0, IMITATIONS.read(self.store)
                work = partial(deal_again, with_imitations(record, seat, known), move, self.cast)
                return Task(work, origin=Entry(record, identity, move))
        return None

    def record(self, task: Task, asked: Deal, verdict: Verdict) -> None:
        right = not verdict.grade.is_fault
        self.score = count_answer(self.store, MISTAKES, right=right)
        if task.origin and task.origin.identity is not None:
            mistake = Mistake(task.origin.identity, task.origin.position)
            if right:
                self._one_fewer()
                solve(self.store, mistake)
            else:
                self._waiting.append(mistake)


class TodaysTen(Programme):
    """Goes on from the first spot that has no answer. The day holds even if midnight passes."""

    def __init__(self, store: Store, cast: Cast, day: date, again: int | None = None) -> None:
        """`again` is the number of one spot to look at once more, for no score."""
        super().__init__(store, cast)
        self.day, self._cases = day, spots_of(day)
        answers = standing(store, day).answers
        self.earlier = tuple(answer.grade for answer in answers if again is None)
        first = len(answers)
        self._numbers = deque(range(first, SPOTS) if again is None else [again])
        self.left = len(self._numbers)

    def next_task(self, ahead: int, *, hurry: bool) -> Task | None:
        if not self._numbers:
            return None
        number = self._numbers.popleft()
        return Task(partial(deal_exactly, self._cases[number], self.cast), number=number)

    def record(self, task: Task, asked: Deal, verdict: Verdict) -> None:
        keep_answer(self.store, self.day, task.number, Answer(verdict.grade, verdict.loss_bb))
        self._one_fewer()
        if verdict.grade.is_fault:
            add_miss(self.store, _DAILY, self._cases[task.number], 0)
