"""Has the solver play flops, and records what each class of hand won."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import inf
from random import Random

import numpy as np

from charting.pots import any_pot
from charting.regression import Raked, Solved
from game.odds.combos import DECK, HANDS, Floats, by_class, compatible, unblocked
from game.odds.matchups import matchups
from game.rules.cards import Card, Cards
from game.rules.rake import Rake
from game.rules.stakes import Limit
from game.strategy.cfr.tree import Line
from game.strategy.postflop import Solution, Spot, solve
from game.strategy.postflop.spot import unbet
from game.strategy.preflop.flops import FIXED_LIMIT_REACH

_PLAYERS = (2, 2, 2, 3, 2, 2, 2, 3, 2, 2, 2, 3, 2, 2, 4)
_RAKED_EVERY = 10
_RATE, _CAPS = 0.05, (1.5, 2.5, 5, 50)
"""The caps are reached by a final pot of so many times the first."""
_GOLDEN = (5**0.5 - 1) / 2
_HIT_POWERS = (1, 3, 8, 24)


def solved_flop(number: int) -> Solved | Raked:
    rng = Random(number)
    hand, ranges = any_pot(rng, _PLAYERS[number % len(_PLAYERS)])
    now, board = hand.round, _board(number // 2)
    stack, fixed = now.effective_stack(now.waiting[0]), now.stakes.limit is Limit.FIXED
    depth = min(stack, FIXED_LIMIT_REACH * now.stakes.unit if fixed else inf) / now.pot
    cap = rng.choice(_CAPS) if number % _RAKED_EVERY == 0 else 0
    stakes = (
        replace(now.stakes, rake=Rake(_RATE, round(_RATE * cap * now.pot))) if cap else now.stakes
    )
    spot = Spot(board, tuple(ranges), unbet(board, now.pot, [stack] * len(ranges), stakes))
    solution = solve(spot)
    if cap:
        return Raked(depth, cap, (1 - sum(solution.values) / now.pot) / _RATE)
    classes = np.array([by_class(held) for held in ranges], dtype=np.float32)
    by_player = [_by_class(spot, solution, player) for player in range(len(ranges))]
    table = np.array(by_player, dtype=np.float32)
    return Solved(classes, depth, fixed, table[:, 0], table[:, 1], table[:, 2], table[:, 3:])


def _board(number: int) -> Cards:
    """Any run of numbers covers the kinds of flop evenly, so that no class is lucky overall."""
    return tuple(map(Card, _flops()[int(number * _GOLDEN % 1 * len(_flops()))]))


@cache
def _flops() -> Sequence[tuple[int, ...]]:
    def kind(flop: tuple[int, ...]) -> tuple[int, ...]:
        return len({card & 3 for card in flop}), *(card >> 2 for card in reversed(flop))

    return sorted(combinations(range(DECK), 3), key=kind)


def _by_class(spot: Spot, solution: Solution, player: int) -> list[Floats]:
    """The last four fields of `Solved`."""
    table, possible = matchups(spot.board), unblocked(spot.board)
    rivals = [held for other, held in enumerate(spot.ranges) if other != player]
    dealt = possible * np.prod([_share(held * possible, held) for held in rivals], axis=0)
    equity = np.mean([table.equity(held * possible) for held in rivals], axis=0)
    hit = table.equity(np.ones(HANDS))
    figures = [
        _values(spot, solution, player, ()) / spot.pot,
        equity,
        *(hit**n for n in _HIT_POWERS),
    ]
    weights = by_class(dealt)
    return [weights, *(by_class(dealt * figure) / (weights + 1e-9) for figure in figures)]


def _values(spot: Spot, solution: Solution, player: int, line: Line) -> Floats:
    """What each hand wins from a line in which the player has not yet had a turn."""
    node = solution.nodes[line]
    if node.player == player:
        return np.asarray((node.values * node.chances).sum(axis=1))
    held = spot.weights[node.player]
    later: Floats = np.sum(
        [
            _share(held * chances, held) * _values(spot, solution, player, (*line, total))
            for total, chances in zip(node.choices, node.chances.T, strict=True)
            if (*line, total) in solution.nodes
        ],
        axis=0,
    )
    return later


def _share(part: Floats, whole: Floats) -> Floats:
    """As each hand meets them."""
    return np.maximum(compatible(part), 0) / np.maximum(compatible(whole), 1e-9)
