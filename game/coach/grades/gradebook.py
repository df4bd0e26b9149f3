"""The coach's verdicts on stored hands, kept so that each hand is graded once."""

from collections.abc import Sequence
from typing import NamedTuple

from game import strategy
from game.coach.grades.ledger import Ledger, pack
from game.coach.grades.review import Verdict, worst
from game.coach.grades.saved import VERSION, verdicts_from_json, verdicts_to_json
from game.errors import FifthStreetError
from game.play.bot import Cast, Habits
from game.records.characters import IMITATIONS, with_imitations
from game.records.filters import Filter
from game.records.record import HandRecord
from game.records.store import Grades, Store

_EVERY_HAND = 10**9


class Graded(NamedTuple):
    identity: int
    grade: int | None
    loss_bb: float
    """Against the players who were really there, as far as they are known."""


class Gradebook:
    """A new coach, new sound play or new bots grade afresh."""

    def __init__(self, store: Store, cast: Cast) -> None:
        self._store, self.history, self.cast = store, store.history, cast
        # Each only ever goes up, so the sum changes whichever of them does.
        self._version = VERSION + strategy.VERSION + cast.version

    def ungraded(self, chosen: Filter, most: int = _EVERY_HAND, order: str = "newest") -> list[int]:
        """Ids, newest first, or by "pot" with the biggest first."""
        return self.history.ungraded(chosen, self._version, most, order)

    def to_grade(self, identity: int, chosen: Filter) -> tuple[HandRecord, int] | None:
        """A stored hand, and the seat that the filter is about. None if either is missing."""
        if (record := self._stored(identity)) is None:
            return None
        names = record.setup.names
        seat = names.index(chosen.player) if chosen.player in names else record.hero
        return None if seat is None else (self.as_read(record, seat), seat)

    def as_read(self, record: HandRecord, seat: int) -> HandRecord:
        """With the imitations that stand for the seat's opponents."""
        return with_imitations(record, seat, IMITATIONS.read(self._store))

    def verdicts(self, identity: int, seat: int) -> tuple[Verdict, ...] | None:
        detail = self.history.grades(identity, seat, self._version)
        return None if detail is None else verdicts_from_json(detail)

    def ledger(self, chosen: Filter, most: int | None = None) -> Ledger:
        """Of the latest `most` hands."""
        return Ledger.of(self.history.ledger(chosen, self._version, most))

    def keep(
        self, identity: int, seat: int, verdicts: Sequence[Verdict], of: HandRecord | None = None
    ) -> Graded:
        """They are not stored if the rake, prizes or imitations `of` the hand have changed."""
        grade, loss = worst(verdicts), sum(verdict.cost_bb for verdict in verdicts)
        severity, detail = grade.severity if grade else None, verdicts_to_json(verdicts)
        now = self._stored(identity) if of and of.real else None
        if not (of and now) or _habits(of) == _habits(self.as_read(now, seat)):
            grades = Grades(severity, loss, detail, pack(verdicts))
            assumed = of.assumed if of else None
            self.history.put_grades(identity, seat, self._version, grades, assumed)
        return Graded(identity, severity, loss)

    def _stored(self, identity: int) -> HandRecord | None:
        try:
            return self.history.record(identity)
        except FifthStreetError:
            return None


def _habits(record: HandRecord) -> dict[int, Habits]:
    return {seat: each.habits for seat, each in enumerate(record.characters) if each}
