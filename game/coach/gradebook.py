"""The coach's verdicts on stored hands, kept so that each hand is graded once."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.review import Verdict, worst
from game.coach.saved import VERSION, verdicts_from_json, verdicts_to_json
from game.play.bot import Cast
from game.records.filters import Filter
from game.records.store import Store

_EVERY_HAND = 10**9


class Graded(NamedTuple):
    identity: int
    grade: int | None
    loss_bb: float


class Gradebook:
    """The coach reads ranges through the bots, so a new coach or new bots grade afresh."""

    def __init__(self, store: Store, cast: Cast) -> None:
        self.history, self.cast = store.history, cast
        # Both count up from 1, so this does too, whichever of them changes.
        self._version = VERSION + cast.version - 1

    def ungraded(self, chosen: Filter, most: int = _EVERY_HAND) -> list[int]:
        """Ids, newest first."""
        return self.history.ungraded(chosen, self._version, most)

    def verdicts(self, identity: int, seat: int) -> tuple[Verdict, ...] | None:
        detail = self.history.grades(identity, seat, self._version)
        return None if detail is None else verdicts_from_json(detail)

    def keep(self, identity: int, seat: int, verdicts: Sequence[Verdict]) -> Graded:
        grade, loss = worst(verdicts), sum(verdict.loss_bb for verdict in verdicts)
        severity, detail = grade.severity if grade else None, verdicts_to_json(verdicts)
        self.history.put_grades(identity, seat, self._version, severity, loss, detail)
        return Graded(identity, severity, loss)
