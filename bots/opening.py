"""Before the flop: the charts, played in a character's style and adjusted to the opponents."""

from math import exp

from bots.learning import habits
from bots.mind import Mind
from bots.plans import plan_of
from bots.preflop import Style, preflop_plan
from bots.shares import clamp
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.tracker import Ranges

_STEALING = 2.2
"""The odds of raising grow by this many factors of e for each that opponents lean to folding."""
_ALWAYS_STEAL = 1.5
_RERAISING = 0.9
_STEP = 0.4
"""Leans are rounded to this, so that near-sound opponents get the charts as they are."""
_SMALLEST_STEAL, _BIGGEST_RAISE, _SIZE_RESPONSE = 0.6, 1.2, 0.15
_BLINDS = 2


def opening_plan(view: SeatView, mind: Mind, unusual: Ranges) -> Plan:
    traits, lean = mind.traits, _lean_to_folding(view, mind)
    looseness, raising, defending = traits.looseness, traits.raising, traits.defending
    naivety, raises = traits.naivety, habits.raises_so_far(view)
    sizing = 1.0 if raises else traits.opening_size
    if raises > 1:
        # A second raise sobers everyone but the naive.
        looseness, defending, raising = (odds**naivety for odds in (looseness, defending, raising))
        naivety **= 2
    if raises:
        raising *= exp(_RERAISING * clamp(lean, 0, 2))
    elif lean > 0:
        looseness *= exp(_STEALING * lean)
        raising *= exp(_STEALING * lean)
    # Risk less against those who fold, and charge more to those who call.
    sizing *= clamp(1 - _SIZE_RESPONSE * lean, _SMALLEST_STEAL, _BIGGEST_RAISE)
    style = Style(
        looseness=looseness,
        stickiness=defending,
        aggression=raising,
        limping=traits.limping * exp(-max(lean, 0)),
        trapping=traits.trapping,
        naivety=naivety,
        company=traits.company,
        caution=traits.caution * exp(-2 * clamp(_wildness(view, mind), 0, 2)),
        sizing=sizing,
        knows_sizes=traits.knows_sizes,
    )
    plan = preflop_plan(view, style, unusual)
    if lean >= _ALWAYS_STEAL and not raises:
        return _without_limps(plan)
    return plan


def _without_limps(plan: Plan) -> Plan:
    columns = dict(zip(plan.actions, plan.chances.T, strict=True))
    if Action.fold() in columns and (raises := [action for action in columns if action.amount]):
        columns[raises[0]] = columns[raises[0]] + columns[Action.call()]
        columns[Action.call()] = 0 * columns[Action.call()]
    return plan_of(columns)


def _wildness(view: SeatView, mind: Mind) -> float:
    """How far the last raiser leans to raising."""
    raisers = [acted.seat for acted in view.history if acted.aggressive]
    return _STEP * int(mind.lean(raisers[-1], ("raises early",)) / _STEP) if raisers else 0.0


def _lean_to_folding(view: SeatView, mind: Mind) -> float:
    """Of those most likely to answer a raise: whoever has entered the pot, or else the blinds."""
    if not mind.reads or not view.can_raise:
        return 0.0
    others = [seat for seat in view.round.live if seat != view.seat]
    if any(not view.round.stacks[seat] for seat in others):
        return 0.0
    entered = {acted.seat for acted in view.history if acted.added}.intersection(others)
    seats = entered or view.round.waiting[1:][-_BLINDS:] or others
    leans = [mind.lean(seat, habits.would_fold(view, seat, "big")) for seat in seats]
    stealing = sum(leans) / len(leans) * min(1, _BLINDS / len(others)) ** 0.5
    lean = min(leans) if entered else stealing
    return _STEP * int(lean / _STEP)
