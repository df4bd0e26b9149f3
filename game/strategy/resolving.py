"""Sound play for a player who follows the solver throughout, and so knows their own range.

The coach must allow for anybody, and reads both players loosely. A bot that read itself so would
defend hands that it never has, and an opponent who knew its habits would gain by that.
"""

from typing import NamedTuple

from game.rules.view import SeatView
from game.strategy.heads_up import HeadsUp
from game.strategy.plan import ValuedPlan
from game.strategy.reading import doubted
from game.strategy.sound import Crowded, Steps, streets_of_two
from game.strategy.tracker import Beliefs, Ranges

_OWN_SLIPS = 0.01
"""Leaves a range to a player who took over a hand that somebody else had played oddly."""


class Resolved(NamedTuple):
    plan: ValuedPlan
    ranges: Ranges


def resolved_play(view: SeatView, crowded: Crowded) -> Resolved:
    """After the flop, with two players left, for the seat whose turn it is."""
    ranges, (*earlier, last) = streets_of_two(view, crowded)
    for steps in earlier:
        _, ranges = _followed(view, steps, ranges)
    return resolved_street(view, last, ranges)


def resolved_street(view: SeatView, steps: Steps, ranges: Ranges) -> Resolved:
    """The same, given this street's steps and the ranges before them."""
    street, ranges = _followed(view, steps, ranges)
    return Resolved(street.plan(view.round)[0], ranges)


def _followed(view: SeatView, steps: Steps, ranges: Ranges) -> tuple[HeadsUp, Ranges]:
    street = HeadsUp(steps[0][0].view if steps else view, ranges, ())
    for moment, acted in steps:
        # Solving the whole street again would also change the choices that are already made.
        if not street.has(moment.view.round, acted.action):
            street = HeadsUp(moment.view, ranges, ())
        step = street.take(moment.view.round, acted.action)
        read = street.likelihood(step)
        if acted.seat == view.seat:
            chances = street.chances(step) + _OWN_SLIPS * read
        else:
            chances = doubted(read, ranges[acted.seat])
        ranges = Beliefs(ranges, {}).narrowed(moment.view, chances).ranges
    return street, ranges
