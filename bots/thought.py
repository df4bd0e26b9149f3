"""What a bot has worked out at its turn."""

from typing import NamedTuple

from bots.postflop.standing import Standing
from game.strategy.plan import Plan


class Thought(NamedTuple):
    plan: Plan
    standing: Standing | None = None
    """After the flop, how good it takes each hand to be."""
