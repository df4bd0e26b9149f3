"""Discounted counterfactual regret minimisation over betting rounds, for all hands at once.

A player's choices in all the trees are the rows of one array, and the holdings are its columns.
The first rows stand for the start of each tree, before the player has chosen anything.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from bots.solver.contests import Contest
from bots.solver.tree import FOLD, Betting, Line
from game.odds.combos import Floats, Integers

_TREMBLE = 3e-4
"""Every choice is made this often, so that even a bet that nobody should make has an answer."""
_TINY = np.float32(1e-20)

Place = tuple[int, Line]
"""Which tree, and the line in it."""


class Ends(NamedTuple):
    """Lines that end the round. `rows[player]` holds that player's last choice in each."""

    rows: Integers
    stakes: Floats
    """Chips at stake, from the first player's side, counting half of the starting pot as each's."""


class Player:
    """One player's strategy, and what it has learned so far."""

    def __init__(self, player: int, trees: Sequence[Betting], holdings: int) -> None:
        turns = [
            (tree, line)
            for tree, betting in enumerate(trees)
            for line in betting.lines()
            if len(line) % 2 == player and betting.choices(line)
        ]
        turns.sort(key=lambda turn: len(turn[1]))
        self._player, self.starts = player, len(trees)
        self._row_of: dict[Place, int] = {}
        self.rows_at: dict[Place, slice] = {}
        parents = list(range(len(trees)))
        turn_of = [len(turns)] * len(trees)
        self._levels = []
        for _, level in groupby(enumerate(turns), key=lambda item: len(item[1][1])):
            first = len(parents)
            for number, (tree, line) in level:
                choices = trees[tree].choices(line)
                self.rows_at[tree, line] = slice(len(parents), len(parents) + len(choices))
                for total in choices:
                    self._row_of[tree, (*line, total)] = len(parents)
                    parents.append(self.last_row((tree, line)))
                    turn_of.append(number)
            self._levels.append(slice(first, len(parents)))
        self._parents = np.array(parents)
        self._turn_of = np.array(turn_of)
        self._members = (self._turn_of == np.arange(len(turns) + 1)[:, None]).astype(np.float32)
        self._children = [
            (self._parents[level] == np.arange(level.start)[:, None]).astype(np.float32)
            for level in self._levels
        ]
        self._regrets = np.zeros((len(parents), holdings), dtype=np.float32)
        self._totals = np.zeros_like(self._regrets)
        self.strategy = self._normalised(self._regrets)

    def last_row(self, place: Place) -> int:
        """The row of this player's last choice on the way to a place."""
        tree, line = place
        own = line[: len(line) - (len(line) + self._player + 1) % 2]
        return self._row_of.get((tree, own), tree)

    def reach(self, starts: Floats | float, tremble: float = _TREMBLE) -> Floats:
        """How much of each holding makes each choice and all those before it."""
        reach = self.strategy + tremble
        reach[: self.starts] = starts
        for level in self._levels:
            reach[level] *= reach.take(self._parents[level], axis=0)
        return reach

    def back_up(self, values: Floats) -> None:
        """Add to each row's value what the choices after it earn."""
        for level, children in zip(self._levels[::-1], self._children[::-1], strict=True):
            values[: level.start] += children @ (values[level] * self.strategy[level])

    def back_up_best(self, values: Floats) -> None:
        """The same for a player who always makes the best choice."""
        for rows in reversed(self.rows_at.values()):
            values[self._parents[rows.start]] += values[rows].max(axis=0)

    def learn(self, values: Floats, iteration: int) -> None:
        regrets = self._regrets
        regrets += values
        regrets -= self._over_turn(values * self.strategy)
        regrets *= 1 - 1 / (iteration**1.5 + 1)
        wanted = np.maximum(regrets, _TINY)
        # Halves the regrets below zero and keeps the rest.
        regrets += wanted
        regrets *= 0.5
        self.strategy = wanted / self._over_turn(wanted)
        self._totals += self.reach(float(iteration) ** 3)

    def inherit(self, other: "Player", holdings: Integers) -> None:
        """Give each holding what one of the other's has learned in the same trees."""
        self._regrets = other._regrets.take(holdings, axis=1)
        self._totals = other._totals.take(holdings, axis=1)
        self.strategy = other.strategy.take(holdings, axis=1)

    def average(self) -> Floats:
        """The average strategy so far, which is the one that nears equilibrium."""
        # Averaging took in the trembles, which are not meant to be played.
        trembles = _TREMBLE * self._totals.take(self._parents, axis=0)
        return self._normalised(np.maximum(self._totals - 1.5 * trembles, 0))

    def _normalised(self, weights: Floats) -> Floats:
        weights = weights + _TINY
        return weights / self._over_turn(weights)

    def _over_turn(self, rows: Floats) -> Floats:
        """Each row replaced by the sum over all the choices at the same turn."""
        return np.asarray((self._members @ rows).take(self._turn_of, axis=0))


class Round:
    """Both players' play in one betting round, which may start in several ways."""

    def __init__(self, trees: Sequence[Betting], contest: Contest) -> None:
        self.contest = contest
        self.players = tuple(Player(player, trees, len(contest.weights[0])) for player in (0, 1))
        ends = defaultdict(list)
        self.called: list[Line] = []
        for tree, betting in enumerate(trees):
            for line in betting.lines():
                if betting.choices(line):
                    continue
                folded = FOLD in line
                stake = betting.pot / 2 + (0, 0, *line)[-3 if folded else -1]
                rows = [player.last_row((tree, line)) for player in self.players]
                ends[folded].append((*rows, -stake if folded and len(line) % 2 else stake))
                if not folded:
                    self.called.append(line)
        self.folds, self.calls = (_ends(ends[folded]) for folded in (True, False))

    def settle(self) -> None:
        """Stop learning, and play the average strategies."""
        for player in self.players:
            player.strategy = player.average()

    def fold_values(self, player: int, opponent: Floats) -> Floats:
        """What each row wins or loses at once by a fold, given the opponent's reach."""
        values = np.zeros_like(self.players[player].strategy)
        rows, stakes = self.folds
        faced = opponent.take(rows[1 - player], axis=0) * (-stakes if player else stakes)
        values[rows[player]] = self.contest.met(player, faced)
        return values

    def final_values(self, player: int, opponent: Floats) -> Floats:
        """The same with the showdowns, for the last round."""
        values = self.fold_values(player, opponent)
        rows, stakes = self.calls
        faced = opponent.take(rows[1 - player], axis=0) * stakes
        values[rows[player]] += self.contest.margin(player, faced)
        return values


def _ends(ends: list[tuple[float, ...]]) -> Ends:
    table = np.array(ends).reshape(-1, 3)
    return Ends(table[:, :2].T.astype(np.intp), table[:, 2:].astype(np.float32))
