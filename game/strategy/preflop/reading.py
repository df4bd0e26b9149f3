"""The hands with which a stranger takes an action: sound play's, and a few taken on a whim."""

import numpy as np

from game.odds.combos import CLASS_SIZES, Floats, by_class
from game.rules.actions import Action, Kind
from game.strategy.plan import Plan
from game.strategy.preflop import model
from game.strategy.preflop.scores import smells_of_a_trap
from game.strategy.preflop.situation import Situation
from game.strategy.preflop.sizes import LARGEST_ALIKE

_WHIM = 0.02
"""Too little to change a sound range, but all there is where sound play never takes the action."""
_ANY_HAND = 0.02  # of the whims
_CALLED_WITH = (0.3, 0.1, 0.05)  # the best share of hands, against one raise, two or more
_RAISED_WITH = (0.25, 0.08, 0.04, 0.03)  # against none, one, two or more
_OTHER_SIZE = 0.03  # how often a hand picks the other of sound play's raises
_NARROWING = 0.4
"""A raise n times too large comes from the best 1 / n**_NARROWING of the hands that raise."""
_REST_OF_THE_RANGE = 0.05
_PREMIUM = 0.026  # queens or better, and ace-king


def read(plan: Plan, situation: Situation, held: Floats, action: Action, chips: int) -> Floats:
    """169 weights. `held` is a sound player's range here, and `chips` the effective stack."""
    raises = situation.turn.raises
    if action.kind is Kind.RAISE:
        sound = _raising(plan, held, min(action.amount, chips))
        if smells_of_a_trap(situation._replace(turn=situation.turn._replace(raises=raises + 1))):
            sound = np.maximum(_best(_PREMIUM), _REST_OF_THE_RANGE * sound)
        whims = _best(_RAISED_WITH[min(raises, len(_RAISED_WITH) - 1)])
    else:
        sound = by_class(plan.chance_of(action.kind))
        whims = _quiet_whims(situation, action)
    return np.minimum(sound + _WHIM * (whims + _ANY_HAND), 1).astype(np.float32)


def _quiet_whims(situation: Situation, action: Action) -> Floats:
    if action.kind is Kind.FOLD or situation.free:
        return 1 - 0.9 * _best(0.1)
    if not situation.turn.raises:
        return model.limping_range()
    share = _CALLED_WITH[min(situation.turn.raises, len(_CALLED_WITH)) - 1]
    return _best(share) - 0.7 * _best(share / 5)


def _raising(plan: Plan, held: Floats, total: int) -> Floats:
    raising = by_class(plan.chance_of(Kind.RAISE))
    sizes = [action.amount for action in plan.actions if action.amount]
    if not sizes:
        return raising
    nearest = min(sizes, key=lambda size: max(size / total, total / size))
    too_large = total / (LARGEST_ALIKE * nearest)
    if too_large <= 1:
        chosen = by_class(plan.chances[:, plan.actions.index(Action.raise_to(nearest))])
        return chosen + _OTHER_SIZE * (raising - chosen)
    best_first = np.argsort(-model.strength())
    counts = (held * raising * CLASS_SIZES)[best_first] + 1e-9
    places = np.empty_like(raising)
    places[best_first] = (counts.cumsum() - counts / 2) / counts.sum()
    best = np.maximum(model.soft_cut(places, too_large**-_NARROWING, 0.5), _REST_OF_THE_RANGE)
    return np.maximum(raising * best, _best(_PREMIUM) * (1 - 1 / too_large))


def _best(share: float) -> Floats:
    return model.top_share(model.strength(), share, 0.3)
