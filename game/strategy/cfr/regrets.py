"""One player's strategy, learned by discounted regret minimisation (DCFR+).

Arrays have a row for each choice in the layout, and a column for each hand or group of hands.
Values are counterfactual: what a holding earns, summed over the weight of the others' holdings.
"""

from functools import cache, reduce

import numpy as np

from game.odds.combos import Floats, Integers
from game.strategy.cfr.layout import Block, Layout
from game.strategy.cfr.rows import gather

TREMBLE = 1e-4
"""Every choice is made this often, so that even a bet that nobody should make has an answer."""
_STRAY = 0.02
_TINY = 1e-18
_REGRET_POWER, _AVERAGE_POWER = 1.5, 5


@cache
def emphasis(iteration: int) -> float:
    """How much more an iteration's values count than the first's. Scaling the new values up
    does the work of discounting the old regrets, without a pass over them."""
    return float(np.prod(1 + np.arange(1, iteration) ** -_REGRET_POWER))


class Learner:
    def __init__(
        self, layout: Layout, seat: int, holdings: int, locked: Floats | None = None
    ) -> None:
        """`locked` is the chance with which each holding must make each choice. Where those of
        a decision add up to less than 1, the rest is free."""
        self._blocks, self._locked = layout.blocks[seat], locked
        self._locks = {
            block.rows.start: (part, np.maximum(1 - part.sum(axis=0), 0))
            for block in self._blocks
            if locked is not None and (part := _of(locked, block)).any()
        }
        self._regrets = np.full((layout.heights[seat], holdings), _TINY, dtype=np.float32)
        self._totals, self._reach = np.zeros_like(self._regrets), np.zeros_like(self._regrets)
        self._remembered = 0
        self._free = self._in_proportion(self._regrets)
        self.strategy = self._free if locked is None else self._free.copy()
        for block in self._blocks:
            self._obey(block, _of(self.strategy, block))
        # Small trees spend their time on calls, so each block's views are made once.
        regrets, free, strategy, reach = self._regrets, self._free, self.strategy, self._reach
        self._views = [
            (b, _of(regrets, b), _of(free, b), _of(strategy, b), _of(reach, b))
            for b in self._blocks
        ]

    def reach(self, starts: Floats, strategy: Floats | None = None) -> Floats:
        """The weight of each holding that makes each choice, by default under the present
        strategy. The next call overwrites it."""
        reach = self._reach
        reach[: len(starts)] = starts
        for block, _, _, present, arriving in self._views:
            chosen = present if strategy is None else _of(strategy, block)
            np.multiply(chosen, gather(reach, block.parents), out=arriving)
        return reach

    def learn(self, values: Floats) -> None:
        """Given what each choice earns from the ends before the player's next choice, adds what
        the choices after it earn, and moves towards those that would have earned more."""
        for block, regrets, free, strategy, _ in reversed(self._views):
            options, locked = _of(values, block), block.rows.start in self._locks
            chosen = free if locked else strategy
            earned = _mean(options, chosen)
            regrets += options
            regrets -= earned
            np.maximum(regrets, _TINY, out=regrets)
            np.multiply(
                regrets, (1 - block.choices * TREMBLE) / reduce(np.add, regrets), out=chosen
            )
            chosen += TREMBLE
            if locked:
                earned = _mean(options, strategy)
                strategy[:] = free
                self._obey(block, strategy)
            block.to_parents.add(values, earned)

    def remember(self, iteration: int) -> None:
        """Adds the last reach to the average, which is what converges. Later ones count more.
        It need not be called for every iteration."""
        self._totals *= (self._remembered / iteration) ** _AVERAGE_POWER
        self._totals += self._reach
        self._remembered = iteration

    def average(self) -> Floats:
        return self._in_proportion(self._totals + 1e-35)

    def back_up(self, values: Floats, strategy: Floats | None) -> None:
        """Adds to each choice what the choices after it earn: the best, if there is no strategy."""
        for block in reversed(self._blocks):
            options = _of(values, block)
            if strategy is None and self._locked is None:
                earned = options.max(axis=0)
            else:
                chosen = self._best(block, options) if strategy is None else _of(strategy, block)
                earned = _mean(options, chosen)
            block.to_parents.add(values, earned)

    def settled(self, values: Floats) -> Floats:
        """Backs the values up, and gives the average strategy without its noise: a holding that
        arrives far less often than the rest of its range, or never, fades to its best choice."""
        strategy, began = self.average(), self._totals[0] + 1e-35
        for block in reversed(self._blocks):
            options, chosen = _of(values, block), _of(strategy, block)
            arrived = gather(self._totals, block.parents)
            usual = arrived.sum(axis=1, keepdims=True) / began.sum() + 1e-35
            stray = np.maximum(1 - arrived / began / (_STRAY * usual), 0)
            chosen += stray * (self._best(block, options) - chosen)
            block.to_parents.add(values, _mean(options, chosen))
        return strategy

    def extended(self, values: Floats, known: Integers, theirs: Floats) -> Floats:
        """Backs up values for more holdings than were solved, and gives a strategy for them all:
        `theirs` for the `known` ones, and the best choices for the rest."""
        strategy = np.ones_like(values)
        for block in reversed(self._blocks):
            options, chosen = _of(values, block), _of(strategy, block)
            chosen[:] = _highest(options)
            chosen[:, :, known] = _of(theirs, block)
            block.to_parents.add(values, _mean(options, chosen))
        return strategy

    def _best(self, block: Block, options: Floats) -> Floats:
        chosen = _highest(options)
        self._obey(block, chosen)
        return chosen

    def _obey(self, block: Block, chosen: Floats) -> None:
        if lock := self._locks.get(block.rows.start):
            chosen *= lock[1]
            chosen += lock[0]

    def _in_proportion(self, weights: Floats) -> Floats:
        shares = np.ones_like(weights)
        for block in self._blocks:
            np.divide(_of(weights, block), _of(weights, block).sum(axis=0), out=_of(shares, block))
        return shares


def _of(rows: Floats, block: Block) -> Floats:
    """A view by choice, decision and holding."""
    return rows[block.rows].reshape(block.choices, -1, rows.shape[1])


def _highest(options: Floats) -> Floats:
    best = options.argmax(axis=0) == np.arange(len(options))[:, None, None]
    return np.asarray(best, dtype=np.float32)


def _mean(options: Floats, strategy: Floats) -> Floats:
    mean: Floats = np.einsum("cdh,cdh->dh", options, strategy)
    return mean
