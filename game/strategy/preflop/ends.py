"""What the ends of a tree are worth to each class of hand, against the others' ranges.

Amounts are big blinds.
A player's cards block each opponent's, but opponents' do not block each other's.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_SIZES, CLASSES, Floats, Integers
from game.odds.preflop import class_equities, class_matchups
from game.rules.betting import Round, Seats
from game.rules.stakes import FIXED_LIMIT
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.rows import Scatter
from game.strategy.payoffs import Payoff, Payoffs
from game.strategy.preflop import flops
from game.strategy.preflop.tree import is_open_limp

Edges = Mapping[int, flops.Edge]
"""By opponent, those of the next to act."""

_OTHER_HANDS = 1225
_NOBODY = 1e-30
_SIZES = CLASS_SIZES.astype(np.float32)


class _Entry(NamedTuple):
    """One part of what an end pays a seat: `sure`, and `gain` times its share of one pot."""

    place: int
    seat: int
    sure: float
    gain: float = 0
    rivals: Seats = ()
    in_play: float = 0
    """The worth of the whole pot, if it is still to be bet for. Only a seat's last pot has it."""


class Ends:
    """Rows here are the layout's, with those of one seat after those of another."""

    def __init__(self, layout: Layout, payoffs: Payoffs, seats: Seats, edges: Edges) -> None:
        self._layout, self._seats = layout, seats
        self._firsts = np.cumsum([0, *layout.heights])
        self._rows = layout.rows + self._firsts[:-1]
        shape = self._firsts[-1] + 1, CLASSES
        self._reach = np.zeros(shape, dtype=np.float32)
        self._met = np.ones(shape, dtype=np.float32)
        """The weight that each class can be up against."""
        self._odds = np.zeros(shape, dtype=np.float32)
        """Against each class winning a showdown. The last row stands for no rival at all."""

        entries = [entry for seat in seats for entry in _entries(layout, payoffs, seat)]
        contested = [entry for entry in entries if entry.rivals]
        self._pots = _Pots(layout, self._rows, contested, edges)
        self._sides = {}
        for seat in seats:
            own = [at for at, entry in enumerate(contested) if entry.seat == seat]
            others = [entry for entry in entries if entry.seat == seat and not entry.rivals]
            self._sides[seat] = self._side(seat, own, [*(contested[at] for at in own), *others])

    def hold(self, seat: int, reach: Floats) -> None:
        """Takes note of the weight with which a seat's hands make each of its choices."""
        rows = slice(self._firsts[seat], self._firsts[seat + 1])
        self._reach[rows] = reach
        met, lost = self._met[rows], self._odds[rows]
        np.matmul(reach, _tables()[0], out=met)
        np.matmul(reach, _tables()[1], out=lost)
        lost /= met - lost + _NOBODY

    def value_flops(self) -> None:
        """Asks the fitted model, for the ranges now held. It is too slow for every iteration, so
        until the next time a pot's worth follows equity alone."""
        self._pots.revalue(self._reach, self._odds)

    def values(self, seat: int) -> Floats:
        """What each of a seat's choices earns from the ends before its next choice."""
        side, pots = self._sides[seat], self._pots
        values = np.zeros((self._layout.heights[seat], CLASSES), dtype=np.float32)
        weights = self._met.take(side.others, axis=0).prod(axis=0)
        worth = self._odds.take(side.rivals, axis=0).sum(axis=0)
        worth += 1
        np.divide(pots.slope[side.pots], worth, out=worth)
        worth += pots.base[side.pots]
        weights[: len(worth)] *= worth
        weights[len(worth) :] *= side.sure
        side.scatter.add(values, weights)
        return values

    def met(self, place: int, seat: int) -> Floats:
        """The weight of the others' hands that arrive at a place, by the seat's class."""
        others = [other for other in self._seats if other != seat]
        return np.asarray(self._met[self._rows[place, others]].prod(axis=0))

    def _side(self, seat: int, pots: list[int], entries: list[_Entry]) -> "_Side":
        places = [entry.place for entry in entries]
        rivals = self._pots.rivals[:, pots]
        return _Side(
            slice(pots[0], pots[-1] + 1) if pots else slice(0),
            rivals[(rivals >= 0).any(axis=1)],
            self._rows[places][:, [other for other in self._seats if other != seat]].T.copy(),
            _column([entry.sure for entry in entries[len(pots) :]]),
            Scatter(self._layout.rows[places, seat].tolist()),
        )


class _Side(NamedTuple):
    """One seat's entries: first its pots, then the ends without a showdown."""

    pots: slice
    rivals: Integers
    others: Integers
    sure: Floats
    scatter: Scatter


