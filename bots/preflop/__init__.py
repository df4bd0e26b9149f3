"""Play before the flop: the charts, bent by character."""

from bots.preflop.plan import preflop_plan
from bots.preflop.style import SOUND, Style
from game.strategy.preflop import raising_range

__all__ = ["SOUND", "Style", "preflop_plan", "raising_range"]
