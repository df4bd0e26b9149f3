"""One street of the game being solved: its trees, the players' strategies, and the street after."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, Integers
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.regrets import Learner
from game.strategy.cfr.rows import gather, rows_of
from game.strategy.postflop.ends import Ends, Kind, Measure
from game.strategy.postflop.meetings import Meeting, by_class

_DIRECT = (Kind.MET, Kind.BEATEN)
_IN_GROUPS = (Kind.BEATEN_IN_GROUPS, Kind.MET_IN_GROUPS)
_NO_HANDS = np.arange(0)


class Side(NamedTuple):
    """A street as one player meets it. Players with the same holdings share their measures."""

    meetings: Sequence[Meeting]
    """By opponent."""
    measures: Floats
    onward: Floats | None
    """[class, next holding, holding]: carries values back from the next street."""
    hands: Integers = _NO_HANDS
    """On the first street, those that the holdings are made of."""


class Stage:
    def __init__(
        self, layout: Layout, ends: Ends, sides: Sequence[Side], learners: Sequence[Learner]
    ) -> None:
        self.layout, self.ends, self.sides, self.learners = layout, ends, sides, learners
        self.strategies = [learner.strategy for learner in learners]
        """Those in force: the present ones while learning, and their averages when measuring."""
        self.next: Stage | None = None
        self.deals: Sequence[Floats] = ()
        """By player, [class, holding, next holding]: carries weights on to the next street."""
        self._going_on = []
        for seat in range(len(learners)):
            places = [at for at in ends.going_on if seat in layout.places[at].round.live]
            rows, trees = np.unique(layout.rows[places, seat], return_inverse=True)
            self._going_on.append((rows_of(rows.tolist()), rows_of(trees.tolist())))
        self._direct = [
            [(m, *at) for m, at in ends.measures.items() if m.seat == seat and m.kind in _DIRECT]
            for seat in range(len(learners))
        ]

    def streets(self) -> Iterator["Stage"]:
        yield self
        if self.next:
            yield from self.next.streets()

    def play(self, seat: int, starts: Floats) -> Floats:
        """Sends a player's weights through this street and the later ones, and measures them.
        Gives their reach on this one."""
        reach = self.learners[seat].reach(starts, self.strategies[seat])
        side = self.sides[(seat + 1) % len(self.sides)]
        for measure, rows, kept in self._direct[seat]:
            if measure.kind is Kind.MET:
                side.meetings[seat].met(gather(reach, rows), side.measures[kept])
            else:
                side.meetings[seat].beaten(gather(reach, rows), measure.ties, side.measures[kept])
        if self.next and self.next.layout.starts[seat]:
            rows, trees = self._going_on[seat]
            going = gather(reach, rows)
            arriving = by_class(going, self.deals[seat])
            self.next.play(seat, gather(arriving, trees))
            if Measure(seat, Kind.UNBLOCKED) in self.ends.measures:
                self._measure_in_groups(seat, side, going, arriving)
        return reach

    def values(self, seat: int, back_up: "Callable[[Stage, int, Floats], object]") -> Floats:
        """What each choice earns from the ends that come before the player's next choice.
        `back_up` sums such values up the trees of each later street."""
        side = self.sides[seat]
        if self.next and side.onward is not None and (trees := len(self.next.layout.starts[seat])):
            later = self.next.values(seat, back_up)
            back_up(self.next, seat, later)
            by_class(later[:trees], side.onward, self._kept(side, seat, Kind.LATER))
        values = np.zeros((self.layout.heights[seat], side.measures.shape[1]), dtype=np.float32)
        self.ends.products[seat].add(values, side.measures)
        return values

    def met(self, seat: int, place: int) -> Floats:
        """On the first street, the opponents' weight that each hand meets at a place."""
        side, rows = self.sides[seat], self.layout.rows[place]
        each = [self._kept(side, s, Kind.MET)[row] for s, row in enumerate(rows) if s != seat]
        return np.asarray(np.prod(each, axis=0, dtype=float))

    def _measure_in_groups(self, seat: int, side: Side, going: Floats, arriving: Floats) -> None:
        assert self.next and side.onward is not None
        meeting = self.next.sides[(seat + 1) % len(self.sides)].meetings[seat]
        unblocked = self._kept(side, seat, Kind.UNBLOCKED)
        exact = gather(self._kept(side, seat, Kind.MET), self._going_on[seat][0])
        np.divide(exact, going.sum(axis=1, keepdims=True) + 1e-30, out=unblocked)
        kinds = [k for k in _IN_GROUPS if Measure(seat, k) in self.ends.measures]
        measured = np.empty((len(kinds), *arriving.shape), dtype=np.float32)
        meeting.beaten(arriving, 0.5, measured[0])
        for met in measured[1:]:
            meeting.met(arriving, met)
        by_hand = by_class(measured.reshape(-1, arriving.shape[1]), side.onward)
        for kind, rows in zip(kinds, by_hand.reshape(-1, *unblocked.shape), strict=True):
            np.multiply(rows, unblocked, out=self._kept(side, seat, kind))

    def _kept(self, side: Side, seat: int, kind: Kind) -> Floats:
        return side.measures[self.ends.measures[Measure(seat, kind)][1]]