class _Pots:
    """Every seat's claim to every pot. One is worth `base + slope / (1 + the summed odds)`."""

    def __init__(
        self, layout: Layout, rows: Integers, entries: Sequence[_Entry], edges: Edges
    ) -> None:
        self._own = np.array([rows[entry.place, entry.seat] for entry in entries], dtype=np.intp)
        most = max((len(entry.rivals) for entry in entries), default=0)
        self.rivals = np.full((most, len(entries)), -1)
        names: dict[object, int] = {}
        for at, entry in enumerate(entries):
            for number, rival in enumerate(entry.rivals):
                self.rivals[number, at] = rows[entry.place, rival]
        pots = [(entry.place, frozenset((entry.seat, *entry.rivals))) for entry in entries]
        self._pot = np.array([names.setdefault(pot, len(names)) for pot in pots], dtype=np.intp)
        self._count = (self.rivals >= 0).sum(axis=0).astype(np.float32)
        self._crowded = np.flatnonzero(self._count > 1)
        self._sure = _column([entry.sure for entry in entries])
        self.slope = _column([entry.gain for entry in entries])
        self.base = np.repeat(self._sure, CLASSES, axis=1)

        self._played = np.flatnonzero([entry.in_play for entry in entries])
        played = [entry for entry in entries if entry.in_play]
        self._in_play = _column([entry.in_play for entry in played])
        terms = [_terms(layout.places[entry.place].round, entry.seat) for entry in played]
        self._terms = np.array(terms, dtype=np.float32).reshape(-1, 3).T
        gains = [_edge(layout, entry, edges) for entry in played]
        self._weak, self._strong = np.array(gains, dtype=np.float32).reshape(-1, 2).T[..., None]

    def revalue(self, reach: Floats, odds: Floats) -> None:
        ranges = reach * _SIZES
        ranges /= ranges.sum(axis=1, keepdims=True) + _NOBODY
        own, crowded, played = ranges[self._own], self._crowded, self._played
        against = odds.take(self.rivals, axis=0)
        rough = 1 / (1 + against.sum(axis=0))
        equity = rough.copy()
        equity[crowded] = flops.crowd_equity(against[:, crowded], flops.fit().exponents)
        equity[crowded] /= flops.in_pot(
            self._pot[crowded], flops.mean(own[crowded], equity[crowded])
        )
        self.base = self._sure + self.slope * (equity - rough)
        equity, pots, count = equity[played], self._pot[played], self._count[played]
        shares = flops.shares(flops.Flops(equity, own[played], pots, count, *self._terms))
        shares += self._weak + (self._strong - self._weak) * equity
        self.base[played] += self._in_play * (shares - equity)


def _entries(layout: Layout, payoffs: Payoffs, seat: int) -> list[_Entry]:
    entries, known = [], dict[object, tuple[Payoff, float]]()
    for place, row in zip(layout.ends[seat], layout.rows[layout.ends[seat], seat], strict=True):
        end = layout.places[place].round
        if not row and (end.waiting or seat not in end.live):
            continue  # The seat has had no choice, and is in nobody's showdown.
        plain = seat not in end.live and payoffs.prizes is None
        key = end.stacks[seat] if plain else (end.stacks, end.live)
        if key not in known:
            known[key] = _payoff(payoffs, end, seat)
        (sure, claims), in_play = known[key]
        unit = end.stakes.unit
        for claim in claims[:-1]:
            entries.append(_Entry(place, seat, 0, claim.gain / unit, claim.rivals))
        last = (claims[-1].gain / unit, claims[-1].rivals, in_play / unit) if claims else ()
        entries.append(_Entry(place, seat, sure / unit, *last))
    return entries


def _payoff(payoffs: Payoffs, end: Round, seat: int) -> tuple[Payoff, float]:
    """With what is in play. The later betting costs more rake, and puts prizes at risk."""
    payoff = payoffs.at(end, seat)
    behind = _behind(end, seat) if payoff.claims else 0
    if not behind:
        return payoff, 0
    if end.stakes.rake or payoffs.prizes:
        chance, pots = flops.fit().later_betting.tolist()
        bet = min(round(pots * end.pot), behind)
        stacks = [max(n - bet, 0) if s in end.live else n for s, n in enumerate(end.stacks)]
        cost = _fair(payoff) - _fair(payoffs.at(end._replace(stacks=tuple(stacks)), seat))
        *others, last = payoff.claims
        gain = last.gain - chance * cost * (1 + len(last.rivals))
        payoff = Payoff(payoff.sure, (*others, last._replace(gain=gain)))
    return payoff, sum(claim.gain for claim in payoff.claims)


def _fair(payoff: Payoff) -> float:
    """Its worth to a hand that is as good as the others."""
    return payoff.sure + sum(claim.gain / (1 + len(claim.rivals)) for claim in payoff.claims)


def _behind(end: Round, seat: int) -> int:
    """What the seat and a rival can both still bet."""
    most = min(end.stacks[seat], max(end.stacks[other] for other in end.live if other != seat))
    fixed = end.stakes.limit is FIXED_LIMIT
    return min(most, flops.FIXED_LIMIT_REACH * end.stakes.unit) if fixed else most


def _terms(end: Round, seat: int) -> tuple[float, float, bool]:
    """The last three fields of `Flops`."""
    able = [other for other in end.live if end.stacks[other]]
    position = 2 * able.index(seat) / (len(able) - 1) - 1
    return _behind(end, seat) / end.pot, position, end.stakes.limit is FIXED_LIMIT


def _edge(layout: Layout, entry: _Entry, edges: Edges) -> flops.Edge:
    """None follows an open limp. The edge was measured in a raised pot, and the tree has too
    little room to punish a limp."""
    start, (_, line, end, _) = layout.places[0].round, layout.places[entry.place]
    if not edges or entry.seat != start.waiting[0] or is_open_limp(start, line[0]):
        return flops.Edge()
    able = [edges.get(rival, flops.Edge()) for rival in entry.rivals if end.stacks[rival]]
    return flops.edge_in_pot(able, _behind(end, entry.seat) / end.pot)


def _column(numbers: Sequence[float]) -> Floats:
    return np.array(numbers, dtype=np.float32).reshape(-1, 1)


@cache
def _tables() -> Floats:
    """A range times these gives, by class, the weight that it meets and that it loses to."""
    met = class_matchups().T / _OTHER_HANDS
    return np.array([met, met * class_equities()], dtype=np.float32)
