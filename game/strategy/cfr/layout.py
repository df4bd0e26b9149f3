"""Lays betting trees out as rows, so that all alike decisions are worked in one array operation.

Each player has a row for the start of each tree that they are in, then one for each choice.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.combos import Integers
from game.rules.betting import Round, with_seat
from game.strategy.cfr.rows import Rows, Scatter, rows_of
from game.strategy.cfr.tree import FOLD, Line, Tree


class Place(NamedTuple):
    tree: int
    line: Line
    round: Round
    totals: tuple[int, ...]
    """The next player's choices; none at an end."""


class Block(NamedTuple):
    """Decisions with equally many choices. The rows hold all first choices, then all second."""

    rows: slice
    choices: int
    parents: Rows
    """For each decision, the row of the player's choice before it."""
    to_parents: Scatter


class Layout:
    def __init__(self, trees: Sequence[Tree]) -> None:
        seats = range(len(trees[0].round.stacks))
        self.places: list[Place] = []
        """Every point of every tree, each before those that follow from it."""
        self.ends: list[list[int]] = [[] for _ in seats]
        """By seat, the places where it has just folded, or where a tree stops with it still in."""
        self.starts = [[n for n, t in enumerate(trees) if seat in t.round.live] for seat in seats]
        """By seat, the trees that its first rows stand for."""
        self.heights = [len(starts) for starts in self.starts]
        self.blocks: list[list[Block]] = [[] for _ in seats]
        self._choices: dict[int, range] = {}
        self._lasts: list[tuple[int, ...]] = []
        self._alike: dict[tuple[int, int, int], list[tuple[int, list[int]]]] = defaultdict(list)
        for number, tree in enumerate(trees):
            self._visit(number, tree, (), (len(self.places),) * len(seats), (0,) * len(seats))
        self.rows = self._number_rows()
        """By place and seat, the row of the seat's last choice on the way there."""

    def choices(self, place: int) -> range:
        """The rows of a decision. A forced move has the row of the player's choice before it."""
        row = self.rows[place, self.places[place].round.waiting[0]]
        return self._choices.get(place, range(row, row + 1))

    def _visit(
        self, number: int, tree: Tree, line: Line, lasts: tuple[int, ...], depths: tuple[int, ...]
    ) -> None:
        """Until rows are numbered, a choice is known by the place that it leads to."""
        place, now = len(self.places), tree.round
        self.places.append(Place(number, line, now, tuple(tree.after)))
        self._lasts.append(lasts)
        if not tree.after:
            for seat in now.live:
                self.ends[seat].append(place)
            return
        seat = now.waiting[0]
        reached: list[int] = []
        if free := len(tree.after) > 1:
            self._alike[seat, depths[seat], len(tree.after)].append((place, reached))
            depths = with_seat(depths, seat, depths[seat] + 1)
        for total, following in tree.after.items():
            reached.append(len(self.places))
            if total == FOLD:
                self.ends[seat].append(len(self.places))
            if free:
                lasts = with_seat(lasts, seat, len(self.places))
            self._visit(number, following, (*line, total), lasts, depths)

    def _number_rows(self) -> Integers:
        row_of = np.zeros((len(self.places), len(self.starts)), dtype=np.intp)
        roots = np.flatnonzero([not place.line for place in self.places])
        for seat, starts in enumerate(self.starts):
            row_of[roots[starts], seat] = range(len(starts))
        for (seat, _, choices), decisions in sorted(self._alike.items()):
            # By their order within a tree, so that the rows of alike trees lie together.
            seen: dict[int, int] = defaultdict(int)
            turns = {}
            for place, _ in decisions:
                turns[place] = seen[self.places[place].tree]
                seen[self.places[place].tree] += 1
            decisions.sort(key=lambda decision: turns[decision[0]])
            first, count = self.heights[seat], len(decisions)
            self.heights[seat] = stop = first + choices * count
            for at, (place, reached) in enumerate(decisions):
                row_of[reached, seat] = self._choices[place] = range(first + at, stop, count)
            parents = row_of[[self._lasts[place][seat] for place, _ in decisions], seat].tolist()
            block = Block(slice(first, stop), choices, rows_of(parents), Scatter(parents))
            self.blocks[seat].append(block)
        return np.take_along_axis(row_of, np.array(self._lasts), axis=0)
