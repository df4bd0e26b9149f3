"""Solves a heads-up turn or river, and reads the answer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bots.solver.contests import Ranges
from bots.solver.games import Game, River, Turn
from bots.solver.tree import Betting, Line, Sizes
from game.odds.combos import FULL_BOARD, Floats, unblocked
from game.rules.stakes import Limit

_RIVER_SIZES: Sizes = ((1 / 3, 0.75, 1.5), (0.7,), ())
_TURN_SIZES: Sizes = ((0.4, 0.9), (0.7,))
_RIVER_SIZES_FROM_THE_TURN: Sizes = ((0.7,),)
# Work is counted in iterations, never in seconds, so that a seed reproduces a game.
_RIVER_GROUPS, _ITERATIONS_IN_GROUPS = 64, 80
_BETWEEN_CHECKS, _MOST_ITERATIONS = 10, 1000
_CLOSE_ENOUGH = 0.009  # of the pot
_TURN_ITERATIONS, _GROUPS_AFTER_THE_TURN = 36, 12
_FLOOR = 1e-7  # of a range's weight, so that no hand or group is impossible


class Spot(NamedTuple):
    """A heads-up betting round. Amounts are as they stood before its first action."""

    board: Sequence[int]
    ranges: Ranges
    """1,326 weights for the player who acts first, then for the other."""
    pot: int
    stack: int
    """The smaller of the two."""
    min_bet: int
    limit: Limit = Limit.NO
    cap: int | None = 4
    line: Line = ()
    """The betting so far, whose sizes are added to the tree."""


class Solution:
    def __init__(self, spot: Spot, betting: Betting, game: Game) -> None:
        self._spot, self._betting, self.game = spot, betting, game

    def strategy(self, line: Line) -> tuple[tuple[int, ...], Floats]:
        """The next player's choices, as FOLD or a total, and [hand, choice] chances."""
        line = _within(line, self._spot.stack)
        player = self.game.first.players[len(line) % 2]
        chances = player.strategy[player.rows_at[0, line]]
        return self._betting.choices(line), chances.T.take(self.game.holding_of, axis=0)


def solve(spot: Spot) -> Solution:
    """Both players' strategies from the start of the round. Both must have chips behind."""
    river = Betting(spot.pot, spot.stack, spot.min_bet, spot.limit, spot.cap, _RIVER_SIZES)
    line, ranges = _within(spot.line, spot.stack), _prepared(spot)
    game: Game
    if len(spot.board) == FULL_BOARD:
        betting = river._replace(line=line)
        game = River(spot.board, ranges, betting, _RIVER_GROUPS)
        _converge(game)
    else:
        betting = river._replace(sizes=_TURN_SIZES, line=line)
        river = river._replace(sizes=_RIVER_SIZES_FROM_THE_TURN, cap=2)
        game = Turn(spot.board, ranges, betting, river, _GROUPS_AFTER_THE_TURN)
        for iteration in range(1, _TURN_ITERATIONS + 1):
            _iterate(game, iteration)
    game.settle()
    return Solution(spot, betting, game)


def _converge(game: River) -> None:
    """Groups are quick and mostly enough. If not, each hand goes on from its group's strategy."""
    for iteration in range(1, _MOST_ITERATIONS + 1):
        _iterate(game, iteration)
        if iteration >= _ITERATIONS_IN_GROUPS and not iteration % _BETWEEN_CHECKS:
            if game.exploitability() < _CLOSE_ENOUGH:
                return
            if iteration == _ITERATIONS_IN_GROUPS:
                game.ungroup()


def _iterate(game: Game, iteration: int) -> None:
    for player in (0, 1):
        game.learn(player, iteration)


def _within(line: Line, stack: int) -> Line:
    return tuple(min(total, stack) for total in line)


def _prepared(spot: Spot) -> Ranges:
    live = unblocked(spot.board)
    first, second = (
        ((weights / (float(weights @ live) or 1) + _FLOOR) * live).astype(np.float32)
        for weights in spot.ranges
    )
    return first, second
