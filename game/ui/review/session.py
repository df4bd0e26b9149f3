"""Works out the review of one game: the result and the luck at once, the grades as they come."""

from functools import partial
from typing import NamedTuple

from game.coach.grades.backlog import Backlog
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.review import Verdict
from game.coach.grades.summary import Summary, summarise
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.identity import hand_id
from game.records.record import HandRecord
from game.records.store import Winnings
from game.ui.shell.services import Services


class Played(NamedTuple):
    hands: list[tuple[int, HandRecord, tuple[Verdict, ...]]]
    winnings: Winnings
    chips: list[int]
    """In a tournament, what each hand won."""


class Session:
    def __init__(self, services: Services, key: str) -> None:
        self.played: Played | None = None
        self.summary: Summary | None = None
        self.complete = False
        """The summary has every grade that it is going to get."""
        self.error = ""
        self._services, self._chosen = services, Filter(game_key=key)
        self._summing: Job[Summary] | None = None
        self._reading = self._read()
        gradebook = Gradebook(services.store, services.cast)
        self.backlog = Backlog(gradebook, services.background, self._chosen)
        self._regraded = False

    def update(self) -> bool:
        changed = self.backlog.update()
        if self._reading.poll():
            self.played, self.error, changed = self._reading.value, self._reading.error, True
            if self.played:
                add_up = partial(summarise, self.played.hands)
                self._summing = Job(self._services.background, Lane.COACH, add_up)
        if self._summing and self._summing.poll():
            self.summary, self.error, changed = self._summing.value, self._summing.error, True
        if self.complete or not (self._summing and self._summing.done) or self.backlog.busy:
            return changed
        if self.backlog.ungraded and not self._regraded:
            self._regraded = True
            self.backlog.grade_all()
        elif self.backlog.take_graded():
            self._reading, self._summing = self._read(), None
        else:
            self.complete = True
        return True

    def close(self) -> None:
        self.backlog.close()
        for job in (self._reading, self._summing):
            if job:
                job.cancel()

    def _read(self) -> Job[Played]:
        read = partial(_played, self._services, self._chosen)
        return Job(self._services.background, Lane.FILES, read)


def _played(services: Services, chosen: Filter) -> Played:
    store, gradebook = services.store, Gradebook(services.store, services.cast)
    hands, chips = [], []
    for record in store.history.records(chosen):
        if record.hero is not None and record.setup.stacks[record.hero]:
            identity = hand_id(record)
            verdicts = gradebook.verdicts(identity, record.hero)
            hands.append((identity, record, verdicts or ()))
            if record.tournament:
                chips.append(record.final().net(record.hero))
    return Played(hands, store.statistics.survey(chosen).winnings, chips)
