"""A spot being solved: improves all strategies, measures them, and reads off the answer."""

import numpy as np

from game.odds.combos import HANDS, Floats, Integers
from game.strategy.cancelling import stop_if_cancelled
from game.strategy.cfr.regrets import emphasis
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.postflop import building
from game.strategy.postflop.cards import cards_of
from game.strategy.postflop.every_deal import EveryDeal
from game.strategy.postflop.grouping import Detail
from game.strategy.postflop.holdings import Holdings
from game.strategy.postflop.solution import Node, Solution
from game.strategy.postflop.spot import Spot
from game.strategy.postflop.stage import Stage

_NOBODY = 1e-6
"""Less than this share of the weight that the best-placed hand meets is rounding error."""


class Game:
    """`twins` has a row for each renaming of the suits that changes nothing in the spot."""

    def __init__(self, spot: Spot, detail: Detail, twins: Integers) -> None:
        streets = building.forests(spot, detail)
        self._spot, self._seats = spot, range(spot.players)
        self._cards = cards = cards_of(spot, detail, len(streets) - 1)
        self._twins = np.searchsorted(cards.table.hands, twins[:, cards.table.hands])
        self._starts = cards.starts
        stop_if_cancelled()
        self._first = building.first_stage(spot, cards, streets)
        self._learning = False
        self.iterations = 0

    def iterate(self, *, remember: bool = True) -> None:
        """`remember` adds the new strategies to their averages."""
        if not self._learning:
            self._put_in_force(learning=True)
        self.iterations += 1
        # A value is a product over the opponents, so their weights share out the emphasis.
        scale = emphasis(self.iterations) ** (1 / (len(self._seats) - 1))
        for seat in self._seats:
            stop_if_cancelled()
            _learn(self._first, seat, self._first.values(seat, _learn))
            self._first.play(seat, self._starts[seat] * scale)
            if remember:
                for stage in self._first.streets():
                    stage.learners[seat].remember(self.iterations)

    def solution(self) -> Solution:
        self._put_in_force(learning=False)
        first, pot = self._first, self._spot.pot
        values, gain, settled = [], 0.0, []
        for seat in self._seats:
            own, learner = self._starts[seat][0], first.learners[seat]
            meetings = first.met(seat, 0) @ own
            ends, best = first.values(seat, _follow), first.values(seat, _respond)
            settled.append(self._symmetric(learner.settled(ends.copy()), self._cards.held[seat]))
            _follow(first, seat, ends)
            _respond(first, seat, best)
            values.append(self._won(seat, float(ends[0] @ own / meetings) * pot))
            gain += float((best[0] - ends[0]) @ own / meetings)
        if not (self._spot.prizes or self._spot.start.stakes.rake):
            # Neither groups nor independent opponents keep every chip, so all share what is off.
            values = [value + (pot - sum(values)) / len(values) for value in values]
        nodes, distance = self._nodes(settled), gain / len(values)
        every_deal = len(values) == 2 or isinstance(first, EveryDeal)
        return Solution(nodes, values, distance, self.iterations, every_deal)

    def _put_in_force(self, *, learning: bool) -> None:
        self._learning = learning
        for stage in self._first.streets():
            stage.strategies = [n.strategy if learning else n.average() for n in stage.learners]
        for seat in self._seats:
            self._first.play(seat, self._starts[seat])

    def _symmetric(self, rows: Floats, held: Holdings) -> Floats:
        """Holdings that differ only in the names of their suits are given their mean."""
        twins = np.empty((len(self._twins), held.size), dtype=np.intp)
        places = np.searchsorted(held.hands, self._twins[:, held.hands])
        twins[:, held.of_hand] = held.of_hand[places]
        return np.asarray(sum(rows[:, columns] for columns in twins) / len(twins))

    def _nodes(self, strategies: list[Floats]) -> dict[Line, Node]:
        """Values every hand, in pots, in range or not. Those outside it take their best choices."""
        stage, cards, hands = self._first, self._cards, self._cards.table.hands
        side = building.hand_side(cards, stage.ends, None)
        sides, stage.sides, stage.strategies = stage.sides, [side] * len(strategies), strategies
        for seat in self._seats:
            stage.play(seat, self._starts[seat])
        found = []
        for seat, held in enumerate(cards.held):
            values = self._symmetric(stage.values(seat, _follow), cards.every_hand)
            own = self._spot.weights[seat, hands[held.hands]] > 0
            theirs = strategies[seat][:, held.of_hand[own]]
            found.append((stage.learners[seat].extended(values, held.hands[own], theirs), values))
        nodes = {}
        for at, (_, line, now, totals) in enumerate(stage.layout.places):
            if totals:
                (strategy, values), rows = found[now.waiting[0]], stage.layout.choices(at)
                met = stage.met(now.waiting[0], at)
                real = met > _NOBODY * met.max()
                folded, rate = self._spot.payoffs.in_chips(now)
                won = values[rows] / np.where(real, met, np.inf) - folded / self._spot.pot
                chances = np.full((HANDS, len(rows)), 1 / len(rows), dtype=np.float32)
                pots = np.zeros_like(chances)
                chances[hands] = strategy[rows].T if len(rows) > 1 else 1
                pots[hands] = (won * rate * real).T
                pots[:, 0] *= totals[0] != FOLD
                nodes[line] = Node(now, totals, chances, pots)
        stage.sides = sides
        return nodes

    def _won(self, seat: int, worth: float) -> float:
        folded, rate = self._spot.payoffs.in_chips(self._spot.start._replace(waiting=(seat,)))
        return (worth - folded) * rate


def _learn(stage: Stage, seat: int, values: Floats) -> None:
    stage.learners[seat].learn(values)


def _follow(stage: Stage, seat: int, values: Floats) -> None:
    stage.learners[seat].back_up(values, stage.strategies[seat])


def _respond(stage: Stage, seat: int, values: Floats) -> None:
    stage.learners[seat].back_up(values, None)
