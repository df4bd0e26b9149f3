"""Play before the flop: the charts, bent by character."""

from bots.preflop.plan import preflop_plan, sound_opening
from bots.preflop.style import SOUND, Style

__all__ = ["SOUND", "Style", "preflop_plan", "sound_opening"]
