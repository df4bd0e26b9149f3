"""Solves a pot of two to ten players from the flop, turn or river.

Every hand is kept apart on the street being solved, and its cards block each opponent's. On later
streets, alike cards and hands are grouped, so that dealing a card is one matrix product.
"""

from game.strategy.postflop.effort import DEEP, QUICK, Effort
from game.strategy.postflop.solution import Node, Solution
from game.strategy.postflop.solving import Progress, refine, solve
from game.strategy.postflop.spot import Lock, Spot, SpotError

__all__ = [
    "DEEP",
    "QUICK",
    "Effort",
    "Lock",
    "Node",
    "Progress",
    "Solution",
    "Spot",
    "SpotError",
    "refine",
    "solve",
]
