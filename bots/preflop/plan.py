"""A character's plan for all 1,326 hands before the flop."""

from functools import lru_cache

import numpy as np

from bots.preflop.mix import charted
from bots.preflop.style import SOUND, Style, chances, raise_total
from game.odds.combos import CLASS_OF, Floats, by_class
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.moments import Moment
from game.strategy.plan import Plan
from game.strategy.preflop.menu import COMMITTED
from game.strategy.preflop.situation import Situation, describe
from game.strategy.tracker import Ranges


def preflop_plan(view: SeatView, style: Style = SOUND, ranges: Ranges | None = None) -> Plan:
    """`ranges` has 1,326 weights for each opponent known to differ from a sound player."""
    situation = describe(view)
    raisers = [acted.seat for acted in view.history if acted.aggressive]
    if ranges and raisers and raisers[-1] in ranges:
        by_choice = chances(charted(situation, by_class(ranges[raisers[-1]])), situation, style)
    else:
        by_choice = _against_sound(situation, style)
    columns: dict[Action, Floats] = {}
    for action, column in zip(_actions(view, situation, style), by_choice, strict=True):
        if action in columns:
            columns[action] = columns[action] + column
        elif not action.amount or column.any():
            columns[action] = column
    table = np.array(list(columns.values()), dtype=np.float32).T
    return Plan(tuple(columns), table.take(CLASS_OF, axis=0))


@lru_cache(maxsize=64)
def sound_opening(moment: Moment) -> Plan:
    return preflop_plan(moment.view)


@lru_cache(maxsize=2048)
def _against_sound(situation: Situation, style: Style) -> Floats:
    return chances(charted(situation), situation, style)


def _actions(view: SeatView, situation: Situation, style: Style) -> tuple[Action, ...]:
    """What folding, calling, raising and going all in come to under the rules."""
    now, call = view.round, Action.call()
    fold = Action.check_or_fold(view.to_call)
    if not view.can_raise:
        return fold, call, call, call
    most, committing = (
        Action.raise_to(view.max_raise_to),
        COMMITTED * now.effective_stack(view.seat),
    )
    if situation.committed and now.price >= committing:
        return fold, most, most, most
    usual = now.nearest_raise(raise_total(view, situation, style))
    if usual.amount >= committing:
        return fold, call, most, most
    # Against a short stack, a raise that covers it does the work of an all-in.
    covering = now.nearest_raise(max((situation.stack + 0.1) * situation.unit, usual.amount))
    return fold, call, usual, covering if covering.amount < committing else most
