"""The hands with which a stranger takes an action: sound play's, and a few taken on a whim."""

from math import log

import numpy as np

from game.odds.combos import CLASS_SIZES, Floats, by_class
from game.rules.actions import Action, Kind
from game.strategy.preflop import model
from game.strategy.preflop.charts import SMALL_BLIND_OPENER
from game.strategy.preflop.options import Options
from game.strategy.preflop.scores import TRAP_CHANCE

_WHIM = 0.02
"""Too little to change a sound range, but all there is where sound play never takes the action."""
_SOUND_FOR_EACH_WHIM = 0.5  # at most, among calls that people make too often
_ANY_HAND = 0.02  # of the whims
_LIMPED_ANYWAY = 0.15  # the weight of the worst hands, which people limp too
_CALLED_WITH = (0.3, 0.1, 0.05)  # the best share of hands, against one raise, two or more
_RAISED_WITH = (0.25, 0.08, 0.04, 0.03)  # against none, one, two or more
_OTHER_SIZE = 0.03  # how often a hand picks the other of sound play's raises
_LARGEST_USUAL = 1.5  # times sound play's raise
_NARROWING = 0.5
"""A raise n times too large comes from the best 1 / n**_NARROWING of the hands that raise."""
_REST_OF_THE_RANGE = 0.1
_PREMIUM = 0.026  # queens or better, and ace-king


def read(options: Options, action: Action) -> Floats:
    """169 weights, all above 0."""
    plan, raises = options.plan, options.situation.turn.raises
    if action.kind is Kind.RAISE:
        sound = _raising(options, action.amount)
        if _called_first(options):
            sound = _as_a_trap(sound, options.ranges[options.view.seat] * CLASS_SIZES)
        whims = _best(_RAISED_WITH[min(raises, len(_RAISED_WITH) - 1)])
    else:
        sound = by_class(plan.chance_of(action.kind))
        whims = _quiet_whims(options, action)
        if action.kind is Kind.CALL and _is_mostly_a_whim(options):
            most = _SOUND_FOR_EACH_WHIM * _WHIM * (whims @ CLASS_SIZES)
            sound = sound * min(float(most / (sound @ CLASS_SIZES + 1e-9)), 1)
    return np.minimum(sound + _WHIM * (whims + _ANY_HAND), 1).astype(np.float32)


def _is_mostly_a_whim(options: Options) -> bool:
    """People limp, and call two raises cold, far more often than sound play does."""
    situation = options.situation
    if not situation.turn.raises:
        return not situation.terms.bet
    cold = not any(acted.seat == options.view.seat for acted in options.view.history)
    return cold and situation.turn.raises == 2 and not situation.turn.facing_all_in


def _quiet_whims(options: Options, action: Action) -> Floats:
    situation = options.situation
    if action.kind is Kind.FOLD or situation.free:
        return 1 - 0.9 * _best(0.1)
    if not situation.turn.raises:
        return np.maximum(model.limping_range(), _LIMPED_ANYWAY)
    raises = 1 if _is_mostly_a_whim(options) else situation.turn.raises
    share = _CALLED_WITH[min(raises, len(_CALLED_WITH)) - 1]
    return _best(share) - 0.7 * _best(share / 5)


def _raising(options: Options, total: int) -> Floats:
    view, plan = options.view, options.plan
    raising, stack = by_class(plan.chance_of(Kind.RAISE)), view.round.effective_stack(view.seat)
    ratios = {
        column: min(total, stack) / min(action.amount, stack)
        for column, action in enumerate(plan.actions)
        if action.amount
    }
    if not ratios:
        # Where sound play only calls, a raise is the same hands shutting the others out.
        return by_class(plan.chance_of(Kind.CALL)) * options.situation.turn.facing_all_in
    nearest = min(ratios, key=lambda column: abs(log(ratios[column])))
    too_large = ratios[nearest] / _LARGEST_USUAL
    if too_large <= 1:
        chosen = by_class(plan.chances[:, nearest])
        return chosen + _OTHER_SIZE * (raising - chosen)
    best_first = np.argsort(-model.strength())
    counts = (options.ranges[view.seat] * raising * CLASS_SIZES)[best_first] + 1e-9
    places = np.empty_like(raising)
    places[best_first] = (counts.cumsum() - counts / 2) / counts.sum()
    best = np.maximum(model.soft_cut(places, too_large**-_NARROWING, 0.5), _REST_OF_THE_RANGE)
    return np.asarray(np.maximum(raising * best, _best(_PREMIUM) * (1 - 1 / too_large)))


def _called_first(options: Options) -> bool:
    """Whether the player called earlier, other than by limping from the small blind."""
    view, situation = options.view, options.situation
    if situation.turn.limped and situation.pair[0] <= SMALL_BLIND_OPENER:
        return False
    return any(acted.seat == view.seat and acted.kind is Kind.CALL for acted in view.history)


def _as_a_trap(sound: Floats, held: Floats) -> Floats:
    """Mostly premium hands, however few of them the earlier call left in the range."""
    premium = _best(_PREMIUM)
    others = (1 / TRAP_CHANCE - 1) * (held @ premium) / (held @ sound + 1e-9)
    return np.asarray(np.maximum(premium, min(float(others), 1) * sound))


def _best(share: float) -> Floats:
    return model.top_share(model.strength(), share, 0.3)
