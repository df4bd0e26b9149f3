"""Solves the last two betting rounds heads-up, over both players' ranges."""

from bots.solver.solution import Solution, Spot, solve
from bots.solver.tree import FOLD, Line

__all__ = ["FOLD", "Line", "Solution", "Spot", "solve"]
