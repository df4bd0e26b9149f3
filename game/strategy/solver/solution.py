"""The solver's answer."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats
from game.strategy.solver.spot import Spot
from game.strategy.solver.tree import Line


class Node(NamedTuple):
    """One decision, for all 1,326 hands: also those that are not in the range, or never arrive."""

    choices: tuple[int, ...]
    """FOLD, or the player's total for the street, lowest first."""
    chances: Floats
    """By hand and choice."""
    values: Floats
    """The same, in chips won from here on, so that a fold is worth 0."""


class Solution(NamedTuple):
    nodes: Mapping[Line, Node]
    """Every decision of the street, each before those that follow from it."""
    values: tuple[float, float]
    """What each range wins. In chips, they add up to the pot."""
    distance: float
    """What a best response gains, in pots, as the mean over the two seats. It is measured in the
    game that was solved: with these bet sizes and, before the river, later hands in groups."""
    iterations: int

    def chances(self, line: Line) -> Floats:
        """Each hand's chance to take the last action of a line, once it has come that far."""
        node = self.nodes[line[:-1]]
        return node.chances[:, node.choices.index(line[-1])]

    def arriving(self, spot: Spot, line: Line, player: int | None = None) -> Floats:
        """A player's range at the end of a line; by default, that of the next to act."""
        player = len(line) % 2 if player is None else player
        weights = spot.weights[player].astype(float)
        for at in range(player, len(line), 2):
            weights = weights * self.chances(line[: at + 1])
        return np.asarray(weights / weights.max())
