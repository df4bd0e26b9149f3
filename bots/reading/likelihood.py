"""How likely each hand is to have taken an action, for a player whose policy is not known.

It starts from a sound player's plan, and bends that to the frequencies that have been seen.
"""

from functools import cache
from math import exp

import numpy as np

from bots.learning import habits
from bots.mind import Mind
from bots.postflop.texture import texture
from bots.shares import TINY, best_of, shifted, unit
from game.odds.combos import CLASS_OF, Floats
from game.rules.actions import Kind, Street
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.preflop.model import percentiles, strength

SURPRISE = 0.05
"""The share of any action that may come from any hand, so that no range is ever empty."""
_NOTICEABLE = 0.1
_UNUSUAL = 0.55
_SIZE_BY_WHIM = {"small": 0.4, "big": 0.3, "huge": 0.1}
"""The share of bets whose size says nothing about the hand."""
_HUGE_RAISES_AT_LEAST = 0.15
"""The share of a raising range that a huge raise before the flop is taken to show."""
_PREMIUM = 0.026
"""However narrow that is, it holds queens or better and ace-king."""
_USUAL_BLUFFS = 0.45
"""The share of a sound player's bets that are bluffs or draws."""
_AIMLESS = 0.5
"""The share of a loose player's extra hands that are not simply the next best."""


def likelihood(view: SeatView, acted: Acted, sound: Plan, held: Floats, mind: Mind) -> Floats:
    """`held` is the player's range before the action, and `mind` is the onlooker's."""
    held = held * texture(view.board).possible if view.board else held
    held = held / (held.sum() + TINY)
    order = texture(view.board).promise if view.board else _starting_order()
    usual = habits.usual_bets(view) if view.board else None
    lean = mind.lean(acted.seat, habits.bets(view)) if view.can_raise else 0.0
    bets = sound.chance_of(Kind.RAISE)
    bent = _bend(bets, held, order, lean, usual)
    if acted.aggressive:
        chances = bent * _of_this_size(view, acted, sound, held * bent, order, mind)
        if view.board:
            chances = _with_bluffs(chances, held, order, mind.bluffs(acted.seat))
    elif acted.kind is Kind.CHECK:
        chances = 1 - bent
    else:
        lean = -mind.lean(acted.seat, habits.folds(view))
        chances = unit(_bend(1 - sound.chance_of(Kind.FOLD), held, order, lean) - bent)
    return chances + SURPRISE * float(held @ chances) + TINY


def is_unusual(view: SeatView, acted: Acted, mind: Mind) -> bool:
    """Whether the onlooker has seen enough to read this action as other than sound."""
    seen = [habits.bets(view), habits.folds(view)]
    if acted.aggressive:
        size = habits.size_name(view, habits.size_of(view, acted.amount))
        seen[1] = habits.picks_size(view.street, size)
    return any(abs(mind.lean(acted.seat, habit)) > _UNUSUAL for habit in seen)


def _of_this_size(
    view: SeatView, acted: Acted, sound: Plan, betting: Floats, order: Floats, mind: Mind
) -> Floats | float:
    """The chance that each hand, given that it bets, picks a size like this one."""
    size = habits.size_name(view, habits.size_of(view, acted.amount))
    lean = mind.lean(acted.seat, habits.picks_size(view.street, size))
    if view.street is Street.PREFLOP:
        if size != "huge":
            return 1.0
        share = shifted(habits.USUAL_SIZES_BEFORE_FLOP[size], lean)
        best = best_of(order, betting, max(share, _HUGE_RAISES_AT_LEAST) * float(betting.sum()))
        return np.maximum(best, order > 1 - _PREMIUM, dtype=np.float32)
    betting = betting / (betting.sum() + TINY)
    if view.min_raise_to == view.max_raise_to:
        return 1.0
    picks = sound.chances[:, sound.actions.index(acted.action)]
    picks = picks / (sound.chance_of(Kind.RAISE) + 0.01)
    whim, usual = _SIZE_BY_WHIM[size], habits.USUAL_SIZES[size]
    picks = unit(usual * (whim + (1 - whim) * picks / (float(betting @ picks) + TINY)))
    return _bend(picks, betting, order, max(lean, 0))


def _with_bluffs(chances: Floats, held: Floats, order: Floats, lean: float) -> Floats:
    """A betting range, with more or fewer of its weakest hands."""
    if lean > -_NOTICEABLE:
        return _bend(chances, held, order, lean * _USUAL_BLUFFS)
    kept = 1 - _USUAL_BLUFFS * (1 - exp(lean))
    return chances * best_of(order, held * chances, kept * float(held @ chances))


def _bend(
    chances: Floats, held: Floats, order: Floats, lean: float, usual: float | None = None
) -> Floats:
    """The same action, taken more or less often. The weakest hands are the first to drop it."""
    if abs(lean) < _NOTICEABLE:
        return chances
    sound = float(held @ chances)
    # A player far from sound goes by habit, whatever this particular spot calls for.
    by_habit = 0.0 if usual is None else (usual - sound) * lean**2 / (lean**2 + 1)
    wanted = shifted(sound + by_habit, lean)
    if wanted < sound:
        return chances * best_of(order, held * chances, wanted)
    rest, extra = 1 - chances, wanted - sound
    next_best = best_of(order, held * rest, extra)
    return chances + rest * ((1 - _AIMLESS) * next_best + _AIMLESS * extra / (1 - sound + TINY))


@cache
def _starting_order() -> Floats:
    return np.asarray(1 - percentiles(strength())[CLASS_OF], dtype=np.float32)
