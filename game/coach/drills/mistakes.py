"""The player's own mistakes that have not yet been played right in the drill."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

import msgspec

from game.coach.advice.scale import Grade
from game.coach.grades.gradebook import Gradebook
from game.play.bot import Cast
from game.records.filters import Filter
from game.records.store import Store

MOST = 100
"""A sitting takes on this many, newest first."""
_SOLVED = "solved mistakes"  # Not translated


class Mistake(NamedTuple):
    identity: int
    move: int


def open_mistakes(store: Store, cast: Cast) -> list[Mistake]:
    """Against bots first, then from imported hands."""
    solved, gradebook = _solved(store.get(_SOLVED)), Gradebook(store, cast)
    found = (mistake for real in (False, True) for mistake in _mistakes(gradebook, real))
    return list(islice((mistake for mistake in found if mistake not in solved), MOST))


def solve(store: Store, mistake: Mistake) -> None:
    store.update(_SOLVED, lambda old: sorted(map(list, _solved(old) | {mistake})))


def _solved(stored: object) -> set[Mistake]:
    try:
        return msgspec.convert(stored, set[Mistake])
    except msgspec.ValidationError:  # They are only asked again.
        return set()


def _mistakes(gradebook: Gradebook, real: bool) -> Iterator[Mistake]:
    least = Grade.MISTAKE.severity
    for offset in count(0, MOST):
        rows = gradebook.history.page(Filter(real, grade=least), offset, MOST)
        for row in rows:
            verdicts = gradebook.verdicts(row.id, row.seat or 0) or ()
            yield from (Mistake(row.id, v.index) for v in verdicts if v.grade.severity >= least)
        if len(rows) < MOST:
            return
