"""The bets that a player chooses among: at most one small, one big and one huge."""

from collections.abc import Iterable

from bots.learning import habits
from bots.traits import Traits
from game.rules.actions import Street
from game.rules.view import SeatView

SIZES = ("small", "big", "huge")
Menu = dict[str, int]
"""By size, the total to bet or raise to."""

# In pots, after the call.
_BETS = {Street.FLOP: (0.33, 0.75), Street.TURN: (0.5, 0.9), Street.RIVER: (0.4, 0.8, 1.5)}
_RAISE = 0.65
_ALL_IN_UP_TO = 1.5
_PEOPLES_BETS = {"small": 0.5, "big": 0.7, "huge": 1.0}
_PEOPLES_RAISE = 0.45
"""The median and upper quartile of bets, and the median raise, that `build/people.py` prints."""
_COMMITTED = 0.7
"""A bet of this share of the stack might as well be all of it."""
_CRUMBS = 0.2
"""So might one that leaves this share of the pot."""


def sound_menu(view: SeatView) -> Menu:
    if not view.can_raise:
        return {}
    now = view.round
    totals = [total_for(view, size) for size in ((_RAISE,) if now.price else _BETS[view.street])]
    size = (now.effective_stack(view.seat) - now.price) / (view.pot + view.to_call)
    if size <= _ALL_IN_UP_TO:
        totals.append(total_for(view, size))
    return menu_of(view, totals)


def menu_of(view: SeatView, totals: Iterable[int]) -> Menu:
    """Of two totals of one size, the larger is kept."""
    return {habits.size_name(view, habits.size_of(view, total)): total for total in sorted(totals)}


def own_total(view: SeatView, traits: Traits, size: str, sound: int, greed: float) -> int:
    """What a character bets where a sound player would bet `sound`."""
    pots = habits.size_of(view, sound)
    all_in = sound >= view.round.effective_stack(view.seat)
    if view.round.price:
        return total_for(view, greed * (pots if traits.knows_sizes or all_in else _PEOPLES_RAISE))
    if not traits.knows_sizes and (size == "huge" or not all_in):
        pots = _PEOPLES_BETS[size]
    return total_for(view, pots * traits.sizing * greed)


def total_for(view: SeatView, pots: float) -> int:
    """The nearest amount that the rules allow and that a person would choose."""
    wanted = view.round.price + pots * (view.pot + view.to_call)
    all_in = view.round.effective_stack(view.seat)
    crumbs = _CRUMBS * (view.pot + 2 * wanted - sum(view.round.bets))
    total = all_in if wanted >= min(_COMMITTED * all_in, all_in - crumbs) else _rounded(wanted)
    return min(max(total, view.min_raise_to), view.max_raise_to)


def _rounded(chips: float) -> int:
    """To two figures."""
    whole = round(chips)
    return round(whole, min(2 - len(str(whole)), 0))
