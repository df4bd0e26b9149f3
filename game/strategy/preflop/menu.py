"""The charts' four choices, as legal actions."""

import numpy as np

from game.odds.combos import CLASS_OF, Floats
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.preflop.situation import Situation

_AS_GOOD_AS_ALL_IN = 0.45  # of the stack
_ROUND_TO = 10  # parts of a big blind


def choice_actions(view: SeatView, situation: Situation, raise_size: float) -> tuple[Action, ...]:
    """What folding, calling, raising and going all in come to under the rules."""
    call = Action.call()
    fold = Action.fold() if view.to_call else call
    if not view.can_raise:
        return fold, call, call, call
    now, most = view.round, Action.raise_to(view.max_raise_to)
    stack = now.effective_stack(view.seat)
    if situation.turn.facing_all_in and now.price >= _AS_GOOD_AS_ALL_IN * stack:
        return fold, most, most, most

    coin = max(view.big_blind // _ROUND_TO, 1)
    total = round((now.price + raise_size * (view.pot + view.to_call)) / coin) * coin
    usual = now.nearest_raise(total)
    if usual.amount >= _AS_GOOD_AS_ALL_IN * stack:
        return fold, call, most, most
    # Against a short stack, a raise that covers it does the work of an all-in.
    if situation.villain is not None:
        covered = now.stacks[situation.villain] + now.bets[situation.villain]
        if covered < _AS_GOOD_AS_ALL_IN * stack:
            most = now.nearest_raise(max(covered, usual.amount))
    return fold, call, usual, most


def merged(actions: tuple[Action, ...], by_choice: Floats) -> Plan:
    """A column for each distinct action, but for raises that no hand makes."""
    columns: dict[Action, Floats] = {}
    for action, column in zip(actions, by_choice, strict=True):
        if action in columns:
            columns[action] = columns[action] + column
        elif action.amount == 0 or column.any():
            columns[action] = column
    by_class = np.array(list(columns.values()), dtype=np.float32).T
    return Plan(tuple(columns), by_class.take(CLASS_OF, axis=0))
