"""The plain coach's bar: how often the hand wins at a showdown."""

from bisect import bisect
from typing import NamedTuple

from game.coach.advice.advice import Advice
from game.coach.advice.facts import STRONG, VERY_STRONG, WEAK, against_one, is_last_call
from game.coach.advice.opponents import contenders


class Gauge(NamedTuple):
    share: float
    """Against the hands that the advice expects, so that the two never disagree."""
    level: int
    """From 0 for a weak hand to 3 for a very strong one, allowing for how many are in."""
    needed: float
    """The share that a call needs, if that is all that the decision rests on; else 0."""
    players: int
    """How many share the pot, the player included."""


def gauge(advice: Advice) -> Gauge:
    share, rivals = advice.reason.equity, max(len(contenders(advice.view)), 1)
    level = bisect((WEAK, STRONG, VERY_STRONG), against_one(share, rivals))
    return Gauge(share, level, advice.price if is_last_call(advice.view) else 0, rivals + 1)
