"""How one player's holdings meet the opponent's: hand by hand, or in groups.

The opponent's weights come as rows, one for each line of betting, and so does each answer.
"""

from functools import cached_property
from typing import Protocol

import numpy as np

from game.odds.combos import Floats, Integers
from game.odds.matchups import Matchups


class Contest(Protocol):
    holdings: int

    def met(self, opponent: Floats) -> Floats:
        """The weight that each holding can be up against."""

    def margin(self, opponent: Floats) -> Floats:
        """The weight that each would beat at a showdown, less the weight that it would lose to."""

    def decided(self, opponent: Floats) -> Floats:
        """The weight that it would not tie with."""

    def unblocked(self, opponent: Floats) -> Floats | float:
        """The share of the opponent's weight that it can be up against."""


class HandContest:
    """Exact, with card removal. `own` and `other` are columns of the matchups."""

    def __init__(self, table: Matchups, own: Integers, other: Integers) -> None:
        self.holdings = len(own)
        self._table, self._own, self._other = table, own, other
        self._cards = np.ascontiguousarray(table.holds[:, other].T)
        # A hand holds two cards, so half of the sum over all cards is the whole weight.
        self._clear = 0.5 - table.holds[:, own]
        places = np.searchsorted(other, own).clip(max=len(other) - 1)
        self._twins, self._has_twin = places, (other[places] == own).astype(np.float32)

    def met(self, opponent: Floats) -> Floats:
        met: Floats = opponent @ self._cards @ self._clear
        # The very same hand was taken away with each of its cards, so one is put back.
        met += opponent.take(self._twins, axis=1) * self._has_twin
        return met

    def margin(self, opponent: Floats) -> Floats:
        return np.asarray(opponent @ self._margin)

    def decided(self, opponent: Floats) -> Floats:
        return opponent @ self._decided

    def unblocked(self, opponent: Floats) -> Floats:
        shares: Floats = self.met(opponent) / opponent.sum(axis=1, keepdims=True)
        return shares

    @cached_property
    def _margin(self) -> Floats:
        return self._per_deal(self._table.deficits)

    @cached_property
    def _decided(self) -> Floats:
        return self._per_deal(self._table.wins.T + self._table.wins)

    def _per_deal(self, counts: Integers) -> Floats:
        chosen = counts[self._other].take(self._own, axis=1)
        return np.asarray(chosen / np.float32(self._table.deals))


class RiverContest(HandContest):
    """The same, faster for wide ranges: by level of strength, less the hands that share a card."""

    def __init__(self, table: Matchups, own: Integers, other: Integers) -> None:
        super().__init__(table, own, other)
        (levels,) = table.levels.astype(np.float32)
        steps = np.unique(levels[other])
        self._by_level = (levels[other, None] == steps).astype(np.float32)
        self._against_level = np.sign(levels[own] - steps[:, None])
        # For each card, the hands that hold it, and how they fare among themselves.
        holders = np.nonzero(table.holds)[1].reshape(len(table.holds), -1)
        places = np.searchsorted(other, holders).clip(max=len(other) - 1)
        self._holders = places.ravel()
        self._clashes = np.sign(levels[holders][:, None] - levels[holders][:, :, None])
        self._clashes *= (other[places] == holders)[:, :, None]
        self._own_places = np.argsort(holders.ravel(), kind="stable").reshape(-1, 2)[own].T.copy()

    def margin(self, opponent: Floats) -> Floats:
        margin: Floats = opponent @ self._by_level @ self._against_level
        clashing = by_class(opponent.take(self._holders, axis=1), self._clashes)
        for places in self._own_places:
            margin -= clashing.take(places, axis=1)
        return margin


class GroupContest:
    """Groups of hands, in classes of boards. Card removal and ties are left to the first street."""

    def __init__(self, margins: Floats, holdings: int) -> None:
        """`margins` is by class, the opponent's group and the player's; one may serve them all."""
        self._margins, self.holdings, self._groups = margins, holdings, margins.shape[1]
        self._ones = np.ones((self._groups, self._groups), dtype=np.float32)

    def met(self, opponent: Floats) -> Floats:
        return (opponent.reshape(-1, self._groups) @ self._ones).reshape(opponent.shape)

    def margin(self, opponent: Floats) -> Floats:
        return by_class(opponent, self._margins)

    def decided(self, opponent: Floats) -> Floats:
        return self.met(opponent)

    def unblocked(self, opponent: Floats) -> float:
        return 1.0


def by_class(rows: Floats, tables: Floats) -> Floats:
    """Multiplies each class's stretch of the rows by that class's table."""
    classes, width, new_width = tables.shape
    if classes == 1:
        return np.asarray(rows.reshape(-1, width) @ tables[0]).reshape(len(rows), -1)
    result = np.empty((len(rows), classes, new_width), dtype=np.float32)
    stretches = rows.reshape(len(rows), classes, width)
    np.matmul(stretches.swapaxes(0, 1), tables, out=result.swapaxes(0, 1))
    return result.reshape(len(rows), classes * new_width)
