"""A spot being solved: improves both strategies, measures them, and reads off the answer."""

from functools import partial
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from game.odds.combos import HANDS, Floats
from game.odds.matchups import matchups
from game.strategy.cancelling import stop_if_cancelled
from game.strategy.solver import building
from game.strategy.solver.grouping import Deal, Detail, deals
from game.strategy.solver.prizes import worth
from game.strategy.solver.regrets import emphasis
from game.strategy.solver.solution import Node, Solution
from game.strategy.solver.spot import Spot
from game.strategy.solver.stage import Stage
from game.strategy.solver.tree import Line, stakes_after

_NOBODY = 1e-6
"""Less than this share of a range is rounding error."""


def _cards(spot: Spot, detail: Detail) -> tuple[object, ...]:
    return *spot.cards, detail


# Solving again for another bet size changes nothing about the cards.
@cached(LRUCache(2), key=_cards, lock=Lock())
def _deals(spot: Spot, detail: Detail) -> list[Deal]:
    table = matchups(spot.board)
    return deals(table, (spot.weights[0][table.hands], spot.weights[1][table.hands]), detail)


class Game:
    def __init__(self, spot: Spot, detail: Detail) -> None:
        building.check_size(spot, detail)
        self._spot, self._table = spot, matchups(spot.board)
        first, second = (weights[self._table.hands] for weights in spot.weights)
        self._held = [np.flatnonzero(first), np.flatnonzero(second)]
        self._starts = first[None, self._held[0]], second[None, self._held[1]]
        self._deals = _deals(spot, detail)
        stop_if_cancelled()
        self._first = building.first_stage(spot, self._table, self._deals, self._held)
        self.iterations = 0

    def iterate(self) -> None:
        stop_if_cancelled()
        self.iterations += 1
        scale = emphasis(self.iterations)
        for player in (0, 1):
            self._learn(self._first, player, self._starts[1 - player] * scale)

    def distance(self) -> float:
        return self._measure()[1]

    def solution(self) -> Solution:
        ahead, distance = self._measure()
        strategies = self._settled(0), self._settled(1)
        nodes = self._nodes(0, strategies) | self._nodes(1, strategies)
        first, second = (float(self._won(p, (), np.array(ahead[p]))) for p in (0, 1))
        # Groups are not exactly zero-sum, so the two values share the difference.
        excess = 0 if self._spot.prizes else (first + second - self._spot.pot) / 2
        values = first - excess, second - excess
        in_order = {line: nodes[line] for line in self._spot.betting().lines() if line in nodes}
        return Solution(in_order, values, distance, self.iterations)

    def _learn(self, stage: Stage, player: int, arriving: Floats) -> Floats:
        opponent = stage.learners[1 - player]
        reach = opponent.reach(arriving, opponent.strategy)
        opponent.remember(self.iterations)
        values = stage.end_values(player, stage.sides[player], reach, self._learn)
        stage.learners[player].learn(values)
        return values[: len(arriving)]

    def _value(self, stage: Stage, player: int, arriving: Floats, best: bool = False) -> Floats:
        """What the player's average strategy, or a best response, earns against the other's."""
        own, values = stage.learners[player], self._end_values(stage, player, arriving, best)
        own.back_up(values, None if best else own.average())
        return values[: len(arriving)]

    def _end_values(self, stage: Stage, player: int, arriving: Floats, best: bool) -> Floats:
        opponent = stage.learners[1 - player]
        reach = opponent.reach(arriving, opponent.average())
        return stage.end_values(player, stage.sides[player], reach, partial(self._value, best=best))

    def _measure(self) -> tuple[list[float], float]:
        """Each player's value, and the mean of what they could gain by changing, in pots."""
        values, gain = [], 0.0
        for player in (0, 1):
            own, other = self._starts[player][0], self._starts[1 - player]
            meetings = float(self._first.sides[player].contest.met(other)[0] @ own)
            usual, best = (
                float(self._value(self._first, player, other, best)[0] @ own) / meetings
                for best in (False, True)
            )
            values.append(usual)
            gain += best - usual
        return values, gain / 2

    def _settled(self, player: int) -> Floats:
        values = self._end_values(self._first, player, self._starts[1 - player], best=False)
        return self._first.learners[player].settled(values)

    def _nodes(self, player: int, strategies: tuple[Floats, Floats]) -> dict[Line, Node]:
        """Values every hand, in range or not. Those outside it take their best choices."""
        stage, hands, other = self._first, self._table.hands, 1 - player
        side = building.hand_side(
            self._table, self._deals, player, np.arange(len(hands)), self._held[other]
        )
        reach = stage.learners[other].reach(self._starts[other], strategies[other])
        values = stage.end_values(player, side, reach, self._value)
        strategy = stage.learners[player].extended(values, self._held[player], strategies[player])
        met, tree, nodes = side.contest.met(reach), self._spot.betting(), {}
        for line in tree.lines():
            if len(line) % 2 == player and (choices := tree.choices(line)):
                rows = [stage.layout.last_row(player, (*line, total)) for total in choices]
                row = stage.layout.last_row(other, line)
                faced, total = met[row], reach[row].sum()
                chances = np.full((HANDS, len(rows)), 1 / len(rows), dtype=np.float32)
                chips = np.zeros_like(chances)
                chances[hands] = strategy[rows].T
                won = self._won(player, line, values[rows] / np.maximum(faced, _NOBODY * total))
                chips[hands] = (won * (faced > _NOBODY * total)).T
                if choices[0] < 0:
                    chips[:, 0] = 0
                nodes[line] = Node(choices, chances, chips)
        return nodes

    def _won(self, player: int, line: Line, ahead: Floats) -> Floats:
        """From pots ahead of a split, to chips won from here on."""
        spot, own = self._spot, stakes_after(line)[0]
        folded, broke = (worth(spot.prizes, player, -spot.pot / 2 - n) for n in (own, spot.stack))
        # Prizes read as chips at the rate that makes losing everything at stake cost just that.
        rate = (spot.stack - own) / (folded - broke) if folded > broke else 1.0
        return (ahead * spot.pot - folded) * rate
