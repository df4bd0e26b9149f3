"""Sound play before the flop: solved charts, corrected for the real table, with values."""

from game.strategy.preflop.model import raising_range
from game.strategy.preflop.sound import likelihood, sound_plan

__all__ = ["likelihood", "raising_range", "sound_plan"]
