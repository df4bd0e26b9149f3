"""The player's own mistakes that have not yet been played right in the drill."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from game.coach.gradebook import Gradebook
from game.coach.grades import Grade
from game.records.filters import Filter
from game.records.store import Store
from game.ui.shell.services import Services

MOST = 100
"""A sitting takes on this many, newest first."""
_SOLVED = "solved mistakes"


class Spot(NamedTuple):
    identity: int
    move: int


def open_mistakes(services: Services) -> list[Spot]:
    """Against bots first, then from imported hands."""
    solved = _solved(services.store)
    spots = (spot for real in (False, True) for spot in _mistakes(services, real))
    return list(islice((spot for spot in spots if spot not in solved), MOST))


def solve(store: Store, spot: Spot) -> None:
    store.put(_SOLVED, sorted(map(list, _solved(store) | {spot})))


def _solved(store: Store) -> set[Spot]:
    kept = store.get(_SOLVED)
    pairs = (pair for pair in kept if isinstance(pair, list)) if isinstance(kept, list) else ()
    return {Spot(*pair) for pair in pairs if list(map(type, pair)) == [int, int]}


def _mistakes(services: Services, real: bool) -> Iterator[Spot]:
    gradebook, least = Gradebook(services), Grade.MISTAKE.severity
    for offset in count(0, MOST):
        rows = services.store.history.page(Filter(real, grade=least), offset, MOST)
        for row in rows:
            verdicts = gradebook.verdicts(row.id, row.seat or 0) or ()
            yield from (Spot(row.id, v.index) for v in verdicts if v.grade.severity >= least)
        if len(rows) < MOST:
            return
