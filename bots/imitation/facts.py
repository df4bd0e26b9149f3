"""What anybody can see of a turn, as named numbers. A fact that is left out is 0."""

from collections import Counter
from math import log

from bots.learning import habits
from bots.shares import clamp
from game.rules.actions import CALL, FLOP, PREFLOP, RAISE, RIVER, TURN
from game.rules.ranking import ACE
from game.rules.stakes import FIXED_LIMIT
from game.rules.view import SeatView

Facts = dict[str, float]

_SHORT_STACK = 30
"""Big blinds. Play is taken to be the same with any more."""
_USUAL_TOP = 12
"""A queen: the middling high card of a flop."""
_COMMITTING = 0.5
"""The share of its chips with which a call is as good as all in."""


def facts_of(view: SeatView) -> Facts:
    now, unit = view.round, view.big_blind
    behind = now.effective_stack(view.seat) - now.bets[view.seat]
    depth = max(behind - view.to_call, unit) / (view.pot + view.to_call)
    facts = {
        "always": 1,
        "heads-up table": len(view.setup.order) == 2,
        "fixed limit": view.stakes.limit is FIXED_LIMIT,
        "depth": clamp(log(depth / 5), -3, 2.5),
        "committing": view.to_call >= _COMMITTING * behind,
        "size": clamp(log(habits.size_faced(view) / 0.6), -3, 1.5) if view.to_call else 0,
    }
    facts |= _after_the_flop(view) if view.board else _before_the_flop(view)
    # Rounded, so that alike turns are counted together.
    return {name: round(4 * value) / 4 for name, value in facts.items() if value}


def _before_the_flop(view: SeatView) -> Facts:
    now, seat, at = view.round, view.seat, view.setup.positions
    raisers = [acted.seat for acted in view.history if acted.aggressive]
    own = [acted.kind for acted in view.history if acted.seat == seat]
    callers = sum([acted.kind is CALL for acted in view.history])
    short = clamp(log(_SHORT_STACK * view.big_blind / max(now.effective_stack(seat), 1)), 0, 2)
    small, big = seat == at.small_blind, seat == at.big_blind
    fixed, heads_up = view.stakes.limit is FIXED_LIMIT, len(view.setup.order) == 2
    facts: Facts = {"preflop": 1, "antes": view.stakes.ante > 0, "short": short}
    if not raisers and not callers:
        behind = len(now.waiting) - 1
        return facts | {
            "first in": 1,
            "first in, small blind": small,
            "first in, button": behind == 2,
            "first in, seats behind": 2 * log(max(behind, 2) / 4),
        }
    if not raisers:
        return facts | {
            "after a limp": 1,
            "after a limp, small blind": small,
            "after a limp, big blind": big,
        }
    order = view.setup.order
    facts |= {
        "raised, short": short,
        "raised, fixed limit": fixed,
        "raised, heads-up table": heads_up,
        "in position": order.index(seat) > order.index(raisers[-1]),
    }
    if len(raisers) == 1:
        before = next(place for place, acted in enumerate(view.history) if acted.aggressive)
        return facts | {
            "one raise": 1,
            "one raise, small blind": small and not own,
            "one raise, big blind": big and not own,
            "one raise, has limped": bool(own),
            "one raise, callers": min(callers - len(own), 2),
            "one raise, seats behind it": log(max(len(order) - 1 - before, 1) / 3),
        }
    return facts | {
        "two raises" if len(raisers) == 2 else "more raises": 1,
        "re-raised, has called": own[-1:] == [CALL],
        "re-raised, not yet in": not own,
        "re-raised, size": log(max(habits.size_faced(view), 0.1) / 0.6),
    }


def _after_the_flop(view: SeatView) -> Facts:
    now, seat, street = view.round, view.seat, view.street
    early = [acted.seat for acted in view.history if acted.street is PREFLOP and acted.aggressive]
    leader, flop = habits.last_raiser(view), street is FLOP
    last = seat == now.live[-1]
    facts: Facts = {
        "flop": flop,
        "turn": street is TURN,
        "river": street is RIVER,
        "last": last,
        "crowd": 2 * log(len(now.live) - 1),
        "limped pot": not early,
        "re-raised pot": len(early) > 1,
        "ace on the board": any(card.rank == ACE for card in view.board),
        "paired board": len({card.rank for card in view.board}) < len(view.board),
        "three of a suit": max(Counter(card.suit for card in view.board).values()) > 2,
        "limped in": any(
            a.seat == seat and a.street is PREFLOP and a.added and a.amount <= view.big_blind
            for a in view.history
        ),
    }
    if not view.to_call:
        waited_for, continuing = leader in now.waiting[1:], flop and leader == seat
        quiet = not any(a.aggressive and a.street is not PREFLOP for a in view.history)
        return facts | {
            "continuing": continuing,
            "continuing, last": continuing and last,
            "continuing, high card": continuing
            * (max(c.rank for c in view.board) - _USUAL_TOP)
            / 3,
            "continuing, crowd": continuing * facts["crowd"],
            "continuing, re-raised pot": continuing and len(early) > 1,
            "checked to the river": street is RIVER and quiet,
            "barrelling": not flop and leader == seat,
            "into the raiser": waited_for,
            "into the raiser, flop": waited_for and flop,
            "raiser checked": leader not in (None, seat) and not waited_for,
            "raised before the flop": not flop and early[-1:] == [seat],
        }
    bettors = [a.seat for a in view.history if a.street is street and a.aggressive]
    paid = [a for a in view.history if a.seat == seat and a.street is not PREFLOP]
    own_bet = now.bets[seat] / max(view.pot - sum(now.bets), 1)
    return facts | {
        "raising": 1,
        "continuation bet": flop and bettors == [leader],
        "barrel": not flop and bettors == [leader],
        "had the lead": leader == seat,
        "raised": len(bettors) > 1,
        "raised, has bet": seat in bettors,
        "raised, own size": own_bet and clamp(log(own_bet / 0.6), -1.5, 1.5),
        "has called": min(sum([acted.kind in (CALL, RAISE) for acted in paid]), 2),
        "others to answer": len(now.waiting) > 1,
        "size, river": (street is RIVER) * clamp(log(habits.size_faced(view) / 0.6), -3, 1.5),
    }
