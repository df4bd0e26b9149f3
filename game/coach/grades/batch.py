"""Grades many hands on every core."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain

from game.coach.grades.gradebook import Gradebook, Graded
from game.coach.grades.review import Verdict, review_hand
from game.play.bot import Cast
from game.play.job import Report
from game.play.parallel import parallel_map
from game.play.workers import cores
from game.records.filters import Filter
from game.records.record import HandRecord

Seated = tuple[HandRecord, int]
"""A hand, and the seat to grade."""
_Stored = tuple[int, HandRecord, int]
"""The same, after the hand's id."""

_HANDS_A_PROCESS = 12
"""Fewer would not repay starting one."""
WORTH_A_POOL = 2 * _HANDS_A_PROCESS
_TOGETHER = 8
"""Neighbours in a file go to one process, as they may share solves."""


def review_all(hands: Sequence[Seated], cast: Cast) -> Iterator[tuple[Verdict, ...]]:
    """Each hand's verdicts, in order."""
    runs = (hands[start : start + _TOGETHER] for start in range(0, len(hands), _TOGETHER))
    return chain.from_iterable(parallel_map(partial(_review, cast), runs, _processes(len(hands))))


def grade_stored(
    gradebook: Gradebook,
    chosen: Filter,
    identities: Sequence[int],
    done: Callable[[Graded], object],
    report: Report,
) -> None:
    """Each hand is stored as it is graded, so stopping loses nothing."""
    found = ((identity, gradebook.to_grade(identity, chosen)) for identity in identities)
    work = ((identity, *seated) for identity, seated in found if seated)
    count, grade = 0, partial(_try_review, gradebook.cast)

    def tell(_: int) -> None:
        report(count / len(identities))

    with closing(parallel_map(grade, work, _processes(len(identities)), tell)) as results:
        for (identity, record, seat), verdicts in results:
            if verdicts is not None:
                done(gradebook.keep(identity, seat, verdicts, record))
            count += 1
            tell(1)


def _processes(hands: int) -> int:
    return min(cores(), hands // _HANDS_A_PROCESS)


def _review(cast: Cast, hands: Iterable[Seated]) -> list[tuple[Verdict, ...]]:
    return [review_hand(record, seat, cast) for record, seat in hands]


def _try_review(cast: Cast, work: _Stored) -> tuple[_Stored, tuple[Verdict, ...] | None]:
    _, record, seat = work
    try:
        return work, review_hand(record, seat, cast)
    except Exception:  # One odd hand must not stop the rest.
        logging.getLogger(__name__).exception("A hand could not be graded")  # Not translated
        return work, None
