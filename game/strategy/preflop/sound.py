"""What sound play does before the flop, and what each action is worth.

The charts answer first. Where the real stacks and prizes matter most, in making an all-in and in
calling one, the answer is then worked out again for this very table.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_OF, CLASSES, Floats
from game.rules.actions import Action, Kind
from game.rules.cards import FACE_DOWN
from game.rules.deck import stacked
from game.rules.hand import replay
from game.rules.view import SeatView, view_of
from game.strategy.plan import ValuedPlan
from game.strategy.preflop.options import Options
from game.strategy.preflop.reading import read


def sound_plan(view: SeatView, tried: Action | None = None) -> ValuedPlan:
    """The plan of the seat whose turn it is. A raise that is `tried` gets a column too."""
    turn = _turn(_public(view))
    if tried is None or tried.kind is not Kind.RAISE or tried in turn.plan.actions:
        return turn.plan
    return _with_raise(turn.options, tried)


def likelihood(view: SeatView, action: Action) -> Floats:
    """The 1,326 weights by which a stranger who took this action is read. None is 0."""
    return _read(_public(view), action).take(CLASS_OF)


class _Turn(NamedTuple):
    options: Options
    plan: ValuedPlan


def _public(view: SeatView) -> SeatView:
    return replace(view, hole=FACE_DOWN)


@lru_cache(maxsize=256)
def _turn(view: SeatView) -> _Turn:
    options = Options(view, lambda: _ranges(view))
    return _Turn(options, options.plan())


@lru_cache(maxsize=64)
def _with_raise(options: Options, tried: Action) -> ValuedPlan:
    return options.plan(tried)


@lru_cache(maxsize=256)
def _read(view: SeatView, action: Action) -> Floats:
    options, plan = _turn(view)
    return read(plan, options.situation, options.own_range, action, options.effective_stack)


def _ranges(view: SeatView) -> dict[int, Floats]:
    """169 weights for each seat still in the hand."""
    ranges: dict[int, Floats] = {
        seat: np.ones(CLASSES, dtype=np.float32) for seat in view.round.live
    }
    steps = replay(view.setup, stacked(view.setup, {}, ()), (a.action for a in view.history))
    for acted, step in zip(view.history, steps, strict=False):
        if acted.seat in ranges:
            held = ranges[acted.seat] * _read(_public(view_of(step.hand, acted.seat)), acted.action)
            ranges[acted.seat] = held / held.max()
    return ranges
