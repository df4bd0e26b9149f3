"""What the ends of one street's trees are worth, as products of measures of the opponents."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from game.rules.betting import Chips, Round, Seats
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.products import Products, Term
from game.strategy.cfr.rows import Rows, rows_of
from game.strategy.payoffs import Payoff
from game.strategy.postflop.spot import Spot

_MOST_POINTS = 3


class Kind(IntEnum):
    """What is measured of the weight that has made a choice, for each holding of another player."""

    MET = 0
    BEATEN = 1
    MET_IN_GROUPS = 2
    BEATEN_IN_GROUPS = 3
    UNBLOCKED = 4
    """The share of it that is met."""
    LATER = 5
    """No measure of an opponent, but the player's own values on the next street."""


class Measure(NamedTuple):
    seat: int
    kind: Kind
    ties: float = 0.0
    """The share of tied weight that counts as beaten."""


Factor = tuple[Measure, int]
"""With the row of the choice, or for LATER the number of the end."""


class Ends:
    """Values are in pots, summed over the opponents' weights. On the first street, an end that
    leads on is worth an exact showdown, plus what the grouped later streets add to a grouped one.
    That keeps the exact equities, and leaves only the additions to the groups."""

    def __init__(self, spot: Spot, layout: Layout, *, first: bool, last: bool) -> None:
        self._spot, self._layout, self._first = spot, layout, first
        self._centre, self._pot = centre(spot), sum(pot.amount for pot in spot.payoffs.pots)
        self._rows = layout.rows.tolist()
        self._payoffs: dict[tuple[Chips, Seats, int], Payoff] = {}
        self._players = {p.tree: p.round.live for p in layout.places if not p.line}
        ends = [(at, p.round) for at, p in enumerate(layout.places) if not p.totals]
        self.going_on = [at for at, now in ends if not last and goes_on(now)]
        """The places that lead to the next street."""
        rivals = max(len(now.live) for _, now in ends) - 1
        self._points = min(rivals // 2 + 1, _MOST_POINTS) if first and last else 1
        self._going_on = set(self.going_on)
        terms = [
            [(self._rows[end][seat], *term) for end in places for term in self._terms(seat, end)]
            for seat, places in enumerate(layout.ends)
        ]
        needed: dict[Measure, set[int]] = defaultdict(set)
        for measure, row in (f for own in terms for _, _, factors in own for f in factors):
            needed[measure].add(row)
        if first:
            needed |= {Measure(s, Kind.MET): set(range(n)) for s, n in enumerate(layout.heights)}
        for seat in [measure.seat for measure in needed if measure.kind is Kind.MET_IN_GROUPS]:
            needed[Measure(seat, Kind.MET_IN_GROUPS)] = needed[Measure(seat, Kind.UNBLOCKED)]
        self.measures: dict[Measure, tuple[Rows, slice]] = {}
        """The rows that each is taken of, and where in the table of all measures it is kept."""
        places: dict[Factor, int] = {}
        for measure, rows in sorted(needed.items()):
            kept = slice(len(places), len(places) + len(rows))
            self.measures[measure] = rows_of(sorted(rows)), kept
            places |= {(measure, row): at for at, row in enumerate(sorted(rows), kept.start)}
        self.height = len(places)
        self.products = [
            Products(
                Term(row, tuple(map(places.__getitem__, f)), c / spot.pot) for row, c, f in own
            )
            for own in terms
        ]

    def _terms(self, seat: int, end: int) -> Iterator[tuple[float, list[Factor]]]:
        """Each is an amount of chips, and what it is multiplied by."""
        place, rows = self._layout.places[end], self._rows[end]
        others = [other for other in self._players[place.tree] if other != seat]
        live = place.round.live
        leads_on = end in self._going_on and seat in live
        met = [(_measure(other, Kind.MET), rows[other]) for other in others]

        def product(kinds: dict[int, Kind], ties: float = 0.0) -> list[Factor]:
            return [
                (_measure(other, kinds[other], ties), factor[1]) if other in kinds else factor
                for other, factor in zip(others, met, strict=True)
            ]

        if leads_on:
            later = [(_measure(seat, Kind.LATER), end)]
            if not self._first:
                yield self._spot.pot, later + [f for f in met if f[0].seat not in live]
                return
            yield self._spot.pot, later + product(dict.fromkeys(live, Kind.UNBLOCKED))
        sure, claims = self._payoff(place.round, seat)
        in_groups = dict.fromkeys(live, Kind.MET_IN_GROUPS)
        sure_in_groups = sure + self._centre * (sum(claim.gain for claim in claims) - self._pot)
        if own := sure if self._first else sure_in_groups:
            yield own, met
        if leads_on and sure_in_groups:
            yield -sure_in_groups, product(in_groups)
        for rivals, gain, split, chop in claims:
            beaten, shared = dict.fromkeys(rivals, Kind.BEATEN), split if self._first else gain
            outright = gain - shared
            for ties, weight, for_chop in _gauss_points(self._points, len(rivals)):
                yield weight * shared + for_chop * (chop - split), product(beaten, ties)
                outright -= for_chop * (chop - split)
            if outright:
                yield outright, product(beaten)
            if leads_on:
                yield -gain, product(in_groups | dict.fromkeys(rivals, Kind.BEATEN_IN_GROUPS))

    def _payoff(self, now: Round, seat: int) -> Payoff:
        """Many lines of betting leave the same stacks."""
        if (key := (now.stacks, now.live, seat)) not in self._payoffs:
            self._payoffs[key] = self._spot.payoffs.at(now, seat)
        return self._payoffs[key]


_measure = cache(Measure)


def centre(spot: Spot) -> float:
    """The share of the pot from which groups count. With two players it is a half, so that most
    showdowns need only one measure. What it adds to the later streets is taken off again."""
    return 0.5 if spot.players == 2 else 0.0


def goes_on(now: Round) -> bool:
    """Three who are all in go on as well: a card that helps one opponent may help the other."""
    return not now.waiting and (len(now.live) > 2 or not now.is_last)


@cache
def _gauss_points(count: int, rivals: int) -> list[tuple[float, float, float]]:
    """A hand that beats weight w and ties weight t of each opponent has, as its share of the pot,
    the integral from 0 to 1 of the product of w + t·x. These points and weights give it.

    Prizes are not in proportion to the share. Each point's second weight puts that right for a tie
    with every rival, and adds nothing to a tie with one."""
    points, weights = np.polynomial.legendre.leggauss(count)
    points, for_chop = (points + 1) / 2, [0.0] * count
    if count > 1 and rivals > 1:
        for_chop = np.linalg.lstsq([points, points**rivals], [0, 1 / (rivals + 1)])[0].tolist()
    return list(zip(points.tolist(), (weights / 2).tolist(), for_chop, strict=True))
