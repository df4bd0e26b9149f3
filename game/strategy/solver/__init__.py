"""Solves a pot of two players from the flop, turn or river.

Every hand is kept apart on the street being solved, with exact card removal. On later streets,
alike cards and hands are grouped, so that dealing a card is one matrix product.
"""

from game.strategy.solver.prizes import Prizes
from game.strategy.solver.solution import Node, Solution
from game.strategy.solver.solving import Progress, refine, solve
from game.strategy.solver.spot import Spot, SpotError
from game.strategy.solver.tree import FOLD, Line

__all__ = [
    "FOLD",
    "Line",
    "Node",
    "Prizes",
    "Progress",
    "Solution",
    "Spot",
    "SpotError",
    "refine",
    "solve",
]
