"""Solving a spot, and the memory of recent answers."""

from collections.abc import Callable, Iterator
from threading import Condition

from cachetools import LRUCache, cached

from game.strategy.postflop.effort import DEEP, QUICK, Effort
from game.strategy.postflop.game import Game
from game.strategy.postflop.solution import Renamed, Solution
from game.strategy.postflop.spot import Spot
from game.strategy.postflop.suits import Standard, standard

Progress = Callable[[int, int], None]
"""Is told the iterations done, and how many there will be."""

_BETWEEN_LOOKS = 25
_REMEMBERED_NODES = 1500
"""Each takes about 25 kB."""


def solve(spot: Spot, effort: Effort = QUICK, progress: Progress | None = None) -> Solution:
    named = standard(spot)
    return _renamed(_solved(named, effort, progress), named)


def refine(spot: Spot) -> Iterator[Solution]:
    """Ever better answers, with finer groups, for as long as they are asked for."""
    named = standard(spot)
    game = Game(named.spot, DEEP.detail(spot), named.twins)
    while True:
        for _ in range(_BETWEEN_LOOKS):
            game.iterate()
        yield _renamed(game.solution(), named)


# With the condition, a thread that wants a spot already being solved waits for that answer.
@cached(
    LRUCache(_REMEMBERED_NODES, getsizeof=lambda solution: max(len(solution.nodes), 50)),
    key=lambda named, effort, progress: (named.spot.key, effort),
    condition=Condition(),
)
def _solved(named: Standard, effort: Effort, progress: Progress | None) -> Solution:
    game = Game(named.spot, effort.detail(named.spot), named.twins)
    iterations = effort.iterations(named.spot)
    for done in range(1, iterations + 1):
        # The first half would count for less than 2% of the average.
        game.iterate(remember=2 * done > iterations)
        if progress:
            progress(done, iterations)
    return game.solution()


def _renamed(solution: Solution, named: Standard) -> Solution:
    return solution._replace(nodes=Renamed(solution.nodes, named.hands, named.spot.pot))
