"""How likely each hand is to have taken an action, for a player whose policy is not known.

It starts from a sound player's plan, and bends that to the frequencies that have been seen.
"""

from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np

from bots.learning import habits
from bots.mind import Mind
from bots.plans import SURPRISE, column
from bots.postflop.groups import groups_on
from bots.shares import TINY, best_of, clamp, shifted, unit
from game.odds.combos import CLASS_OF, Floats
from game.rules.actions import Kind, Street
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.preflop.hands import percentiles, raising_range, strength

_STEP = 0.7
"""Leans are cut down to a multiple of this, so that onlookers who nearly agree share their work."""
_NOTICEABLE = 0.1
_SIZE_BY_WHIM = {"small": 0.25, "big": 0.2, "huge": 0.1}
"""The share of bets whose size says nothing about the hand."""
_OVERSIZED = 1.6
"""A bet this many times the largest sound one shows the top of the range, and a few bluffs."""
_BLUFFS_IN_AN_OVERBET = 0.25
_HUGE_RAISES_AT_LEAST = 0.15
"""The share of a raising range that a huge raise before the flop is taken to show."""
_PREMIUM = 0.026
"""However narrow that is, it holds queens or better and ace-king."""
_LOOSE_CALLS = 0.03
"""How often anybody limps or calls before the flop with a playable hand that should not."""
_RAISES_THAT_SOBER = 3
_LOOSE_BETS, _GOOD_DRAW = 0.05, 8
"""How often anybody bets a fair hand or a draw of so many outs, even where sound play checks."""
_USUAL_BLUFFS = 0.45
"""The share of a sound player's bets that are bluffs or draws."""
_AIMLESS = 0.5
"""The share of a loose player's extra hands that are not simply the next best."""


class Leans(NamedTuple):
    """All that an onlooker has learned that bears on one action, in log odds."""

    bets: float = 0.0
    folds: float = 0.0
    size: float = 0.0
    bluffs: float = 0.0


AS_SOUND = Leans()


def leans_in(view: SeatView, acted: Acted, mind: Mind) -> Leans:
    if not mind.reads:
        return AS_SOUND
    bets = mind.lean(acted.seat, habits.bets(view)) if view.can_raise else 0.0
    leans = Leans(bets)
    if acted.aggressive:
        size = habits.size_name(view, habits.size_of(view, acted.amount))
        picks = mind.lean(acted.seat, habits.picks_size(view.street, size))
        leans = Leans(bets, 0.0, max(picks, 0), mind.bluffs(acted.seat) if view.board else 0.0)
    elif acted.kind is Kind.CALL:
        leans = Leans(bets, mind.lean(acted.seat, habits.folds(view)))
    return Leans(*[_STEP * int(lean / _STEP) for lean in leans])


def likelihood(view: SeatView, acted: Acted, sound: Plan, held: Floats, leans: Leans) -> Floats:
    """`held` is the player's range before the action."""
    order, usual = starting_order(), None
    if view.board:
        groups = groups_on(view.board)
        held, order = held * groups.possible, groups.promise.take(groups.of_hand)
        usual = habits.usual_bets(view) if leans.bets else None
    held = held / (held.sum() + TINY)
    bent = _bend(sound.chance_of(Kind.RAISE), held, order, leans.bets, usual)
    if acted.kind is Kind.BET and view.board:
        worth_a_bet = np.maximum(groups.decent, unit(groups.outs / _GOOD_DRAW))
        bent = np.maximum(bent, _LOOSE_BETS * worth_a_bet.take(groups.of_hand))
    if acted.aggressive:
        chances = bent * _of_this_size(view, acted, sound, held * bent, order, leans.size)
        chances = _with_bluffs(chances, held, order, leans.bluffs)
    elif acted.kind is Kind.CHECK:
        chances = unit(1 - bent)
    else:
        chances = unit(_bend(1 - sound.chance_of(Kind.FOLD), held, order, -leans.folds) - bent)
        if not view.board and habits.raises_so_far(view) < _RAISES_THAT_SOBER:
            chances += _LOOSE_CALLS * _playable()
    return chances + (SURPRISE * float(held @ chances) + TINY)


def _of_this_size(
    view: SeatView, acted: Acted, sound: Plan, betting: Floats, order: Floats, lean: float
) -> Floats | float:
    """The chance that each hand, given that it bets, picks a size like this one."""
    pots = habits.size_of(view, acted.amount)
    size = habits.size_name(view, pots)
    if view.street is Street.PREFLOP:
        if size != "huge":
            return 1.0
        share = shifted(habits.USUAL_SIZES_BEFORE_FLOP[size], lean)
        best = best_of(order, betting, max(share, _HUGE_RAISES_AT_LEAST) * float(betting.sum()))
        return np.maximum(best, order > 1 - _PREMIUM, dtype=np.float32)
    betting = betting / (betting.sum() + TINY)
    totals = [action.amount for action in sound.actions if action.amount]
    if (kept := _OVERSIZED * habits.size_of(view, max(totals)) / pots) < 1:
        kept = shifted(clamp(kept, _HUGE_RAISES_AT_LEAST, 0.9), lean)
        return np.maximum(best_of(order, betting, kept), _BLUFFS_IN_AN_OVERBET * kept)
    if len(totals) == 1:
        return 1.0
    picks = column(sound, acted.action) / (sound.chance_of(Kind.RAISE) + 0.01)
    whim, usual = _SIZE_BY_WHIM[size], habits.USUAL_SIZES[size]
    picks = unit(usual * (whim + (1 - whim) * picks / (float(betting @ picks) + 0.03)))
    return _bend(picks, betting, order, lean)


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
def starting_order() -> Floats:
    return np.asarray(1 - percentiles(strength())[CLASS_OF], dtype=np.float32)


@cache
def _playable() -> Floats:
    return raising_range(0.5) - 0.7 * raising_range(0.1)
