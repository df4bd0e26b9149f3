"""Play before the flop: solved charts, corrected for the real price and bent by character."""

from bots.preflop.plan import preflop_plan, raising_range
from bots.preflop.style import SOUND, Style

__all__ = ["SOUND", "Style", "preflop_plan", "raising_range"]
