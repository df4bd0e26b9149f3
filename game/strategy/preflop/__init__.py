"""Sound play before the flop: the real betting, solved for all seats at once."""

from game.strategy.preflop.hands import raising_range
from game.strategy.preflop.locking import plan_against
from game.strategy.preflop.sound import likelihood, ranges, sound_plan

__all__ = ["likelihood", "plan_against", "raising_range", "ranges", "sound_plan"]
