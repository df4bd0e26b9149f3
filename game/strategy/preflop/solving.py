"""Solves the betting before the flop from one turn on, for all seats at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASSES, Floats
from game.rules.betting import Round
from game.strategy.cancelling import stop_if_cancelled
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.regrets import Learner, emphasis
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.preflop.ends import Edges, Ends
from game.strategy.preflop.hands import percentiles, strength
from game.strategy.preflop.tree import is_early_limp, lookahead
from game.strategy.preflop.turn import Turn

_ROWS, _ITERATIONS = (50, 150, 800, 2000), (400, 200, 100, 40)
"""A small tree gets more iterations. Work is never counted in seconds, so a seed repeats a game."""
_ITERATIONS_WITH_LOCKS = (200, 100, 60, 40)
"""Against players who hardly adapt, a strategy settles sooner."""
_BETWEEN_VALUATIONS = 8
"""Iterations, at most. Ranges change fastest at first, so flops are then valued more often."""
_UNSEEN = 0.12
"""In pots: what an early limp gains from the little room that its part of the tree is given."""
_STRAY, _STRONG = 0.04, 0.1

Lock = Callable[[Line, Sequence[int]], Floats]
"""For a line and the totals open there, how often each class must choose each: [choice, class]."""


class Decision(NamedTuple):
    round: Round
    totals: tuple[int, ...]
    chances: Floats
    """By choice and class."""
    values: Floats
    """The same, in big blinds won from here on, so that the chip unit changes no answer."""


def strays(held: Floats) -> Floats:
    """How often each class of a range makes each call and raise, whatever that costs it.

    A move that no hand should make has many answers that keep it so. Strong hands that stray pick
    the answer that respects it as far as it can without letting weak hands profit.
    """
    return np.asarray(_STRAY * np.exp(-percentiles(strength(), held) / _STRONG))


class Game:
    def __init__(
        self,
        turn: Turn,
        ranges: Mapping[int, Floats],
        choices: Sequence[int],
        *,
        raising: bool = True,
        locks: Mapping[int, Lock] | None = None,
        edges: Edges | None = None,
    ) -> None:
        """`ranges` has 169 weights, all above 0, for each seat that is still in. `choices` are
        those of the next to act, and the answers wanted are to the raises, or else to the call."""
        now, seats = turn.round, len(turn.round.stacks)
        self._now, self._payoffs = now, turn.payoffs
        self._layout = layout = Layout([lookahead(now, turn.menu, choices, raising=raising)])
        self._starts = {seat: (held / held.mean())[None] for seat, held in ranges.items()}
        self._wanted = [
            number
            for number, place in enumerate(layout.places)
            if place.totals and all(total == FOLD for total in place.line[1:])
        ]
        self._limps = [
            row
            for row, total in zip(layout.choices(0), choices, strict=True)
            if raising and is_early_limp(now, total)
        ]
        self._locks = locks or {}
        self._floors = {seat: self._floor(seat, self._locks.get(seat)) for seat in ranges}
        last_first = sorted(ranges, key=lambda seat: (now.waiting[0] - seat - 1) % seats)
        self._learners = {s: Learner(layout, s, CLASSES, self._floors[s]) for s in last_first}
        self._ends = Ends(layout, turn.payoffs, tuple(ranges), edges or {})

    def solve(self) -> dict[Line, Decision]:
        """The first decision, and each seat's answer to a move there if the others fold."""
        ends, learners = self._ends, self._learners
        counts = _ITERATIONS_WITH_LOCKS if self._locks else _ITERATIONS
        iterations = int(np.interp(sum(self._layout.heights), _ROWS, counts))
        valued = 0
        for iteration in range(1, iterations + 1):
            stop_if_cancelled()
            if iteration > valued + min(valued // 5, _BETWEEN_VALUATIONS):
                valued = iteration
                self._hold_average()
                self._hold()
            for seat, learner in learners.items():
                if self._layout.blocks[seat]:
                    values = self._values(seat)
                    values *= emphasis(iteration)
                    learner.learn(values)
                    ends.hold(seat, learner.reach(self._starts[seat]))
                    learner.remember(iteration)
        self._hold_average()
        return self._decisions()

    def _values(self, seat: int) -> Floats:
        values = self._ends.values(seat)
        if self._limps and seat == self._now.waiting[0]:
            values[self._limps] -= _UNSEEN * (self._now.pot / self._now.stakes.unit)
        return values

    def _hold(self) -> None:
        for seat, learner in self._learners.items():
            self._ends.hold(seat, learner.reach(self._starts[seat]))

    def _hold_average(self) -> None:
        for seat, learner in self._learners.items():
            self._ends.hold(seat, learner.reach(self._starts[seat], learner.average()))
        self._ends.value_flops()

    def _floor(self, seat: int, lock: Lock | None) -> Floats:
        layout = self._layout
        floor = np.zeros((layout.heights[seat], CLASSES), dtype=np.float32)
        for number in range(len(layout.places)) if lock else self._wanted:
            _, line, now, totals = layout.places[number]
            if len(totals) > 1 and now.waiting[0] == seat:
                rows = layout.choices(number)
                if lock:
                    floor[rows] = lock(line, totals)
                else:
                    floor[rows[totals[0] == FOLD :]] = strays(self._starts[seat][0])
        return floor

    def _decisions(self) -> dict[Line, Decision]:
        layout, decisions = self._layout, {}
        for seat, learner in self._learners.items():
            own = [at for at in self._wanted if layout.places[at].round.waiting[0] == seat]
            if not own:
                continue
            values = self._values(seat)
            strategy = learner.settled(values)
            for number in own:
                _, line, now, totals = layout.places[number]
                rows = layout.choices(number)
                folded, rate = self._payoffs.in_chips(now)
                worth = (
                    values[rows] / self._ends.met(number, seat) - folded / now.stakes.unit
                ) * rate
                strayed = self._floors[seat][rows] * (seat not in self._locks)
                free = np.maximum(strategy[rows] - strayed, 1e-9)
                decisions[line] = Decision(now, totals, free / free.sum(axis=0), worth)
        return decisions
