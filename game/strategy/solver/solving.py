"""How long a solve goes on, and the memory of recent ones."""

from collections.abc import Callable, Iterator
from threading import Condition
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from game.rules.actions import FLOP, RIVER, TURN
from game.strategy.solver.game import Game
from game.strategy.solver.grouping import Detail
from game.strategy.solver.solution import Solution
from game.strategy.solver.spot import Spot

Progress = Callable[[int, int], None]
"""Is told the iterations done, and how many there will be."""


class Effort(NamedTuple):
    """Work is counted in iterations, never in seconds, so that a seed reproduces a game."""

    detail: Detail
    iterations: tuple[int, int]
    """For narrow ranges, and for the widest, where each iteration costs more."""


QUICK = {
    FLOP: Effort(Detail(10, 32, 5, 16), (95, 60)),
    TURN: Effort(Detail(0, 0, 16, 24), (130, 70)),
    RIVER: Effort(Detail(0, 0, 0, 0), (160, 75)),
}
_NARROW, _WIDEST = 150, 1000
DEEP = {FLOP: Detail(24, 48, 8, 28), TURN: Detail(0, 0, 48, 64), RIVER: Detail(0, 0, 0, 0)}
_BETWEEN_LOOKS = 25
_REMEMBERED = 24


def _key(spot: Spot, progress: Progress | None = None) -> tuple[object, ...]:
    return spot.key


# With the condition, a thread that wants a spot already being solved waits for that answer.
@cached(LRUCache(_REMEMBERED), key=_key, condition=Condition())
def solve(spot: Spot, progress: Progress | None = None) -> Solution:
    """The quick answer, which the coach, the bots and the commands share."""
    effort, hands = QUICK[spot.street], np.count_nonzero(spot.weights) / 2
    iterations = int(np.interp(hands, (_NARROW, _WIDEST), effort.iterations))
    game = Game(spot, effort.detail)
    for done in range(1, iterations + 1):
        game.iterate()
        if progress:
            progress(done, iterations)
    return game.solution()


def refine(spot: Spot) -> Iterator[Solution]:
    """Ever better answers, with finer groups, for as long as they are asked for."""
    game = Game(spot, DEEP[spot.street])
    while True:
        for _ in range(_BETWEEN_LOOKS):
            game.iterate()
        yield game.solution()
