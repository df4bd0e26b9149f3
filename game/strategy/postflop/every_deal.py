"""A river of three or more narrow ranges, counted over every deal.

Elsewhere a player's cards block each opponent's, but opponents' do not block each other's. With a
few dozen hands each, that would be off by several percent of the pot.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from math import prod

import numpy as np

from game.odds.combos import COMBOS, Floats, Integers
from game.odds.matchups import Matchups
from game.rules.actions import RIVER
from game.rules.betting import Seats
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.rows import Scatter
from game.strategy.postflop.spot import Spot
from game.strategy.postflop.stage import Stage

_WIDEST = 60
"""Hands in a range, on average. Past this, the error is under half a percent."""
_MOST_WORK = 5e8
"""Deals times lines."""


def is_worth_counting(spot: Spot, layout: Layout) -> bool:
    deals = prod(np.count_nonzero(spot.weights, axis=1).tolist())
    narrow = deals <= min(_WIDEST**spot.players, _MOST_WORK / len(layout.places))
    return spot.street is RIVER and spot.players > 2 and narrow


class EveryDeal(Stage):
    """Hands that are outside a player's range keep the values of the plain stage."""

    def __init__(self, plain: Stage, spot: Spot, table: Matchups) -> None:
        super().__init__(plain.layout, plain.ends, plain.sides, plain.learners)
        self._hands = [np.flatnonzero(weights[table.hands]) for weights in spot.weights]
        self._columns = [np.searchsorted(self.sides[0].hands, hands) for hands in self._hands]
        self._reach: dict[int, Floats] = {}
        seats = range(spot.players)
        self._counts = [_Count(spot, self.layout, table, self._hands, seat) for seat in seats]

    def play(self, seat: int, starts: Floats) -> Floats:
        reach = super().play(seat, starts)
        self._reach[seat] = reach[:, self._columns[seat]]
        return reach

    def values(self, seat: int, back_up: Callable[[Stage, int, Floats], object]) -> Floats:
        values = super().values(seat, back_up)
        values[:, self._own(seat)] = self._counts[seat].values(self._reach)
        return values

    def met(self, seat: int, place: int) -> Floats:
        met = super().met(seat, place)
        met[self._own(seat)] = self._counts[seat].met(self._reach, self.layout.rows[[place]])
        return met

    def _own(self, seat: int) -> Integers:
        return np.searchsorted(self.sides[seat].hands, self._hands[seat])


class _Count:
    """For one player. Tables have a row for each deal of the opponents, and a column a hand."""

    def __init__(
        self, spot: Spot, layout: Layout, table: Matchups, hands: Sequence[Integers], seat: int
    ) -> None:
        self._others = [other for other in range(spot.players) if other != seat]
        order = [*self._others, seat]
        grids = dict(zip(order, np.ix_(*(hands[each] for each in order)), strict=True))
        bits = [(1 << COMBOS[table.hands[grid]]).sum(axis=-1) for grid in grids.values()]
        possible = reduce(np.bitwise_or, bits) == sum(bits)
        levels = {each: table.levels[0, grid] for each, grid in grids.items()}
        self._shape = layout.heights[seat], len(hands[seat])
        self._rows = layout.rows[layout.ends[seat]]
        # By the rivals, and the one number of them that must tie, if any.
        terms: dict[tuple[Seats, int | None], list[tuple[int, float]]] = defaultdict(list)
        for number, end in enumerate(layout.ends[seat]):
            sure, claims = spot.payoffs.at(layout.places[end].round, seat)
            terms[(), None].append((number, sure))
            for rivals, gain, split, chop in claims:
                terms[rivals, None].append((number, split))
                if gain != split:
                    terms[rivals, 0].append((number, gain - split))
                if chop != split and len(rivals) > 1:
                    terms[rivals, len(rivals)].append((number, chop - split))
        self._parts = []
        for (rivals, ties), found in terms.items():
            best = reduce(np.logical_and, [levels[seat] >= levels[r] for r in rivals], possible)
            tied = sum(levels[seat] == levels[rival] for rival in rivals)
            shares = (best if ties is None else best & (tied == ties)) / (1 + tied)
            ends, amounts = map(np.array, zip(*found, strict=True))
            self._parts.append(
                (
                    shares.reshape(-1, self._shape[1]).astype(np.float32),
                    ends,
                    (amounts[:, None] / spot.pot).astype(np.float32),
                    Scatter(self._rows[ends, seat].tolist()),
                )
            )

    def values(self, reach: dict[int, Floats]) -> Floats:
        values, deals = np.zeros(self._shape, dtype=np.float32), self._deals(reach, self._rows)
        for shares, ends, pots, to_rows in self._parts:
            to_rows.add(values, deals[ends] @ shares * pots)
        return values

    def met(self, reach: dict[int, Floats], rows: Integers) -> Floats:
        return np.asarray(self._deals(reach, rows)[0] @ self._parts[0][0])

    def _deals(self, reach: dict[int, Floats], rows: Integers) -> Floats:
        """For each of some places, the weight of each deal of the opponents."""
        deals: Floats = np.ones((len(rows), 1), dtype=np.float32)
        for other in self._others:
            deals = (deals[:, :, None] * reach[other][rows[:, other], None]).reshape(len(rows), -1)
        return deals
