"""A street that two players are betting, put to the solver and read back in legal actions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from game.odds.combos import Floats, unblocked
from game.rules.actions import RIVER, Action, Kind
from game.rules.betting import Round
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan
from game.strategy.reading import likelihood
from game.strategy.sizes import STREETS, Sizes, menu
from game.strategy.solver import FOLD, Line, Prizes, Solution, Spot, solve
from game.strategy.solver.tree import stakes_after
from game.strategy.tracker import Ranges

_SAME_SIZE = 0.04
"""Before the river, a bet within this share of a size in the tree is taken to be that size."""
_TRACES = 0.004
"""The solver leaves out a range's least likely hands, up to this share of it. They get answers."""


class HeadsUp:
    """`start` is the street's first turn with two players left, and `ranges` are as they were then.

    The tree holds the size of every action since, and is solved when first asked.
    """

    def __init__(
        self,
        start: SeatView,
        ranges: Ranges,
        actions: Sequence[Action],
        sizes: Sizes | None = None,
        solver: Callable[[Spot], Solution] | None = None,
    ) -> None:
        """`sizes` stand in for the menu's on this street, and `solver` for the quick one."""
        self.start, self.start_ranges, self._solver = start, ranges, solver
        self.spot = _spot(start, ranges, sizes)
        self.line = self.spot.line
        """The actions, as the tree's totals."""
        now = start.round
        for action in actions:
            self.take(now, action)
            now, _ = now.apply(action)

    def solution(self) -> Solution:
        return (self._solver or solve)(self.spot)

    def chances(self, step: int) -> Floats:
        """Each hand's chance to take the action with that number."""
        return self.solution().chances(self.line[: self.spot.given + step + 1])

    def likelihood(self, step: int) -> Floats:
        """The same, as it is read for the streets to come."""
        return likelihood(self.spot, self.solution(), self.line[: self.spot.given + step + 1])

    def ranges(self) -> list[Floats]:
        """Both players' ranges after the actions, just as the solution's values assume them."""
        return [self.solution().arriving(self.spot, self.line, player) for player in (0, 1)]

    def plan(self, now: Round, tried: Action | None = None) -> tuple[ValuedPlan, list[Floats]]:
        """For the next player. With it, for each action, the opponent's chances to stay in."""
        line, sizes = self.line, {}
        if tried and tried.kind is Kind.RAISE:
            self.take(now, tried)
            sizes[self.line[-1]], self.line = tried, line
        elif now.legal().can_raise and self.spot.betting().choices(line)[-1] == _price(line):
            self.spot = replace(self.spot, line=line)  # The tree's cap has come before the table's.
        nodes = self.solution().nodes
        node = nodes[line]
        columns: dict[Action, list[int]] = {}
        for at, total in enumerate(node.choices):
            action = sizes.get(total) or _action(now, line, total)
            columns[action] = [*columns.get(action, []), at]
        chances = np.stack([node.chances[:, at].sum(axis=1) for at in columns.values()], axis=1)
        firsts = [at[0] for at in columns.values()]
        costs = np.array([now.apply(action)[1].added for action in columns], dtype=np.float32)
        # Giving up afterwards is always possible, however roughly a rare line was solved.
        values = np.maximum(node.values[:, firsts], -costs)
        replies = [nodes.get((*line, node.choices[at])) for at in firsts]
        stays = [
            1 - reply.chances[:, 0] if reply and reply.choices[0] == FOLD else np.ones(len(values))
            for reply in replies
        ]
        return ValuedPlan(tuple(columns), chances, values), stays

    def has(self, now: Round, action: Action) -> bool:
        """Whether the next action is in the tree as it is."""
        return self._in_tree(now, action) is not None

    def take(self, now: Round, action: Action) -> int:
        """Adds the next action, and its size to the tree if need be. Gives its number."""
        total = self._in_tree(now, action)
        if total is None:
            self.line += (max(min(action.amount, self.spot.stack), _price(self.line) + 1),)
            self.spot = replace(self.spot, line=self.line)
        else:
            self.line += (total,)
        return len(self.line) - self.spot.given - 1

    def _in_tree(self, now: Round, action: Action) -> int | None:
        total, price = min(action.amount, self.spot.stack), _price(self.line)
        if action.kind is not Kind.RAISE or price == self.spot.stack:
            return price
        slack = 0 if now.street is RIVER or total == self.spot.stack else _SAME_SIZE * total
        sizes = [size for size in self.spot.betting().choices(self.line) if size > price]
        near = [size for size in sizes if abs(size - total) <= slack]
        if slack:
            near = [size for size in near if size < self.spot.stack]
        return min(near, key=lambda size: abs(size - total), default=None)


def _price(line: Line) -> int:
    return stakes_after(line)[1]


def _action(now: Round, line: Line, total: int) -> Action:
    if total == FOLD:
        return Action.fold()
    return now.nearest_raise(total) if total > _price(line) else Action.call()


def _spot(start: SeatView, ranges: Ranges, sizes: Sizes | None) -> Spot:
    now, stakes = start.round, start.stakes
    first, second = now.live
    pot, stack = now.pot - now.bets[first] - now.bets[second], now.effective_stack(first)
    line = tuple(min(total, stack) for total in _given(now))
    flop, turn, river = (stakes.bet_size(street) for street in STREETS)
    usual, *later = menu(now.street, stakes.limit, stakes.cap)
    return Spot(
        start.board,
        (_trimmed(ranges[first], start), _trimmed(ranges[second], start)),
        pot,
        stack,
        (sizes or usual, *later),
        stakes.limit,
        (flop, turn, river),
        _prizes(start, pot),
        line,
        len(line),
    )


def _given(now: Round) -> Line:
    """The shortest line that leaves the same bets, where a third player has just folded."""
    seat = now.waiting[0]
    own, price = now.bets[seat], max(now.bets[live] for live in now.live)
    if seat == now.live[0]:
        return (own, price) if price else ()
    return (0, own, price) if own else (price,)


def _prizes(start: SeatView, pot: int) -> Prizes | None:
    setup, now = start.setup, start.round
    if not setup.by_prizes:
        return None
    split = [now.stacks[seat] + now.bets[seat] + pot / 2 for seat in now.live]
    folded = [now.stacks[seat] for seat in setup.order if seat not in now.live]
    return Prizes(setup.prizes, (*split, *folded), setup.elsewhere)


def _trimmed(weights: Floats, start: SeatView) -> Floats:
    weights = weights * unblocked(start.board)
    rising = np.sort(weights)
    least = rising[np.searchsorted(rising.cumsum(), _TRACES * rising.sum())]
    return np.where(weights >= least, weights, 0)
