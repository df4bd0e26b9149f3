"""What sound play does before the flop, and what each action is worth.

The charts answer first. Where the real table matters most (short stacks, an all-in to answer, a
raise that no sound player makes) the answer is then worked out again for that table.
"""

from dataclasses import replace
from functools import lru_cache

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
    options = _options(view)
    if tried is None or tried.kind is not Kind.RAISE or tried in options.plan.actions:
        return options.plan
    return _plan_with(options, tried)


def likelihood(view: SeatView, action: Action) -> Floats:
    """The 1,326 weights by which a stranger who took this action is read. None is 0."""
    return np.asarray(_read(_options(view), action)[CLASS_OF])


_plan_with = lru_cache(maxsize=32)(Options.plan_with)
_read = lru_cache(maxsize=64)(read)


def _options(view: SeatView) -> Options:
    return _public_options(replace(view, hole=FACE_DOWN))


@lru_cache(maxsize=64)
def _public_options(view: SeatView) -> Options:
    return Options(view, lambda: _ranges(view))


def _ranges(view: SeatView) -> dict[int, Floats]:
    ranges: dict[int, Floats] = dict.fromkeys(view.round.live, np.ones(CLASSES, dtype=np.float32))
    steps = replay(view.setup, stacked(view.setup, {}, ()), (a.action for a in view.history))
    for acted, step in zip(view.history, steps, strict=False):
        if acted.seat in ranges:
            options = _options(view_of(step.hand, acted.seat))
            held = ranges[acted.seat] * _read(options, acted.action)
            ranges[acted.seat] = held / held.max()
    return ranges
