"""Lays the betting trees of one street out as rows, so that alike decisions are worked at once.

Each player has a row for the start of each tree, then one for each choice in any of the trees.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import Integers
from game.strategy.solver.tree import FOLD, Betting, Line, stakes_after

Place = tuple[int, Line]
"""Which tree, and the line in it."""


class Block(NamedTuple):
    """Decisions with equally many choices. The rows hold all first choices, then all second."""

    rows: slice
    choices: int
    parents: Integers
    """For each decision, the row of the player's choice before it. No two are the same."""


class Ends(NamedTuple):
    """Lines that end the street."""

    rows: Integers
    """By player, the row of their last choice in each."""
    paid: list[int]
    """What each player has matched by then, on this street and those before."""
    folder: list[int]
    """Who acted last."""


class Layout:
    def __init__(self, trees: Sequence[Betting], first_stack: int) -> None:
        self.trees = trees
        self.blocks: tuple[list[Block], list[Block]] = ([], [])
        self.height = [len(trees), len(trees)]
        self._row_of: dict[Place, int] = {}
        alike: dict[tuple[int, int, int], list[tuple[Place, tuple[int, ...]]]] = defaultdict(list)
        folds: list[Place] = []
        going_on: list[Place] = []
        all_in: list[Place] = []
        siblings: dict[tuple[int, int, int, Line], int] = defaultdict(int)
        for tree, betting in enumerate(trees):
            for line in betting.lines():
                if choices := betting.choices(line):
                    kind = len(line), len(choices)
                    siblings[*kind, tree, line[:-1]] += 1
                    alike[*kind, siblings[*kind, tree, line[:-1]]].append(((tree, line), choices))
                elif line[-1] == FOLD:
                    folds.append((tree, line))
                else:
                    (going_on if line[-1] < betting.stack else all_in).append((tree, line))
        for (depth, _, _), decisions in sorted(alike.items()):
            self._add_block(depth % 2, decisions)
        self.folds = self._ends(folds, first_stack)
        self.calls = self._ends(going_on + all_in, first_stack)
        self.going_on = len(going_on)
        """The first so many calls leave chips to bet."""

    def last_row(self, player: int, line: Line, tree: int = 0) -> int:
        """The row of the player's last choice in a line."""
        own = line[: len(line) - (len(line) + player + 1) % 2]
        return self._row_of.get((tree, own), tree)

    def _add_block(self, player: int, decisions: list[tuple[Place, tuple[int, ...]]]) -> None:
        first, count = self.height[player], len(decisions[0][1])
        for number, ((tree, line), choices) in enumerate(decisions):
            for choice, total in enumerate(choices):
                self._row_of[tree, (*line, total)] = first + choice * len(decisions) + number
        self.height[player] += count * len(decisions)
        parents = np.array([self.last_row(player, line, tree) for (tree, line), _ in decisions])
        self.blocks[player].append(Block(slice(first, self.height[player]), count, parents))

    def _ends(self, places: list[Place], first_stack: int) -> Ends:
        rows = [[self.last_row(player, line, tree) for tree, line in places] for player in (0, 1)]
        paid = [
            first_stack
            - self.trees[tree].stack
            + (stakes_after(line[:-1])[0] if line[-1] == FOLD else line[-1])
            for tree, line in places
        ]
        last = [(len(line) - 1) % 2 for _, line in places]
        return Ends(np.array(rows, dtype=np.intp), paid, last)
