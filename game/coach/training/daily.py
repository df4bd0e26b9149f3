"""The player's results in Today's ten, and their streak."""

from datetime import date
from typing import NamedTuple

from game.coach.grades import Grade
from game.coach.kept import keep_table, kept_table
from game.records.store import Store

SPOTS = 10
_KEY = "today's ten"


class Answer(NamedTuple):
    grade: Grade
    loss_bb: float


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
    days = _days(store)
    answers = days.get(day.toordinal(), ())
    if len(answers) == number:
        days[day.toordinal()] = (*answers, answer._replace(loss_bb=round(answer.loss_bb, 2)))
        keep_table(store, _KEY, {str(each): kept for each, kept in days.items()})


def _days(store: Store) -> dict[int, tuple[Answer, ...]]:
    """By `date.toordinal`."""
    days = kept_table(store, _KEY, tuple[Answer, ...])
    return {int(day): answers[:SPOTS] for day, answers in days.items() if day.isdecimal()}
