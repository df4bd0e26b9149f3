"""One player's strategy on one street, learned by discounted regret minimisation (DCFR+).

Arrays have a row for each choice in the layout, and a column for each hand or group of hands.
"""

from collections.abc import Sequence
from functools import reduce
from math import prod

import numpy as np

from game.odds.combos import Floats, Integers
from game.strategy.solver.layout import Block

TREMBLE = 1e-4
"""Every choice is made this often, so that even a bet that nobody should make has an answer."""
_STRAY = 0.02
_TINY = 1e-18
_REGRET_POWER, _AVERAGE_POWER = 1.5, 5


def emphasis(iteration: int) -> float:
    """How much more an iteration's values count than the first's. Scaling the new values up
    does the work of discounting the old regrets, without a pass over them."""
    return prod(1 + earlier**-_REGRET_POWER for earlier in range(1, iteration))


class Learner:
    def __init__(self, blocks: Sequence[Block], height: int, holdings: int) -> None:
        self._blocks = blocks
        self._regrets = np.full((height, holdings), _TINY, dtype=np.float32)
        self._totals = np.zeros_like(self._regrets)
        self._reach = np.zeros_like(self._regrets)
        self.strategy = self._in_proportion(self._regrets)
        self._views = [(b, _of(self._regrets, b), _of(self.strategy, b)) for b in reversed(blocks)]

    def reach(self, starts: Floats, strategy: Floats) -> Floats:
        """The weight of each holding that makes each choice. The next call overwrites it."""
        reach = self._reach
        reach[: len(starts)] = starts
        for block in self._blocks:
            np.multiply(_of(strategy, block), reach[block.parents], out=_of(reach, block))
        return reach

    def back_up(self, values: Floats, strategy: Floats | None) -> None:
        """Adds to each choice what the choices after it earn: the best, if there is no strategy."""
        for block in reversed(self._blocks):
            options = _of(values, block)
            values[block.parents] += (
                options.max(axis=0) if strategy is None else _mean(options, _of(strategy, block))
            )

    def learn(self, values: Floats) -> None:
        """Backs the values up, and moves towards the choices that would have earned more."""
        for block, regrets, strategy in self._views:
            options = _of(values, block)
            earned = _mean(options, strategy)
            values[block.parents] += earned
            regrets += options
            regrets -= earned
            np.maximum(regrets, _TINY, out=regrets)
            total = reduce(np.add, regrets)
            np.multiply(regrets, (1 - block.choices * TREMBLE) / total, out=strategy)
            strategy += TREMBLE

    def remember(self, iteration: int) -> None:
        """Adds the last reach to the average, which is what converges. Later ones count more."""
        self._totals *= ((iteration - 1) / iteration) ** _AVERAGE_POWER
        self._totals += self._reach

    def average(self) -> Floats:
        return self._in_proportion(self._totals + 1e-35)

    def settled(self, values: Floats) -> Floats:
        """Backs the values up, and gives the average strategy without its noise: a holding that
        arrives far less often than the rest of its range fades to its best choice."""
        strategy = self.average()
        for block in reversed(self._blocks):
            options, chosen = _of(values, block), _of(strategy, block)
            arrived, began = self._totals[block.parents], self._totals[0]
            usual = arrived.sum(axis=1, keepdims=True) / began.sum()
            stray = np.maximum(1 - arrived / began / (_STRAY * usual), 0)
            chosen += stray * (_best(options) - chosen)
            values[block.parents] += _mean(options, chosen)
        return strategy

    def extended(self, values: Floats, known: Integers, theirs: Floats) -> Floats:
        """Backs up values for more holdings than were solved, and gives a strategy for them all:
        `theirs` for the `known` ones, and the best choices for the rest."""
        strategy = np.ones_like(values)
        for block in reversed(self._blocks):
            options, chosen = _of(values, block), _of(strategy, block)
            chosen[:] = _best(options)
            chosen[:, :, known] = _of(theirs, block)
            values[block.parents] += _mean(options, chosen)
        return strategy

    def _in_proportion(self, weights: Floats) -> Floats:
        shares = np.ones_like(weights)
        for block in self._blocks:
            np.divide(_of(weights, block), _of(weights, block).sum(axis=0), out=_of(shares, block))
        return shares


def _of(rows: Floats, block: Block) -> Floats:
    """A view by choice, decision and holding."""
    return rows[block.rows].reshape(block.choices, len(block.parents), -1)


def _best(options: Floats) -> Floats:
    best: Floats = options.argmax(axis=0) == np.arange(len(options))[:, None, None]
    return best


def _mean(options: Floats, strategy: Floats) -> Floats:
    mean: Floats = np.einsum("cdh,cdh->dh", options, strategy)
    return mean
