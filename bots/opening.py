"""Before the flop: the charts, played in a character's style and adjusted to the opponents."""

from math import exp

from bots.beliefs import Beliefs
from bots.learning import habits
from bots.mind import Mind
from bots.preflop import Style, preflop_plan
from bots.shares import clamp
from game.play.bot import Plan
from game.rules.view import SeatView

_STEALING = 1.6
"""The odds of raising grow by this many factors of e for each that opponents lean to folding."""
_RERAISING = 0.9
_STEP = 0.25
"""Leans are rounded to this, so that near-sound opponents get the charts as they are."""
_SMALLEST_STEAL, _BIGGEST_RAISE, _SIZE_RESPONSE = 0.6, 1.8, 0.15
_BLINDS = 2


def opening_plan(view: SeatView, mind: Mind, beliefs: Beliefs) -> Plan:
    traits, lean = mind.traits, _lean_to_folding(view, mind)
    looseness, raising, sizing = traits.looseness, traits.raising, traits.opening_size
    if habits.raises_so_far(view):
        raising *= exp(_RERAISING * clamp(lean, 0, 2))
    elif lean > 0:
        looseness *= exp(_STEALING * lean)
        raising *= exp(_STEALING * lean)
    # Risk less against those who fold, and charge more to those who call.
    sizing *= clamp(1 - _SIZE_RESPONSE * lean, _SMALLEST_STEAL, _BIGGEST_RAISE)
    style = Style(
        looseness=looseness,
        stickiness=traits.defending,
        aggression=raising,
        limping=traits.limping * exp(-max(lean, 0)),
        trapping=traits.trapping,
        naivety=traits.naivety,
        sizing=sizing,
    )
    known = {seat: beliefs.ranges[seat] for seat in view.round.live if seat in beliefs.unusual}
    return preflop_plan(view, style, known)


def _lean_to_folding(view: SeatView, mind: Mind) -> float:
    """Of those most likely to answer a raise: whoever has entered the pot, or else the blinds."""
    if not mind.reads or not view.can_raise:
        return 0.0
    others = [seat for seat in view.round.live if seat != view.seat]
    if any(not view.round.stacks[seat] for seat in others):
        return 0.0
    habit = habits.folds_to(view.street, habits.raises_so_far(view) + 1, "big")
    entered = {acted.seat for acted in view.history if acted.added}.intersection(others)
    if entered:
        lean = min(mind.lean(seat, habit) for seat in entered)
    else:
        last = view.round.waiting[1:][-_BLINDS:] or others
        lean = sum(mind.lean(seat, habit) for seat in last) / len(last)
        lean *= min(1, _BLINDS / len(others)) ** 0.5
    return _STEP * int(lean / _STEP)
