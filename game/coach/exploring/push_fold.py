"""The game of the push-or-fold charts, in which the only way into a pot is all in."""

from functools import lru_cache

import numpy as np

from game.odds.combos import CLASS_OF, CLASSES, Floats
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.moments import past
from game.strategy.plan import ValuedPlan
from game.strategy.preflop.all_in import calling_value
from game.strategy.preflop.contest import choose_to_raise
from game.strategy.sound import SoundPlay

_SELDOM = 0.05
_TRACE = 1e-4
"""Of every hand stays in a range, so that an action that no hand takes still has an answer."""


def play(view: SeatView) -> SoundPlay:
    """Before the flop, for the real stacks and prizes."""
    ranges = {seat: held[CLASS_OF] for seat, held in _ranges(view).items()}
    action, chances, values = _choice(view)
    by_hand = np.stack([1 - chances, chances], axis=1), np.stack([0 * values, values], axis=1)
    plan = ValuedPlan((Action.fold(), action), *(table[CLASS_OF] for table in by_hand))
    return SoundPlay(plan, ranges)


def _ranges(view: SeatView) -> dict[int, Floats]:
    ranges: dict[int, Floats] = dict.fromkeys(view.round.live, np.ones(CLASSES, dtype=np.float32))
    for moment, acted in past(view):
        if acted.seat in ranges:
            ranges[acted.seat] = ranges[acted.seat] * np.maximum(_choice(moment.view)[1], _TRACE)
    return ranges


@lru_cache(maxsize=64)
def _choice(view: SeatView) -> tuple[Action, Floats, Floats]:
    """The way to stay in, with each class's chance to take it and what it gains over folding."""
    now, ranges = view.round, _ranges(view)
    stay = Action.raise_to(view.max_raise_to) if view.can_raise else Action.call()
    others = {seat: held for seat, held in ranges.items() if seat != view.seat}
    pushed = {acted.seat: others[acted.seat] for acted in view.history if acted.seat in others}
    if not pushed and view.can_raise:
        nothing = np.zeros(CLASSES, dtype=np.float32)
        values, chances = choose_to_raise(view, stay.amount, ranges, nothing)
        sure = (chances < _SELDOM) | (chances > 1 - _SELDOM)
        return stay, np.where(sure, chances.round(), chances.round(2)), values
    rivals = pushed or others
    most = max(now.stacks[seat] + now.bets[seat] for seat in rivals)
    values = calling_value(view, min(now.effective_stack(view.seat), most), rivals)
    return stay, (values > 0).astype(np.float32), values
