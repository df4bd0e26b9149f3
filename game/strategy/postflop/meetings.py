"""How one player's holdings meet an opponent's.

The opponent's weights come as rows, one for each line of betting, and so does each answer.
"""

from collections.abc import Mapping
from functools import cache
from typing import Protocol

import numpy as np

from game.odds.combos import Floats, Integers
from game.odds.matchups import Matchups


class Meeting(Protocol):
    def met(self, opponent: Floats, out: Floats) -> None:
        """The weight that each holding can be up against."""

    def beaten(self, opponent: Floats, ties: float, out: Floats) -> None:
        """The weight that it would beat at a showdown, and that share of the weight it ties."""


class TableMeeting:
    """By tables of the class of board, the opponent's holding and the player's. One table may
    serve every class."""

    def __init__(self, met: Floats, beaten: Mapping[float, Floats]) -> None:
        """`beaten` is by the share of ties."""
        self._met, self._beaten = met, beaten

    def met(self, opponent: Floats, out: Floats) -> None:
        by_class(opponent, self._met, out)

    def beaten(self, opponent: Floats, ties: float, out: Floats) -> None:
        by_class(opponent, self._beaten[ties], out)


class RiverMeeting:
    """Hand by hand: by level of strength, less the hands that share a card. `own` and `other`
    are columns of the matchups."""

    def __init__(self, table: Matchups, own: Integers, other: Integers) -> None:
        self._cards = np.ascontiguousarray(table.holds[:, other].T)
        # A hand holds two cards, so half of the sum over all cards is the whole weight.
        self._clear = 0.5 - table.holds[:, own]
        twins = np.searchsorted(other, own).clip(max=len(other) - 1)
        self._twins, self._has_twin = twins, (other[twins] == own).astype(np.float32)
        (levels,) = table.levels.astype(np.float32)
        steps = np.unique(levels[other])
        self._by_level = (levels[other, None] == steps).astype(np.float32)
        # For each card, the hands of each player that hold it, and how they fare together.
        (ours, self._own_places), (self._holders, _) = (_holders(table, h) for h in (own, other))
        leads = levels[own][ours][:, None] - levels[other][self._holders][:, :, None]
        leads[self._holders < 0] = -1
        self._tables = cache(
            lambda ties: [np.heaviside(a, ties) for a in (levels[own] - steps[:, None], leads)]
        )

    def met(self, opponent: Floats, out: Floats) -> None:
        np.matmul(opponent @ self._cards, self._clear, out=out)
        # The very same hand was taken away with each of its cards, so one is put back.
        out += opponent.take(self._twins, axis=1) * self._has_twin

    def beaten(self, opponent: Floats, ties: float, out: Floats) -> None:
        against_level, clashes = self._tables(ties)
        np.matmul(opponent @ self._by_level, against_level, out=out)
        clashing = by_class(opponent.take(self._holders.ravel(), axis=1), clashes)
        for places in self._own_places:
            out -= clashing.take(places, axis=1)
        out += opponent.take(self._twins, axis=1) * (ties * self._has_twin)


def _holders(table: Matchups, hands: Integers) -> tuple[Integers, Integers]:
    """By card, which of these hands hold it, padded with -1; and each hand's two places there."""
    cards, holders = np.nonzero(table.holds[:, hands])
    turns = np.arange(len(cards)) - np.searchsorted(cards, cards)
    by_card = np.full((len(table.holds), turns.max() + 1), -1)
    by_card[cards, turns] = holders
    places = (cards * by_card.shape[1] + turns)[holders.argsort(kind="stable")]
    return by_card, places.reshape(-1, 2).T.copy()


def by_class(rows: Floats, tables: Floats, out: Floats | None = None) -> Floats:
    """Multiplies each class's stretch of the rows by that class's table."""
    classes, width, new_width = tables.shape
    if out is None:
        out = np.empty((len(rows), rows.shape[1] // width * new_width), dtype=np.float32)
    if classes == 1:
        np.matmul(rows.reshape(-1, width), tables[0], out=out.reshape(-1, new_width))
    else:
        stretches, results = rows.reshape(-1, classes, width), out.reshape(-1, classes, new_width)
        np.matmul(stretches.swapaxes(0, 1), tables, out=results.swapaxes(0, 1))
    return out
