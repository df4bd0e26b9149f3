"""The solver's answer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats, Integers
from game.rules.betting import Round
from game.strategy.cfr.tree import Line
from game.strategy.postflop.spot import Spot


class Node(NamedTuple):
    """One decision, for all 1,326 hands: also those that are not in the range, or never arrive."""

    round: Round
    choices: tuple[int, ...]
    """FOLD, or the player's total for the street, lowest first."""
    chances: Floats
    """By hand and choice."""
    values: Floats
    """The same, in chips won from here on, so that a fold is worth 0."""

    @property
    def player(self) -> int:
        return self.round.waiting[0]


class Renamed(Mapping[Line, Node]):
    """Nodes that were solved under other names for the suits, with their values in pots."""

    def __init__(self, nodes: Mapping[Line, Node], hands: Integers, pot: int) -> None:
        self._nodes, self._hands, self._pot = nodes, hands, np.float64(pot)

    def __getitem__(self, line: Line) -> Node:
        node = self._nodes[line]
        chances, values = (table.take(self._hands, axis=0) for table in (node.chances, node.values))
        return node._replace(chances=chances, values=values * self._pot)

    def __iter__(self) -> Iterator[Line]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)


class Solution(NamedTuple):
    nodes: Mapping[Line, Node]
    """Every decision of the street, each before those that follow from it."""
    values: Sequence[float]
    """What each range wins. In chips, they add up to the pot, less rake."""
    distance: float
    """What a best response gains, in pots, as the mean over the seats. It is measured in the game
    that was solved: with these bet sizes and, before the river, later hands in groups."""
    iterations: int
    every_deal: bool
    """Whether all players' cards blocked each other's, and not only a player's the opponents'."""

    def chances(self, line: Line) -> Floats:
        """Each hand's chance to take the last action of a line, once it has come that far."""
        node = self.nodes[line[:-1]]
        return node.chances[:, node.choices.index(line[-1])]

    def arriving(self, spot: Spot, line: Line, player: int | None = None) -> Floats:
        """A player's range at the end of a line; by default, that of the next to act."""
        player = self.nodes[line].player if player is None else player
        weights = spot.weights[player].astype(float)
        for at in range(len(line)):
            if self.nodes[line[:at]].player == player:
                weights = weights * (self.chances(line[: at + 1]) + 1e-12)
        return np.asarray(weights / weights.max())

    def frequency(self, spot: Spot, line: Line) -> float:
        """How often the whole range takes the last action of a line."""
        return float(np.average(self.chances(line), weights=self.arriving(spot, line[:-1])))
