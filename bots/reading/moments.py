"""The sound plan at a public moment before the flop."""

from functools import lru_cache

from bots.preflop import preflop_plan
from game.strategy.moments import Moment
from game.strategy.plan import Plan


@lru_cache(maxsize=64)
def sound_opening(moment: Moment) -> Plan:
    return preflop_plan(moment.view)
