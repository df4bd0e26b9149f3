"""The bets that a player chooses among. Every hand has the same choice, so a size tells little."""

from bots.postflop.spot import Spot
from game.rules.actions import Street
from game.rules.view import SeatView

# Sizes are in pots, after the call.
_BETS = {Street.FLOP: (0.33, 0.75), Street.TURN: (0.5, 1.0), Street.RIVER: (0.4, 0.8, 1.5)}
_RAISES = {Street.FLOP: (0.65,), Street.TURN: (0.7,), Street.RIVER: (0.75, 1.5)}
_AGAINST_A_CALLER = {Street.FLOP: (1.25,), Street.TURN: (2.0,), Street.RIVER: (3.0, 8.0)}
_CALLER = -0.7
"""The lean to folding below which an opponent is offered bigger bets."""
_COMMITTED = 0.65
"""A bet of this share of the stack might as well be all of it."""


def totals(spot: Spot) -> list[int]:
    """The amounts to bet or raise to, smallest first."""
    view, mind = spot.view, spot.mind
    if not view.can_raise:
        return []
    sizes = (_RAISES if view.round.price else _BETS)[view.street]
    if min(spot.lean_to_folding(seat, "big") for seat in spot.opponents) < _CALLER:
        sizes += _AGAINST_A_CALLER[view.street]
    pot = (view.pot + view.to_call) * mind.traits.sizing
    return sorted({legal_total(view, view.round.price + size * pot) for size in sizes})


def legal_total(view: SeatView, wanted: float) -> int:
    """The nearest amount that the rules allow and that a person would choose."""
    now = view.round
    deepest = max(now.stacks[seat] + now.bets[seat] for seat in now.live if seat != view.seat)
    all_in = min(deepest, now.stacks[view.seat] + now.bets[view.seat])
    total = all_in if wanted >= _COMMITTED * all_in else _rounded(wanted)
    return min(max(total, view.min_raise_to), view.max_raise_to)


def _rounded(chips: float) -> int:
    """To two figures."""
    whole = round(chips)
    return round(whole, min(2 - len(str(whole)), 0))
