"""The player's results in Today's ten, and their streak."""

from datetime import date
from typing import NamedTuple

from game.coach.advice.scale import Grade
from game.records.store import Shelf, Store

SPOTS = 10


class Answer(NamedTuple):
    grade: Grade
    loss_bb: float


_DAYS = Shelf("today's ten", tuple[Answer, ...])


class Standing(NamedTuple):
    answers: tuple[Answer, ...]
    streak: int
    """Days running on which all ten were played. Today does not end it while it lasts."""
    best_streak: int

    @property
    def played(self) -> int:
        return len(self.answers)

    @property
    def right(self) -> int:
        return sum(not answer.grade.is_fault for answer in self.answers)

    @property
    def loss_bb(self) -> float:
        return sum(answer.loss_bb for answer in self.answers)

    @property
    def done(self) -> bool:
        return self.played == SPOTS


def standing(store: Store, today: date) -> Standing:
    """Only the days are stored and never the streak, so a wrong clock has nothing to reset."""
    days, now = _days(store), today.toordinal()
    runs: list[range] = []
    for day in sorted(day for day, answers in days.items() if len(answers) == SPOTS):
        start = runs.pop().start if runs and runs[-1].stop == day else day
        runs.append(range(start, day + 1))
    current = next((run for run in runs if run.start <= now <= run.stop), None)
    if current is None and runs and now < runs[0].start:  # The clock has been put far back.
        current = runs[-1]
    return Standing(days.get(now, ()), len(current or ()), max(map(len, runs), default=0))


def keep_answer(store: Store, day: date, number: int, answer: Answer) -> None:
    """Only the first answer to a spot counts."""
    name, rounded = str(day.toordinal()), answer._replace(loss_bb=round(answer.loss_bb, 2))

    def answered(days: dict[str, tuple[Answer, ...]]) -> dict[str, tuple[Answer, ...]]:
        answers = days.get(name, ())
        return days | {name: (*answers, rounded)} if len(answers) == number else days

    _DAYS.change(store, answered)


def _days(store: Store) -> dict[int, tuple[Answer, ...]]:
    """By `date.toordinal`."""
    days = _DAYS.read(store)
    return {int(day): answers[:SPOTS] for day, answers in days.items() if day.isdecimal()}
