"""One street of the game being solved: its trees, what their ends pay, and the street after it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats
from game.strategy.solver.contests import Contest, by_class
from game.strategy.solver.layout import Layout
from game.strategy.solver.prizes import worth
from game.strategy.solver.regrets import Learner
from game.strategy.solver.spot import Spot


class Showdowns(NamedTuple):
    """What some showdowns pay, as a column: a win is `skew + swing`, and a loss `skew - swing`."""

    swing: Floats
    skew: Floats | None
    """None for chips, where a win and a loss are alike in size."""

    def values(self, contest: Contest, opponent: Floats) -> Floats:
        values = contest.margin(opponent * self.swing)
        if self.skew is not None:
            values += contest.decided(opponent * self.skew)
        return values


class Side(NamedTuple):
    """A street as one player meets it."""

    contest: Contest
    onward: Floats | None
    """[class, next holding, holding]: carries values back from the next street."""


class Stage:
    """Values are in pots, ahead of a split, summed over the opponent's weight."""

    def __init__(self, spot: Spot, layout: Layout, sides: Sequence[Side]) -> None:
        self.layout, self.sides = layout, sides
        self.learners = [
            Learner(layout.blocks[player], layout.height[player], side.contest.holdings)
            for player, side in enumerate(sides)
        ]
        self.next: Stage | None = None
        self.deals: Sequence[Floats] = ()
        """By player, [class, holding, next holding]: carries weights on to the next street."""
        folds, paid_before = layout.folds, [spot.stack - tree.stack for tree in layout.trees]
        self._folds = [
            _pays(spot, player, folds.paid, [-1 if last == player else 1 for last in folds.folder])
            for player in (0, 1)
        ]
        self._calls = [_showdowns(spot, player, layout.calls.paid) for player in (0, 1)]
        self._starts = [_showdowns(spot, player, paid_before) for player in (0, 1)]

    def end_values(
        self,
        player: int,
        side: Side,
        opponent: Floats,
        play: "Callable[[Stage, int, Floats], Floats]",
    ) -> Floats:
        """What each choice earns from the ends that come before the player's next choice.

        `play` gives the next street's values for the opponent's weights that arrive there.
        A call is valued as a showdown, plus what the later betting adds to one. That keeps the
        exact equities of the first street, and leaves only the additions to the groups.
        """
        layout, contest, other = self.layout, side.contest, 1 - player
        values = np.zeros((layout.height[player], contest.holdings), dtype=np.float32)
        folding, calling = opponent[layout.folds.rows[other]], opponent[layout.calls.rows[other]]
        called = self._calls[player].values(contest, calling)
        if self.next and side.onward is not None:
            going = calling[: layout.going_on]
            arriving = by_class(going, self.deals[other])
            checked_down = self.next._starts[player].values(
                self.next.sides[player].contest, arriving
            )
            added = by_class(play(self.next, player, arriving) - checked_down, side.onward)
            called[: layout.going_on] += added * contest.unblocked(going)
        values[layout.calls.rows[player]] = called
        values[layout.folds.rows[player]] += contest.met(folding * self._folds[player])
        return values


def _pays(spot: Spot, player: int, paid: Sequence[int], signs: Sequence[int]) -> Floats:
    ahead = [sign * (spot.pot / 2 + chips) for chips, sign in zip(paid, signs, strict=True)]
    pots = [worth(spot.prizes, player, chips) / spot.pot for chips in ahead]
    return np.array(pots, dtype=np.float32).reshape(-1, 1)


def _showdowns(spot: Spot, player: int, paid: Sequence[int]) -> Showdowns:
    win, loss = (_pays(spot, player, paid, [sign] * len(paid)) for sign in (1, -1))
    return Showdowns((win - loss) / 2, (win + loss) / 2 if spot.prizes else None)
