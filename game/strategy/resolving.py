"""Sound play for a player who follows the solver throughout, and so knows their own range.

The coach must allow for anybody, and reads every player loosely. A bot that read itself so would
defend hands that it never has, and an opponent who knew its habits would gain by that.
"""

from typing import NamedTuple

from game.rules.actions import Action, Kind
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan
from game.strategy.reading import doubted
from game.strategy.sound import Steps, streets
from game.strategy.subgame import Subgame
from game.strategy.tracker import Beliefs, Ranges

_OWN_SLIPS = 0.01
"""Leaves a range to a player who took over a hand that somebody else had played oddly."""


class Resolved(NamedTuple):
    plan: ValuedPlan
    ranges: Ranges


def resolved_play(view: SeatView) -> Resolved:
    """After the flop, for the seat whose turn it is."""
    ranges, (*earlier, last) = streets(view)
    for steps in earlier:
        _, ranges = _followed(view, steps, ranges)
    return resolved_street(view, last, ranges)


def resolved_street(view: SeatView, steps: Steps, ranges: Ranges) -> Resolved:
    """The same, given this street's steps and the ranges before them."""
    street, ranges = _followed(view, steps, ranges)
    return Resolved(_continued(street, view, ranges, None, own=True).plan(), ranges)


def _followed(view: SeatView, steps: Steps, ranges: Ranges) -> tuple[Subgame | None, Ranges]:
    street = None
    for moment, acted in steps:
        own = acted.seat == view.seat
        street = _continued(street, moment.view, ranges, acted.action, own=own)
        if acted.kind is not Kind.FOLD:
            step = len(street.line) - 1
            read = street.likelihood(step)
            if own:
                chances = street.chances(step) + _OWN_SLIPS * read
            else:
                chances = doubted(read, ranges[acted.seat])
            ranges = Beliefs(ranges, {}).narrowed(moment.view, chances).ranges
    return street, ranges


def _continued(
    street: Subgame | None, view: SeatView, ranges: Ranges, action: Action | None, *, own: bool
) -> Subgame:
    """Where the tree lacks what is needed, it is solved from here. Solving the whole street
    again would also change the choices that are already made."""
    actions = [action] if action else []
    if street:
        turn = len(street.actions) if own else None
        same = Subgame(street.start, street.start_ranges, [*street.actions, *actions], turn)
        if same.spot.line == street.spot.line:
            return same
    return Subgame(view, ranges, actions, 0 if own else None)
