"""The choices that a player has before the flop."""

from collections.abc import Callable, Sequence
from math import log

from game.rules.betting import NOT_ACTED, Round, Seats
from game.rules.stakes import FIXED_LIMIT
from game.strategy.cfr.tree import FOLD

Menu = Callable[[Round], Sequence[int]]
"""The totals open to the next player, lowest first."""

_SHORT, _DEEP = 20, 100
"""In big blinds. Between these depths a raise grows from its first multiple to its second."""
_MULTIPLES = {
    # Of the price, in position and then out of it. Each caller adds one more.
    "open": ((2.0, 2.5), (2.7, 3.0)),
    "isolation": ((2.0, 2.5), (2.5, 3.0)),
    "three-bet": ((2.5, 3.0), (3.1, 4.2)),
    "four-bet": ((2.1, 2.3), (2.3, 2.6)),
    "reshove": ((2.0, 2.0), (2.0, 2.0)),
}
_LEAST_RAISE = 0.27
"""In pots. It sets the size where antes outweigh the blinds."""
COMMITTED = 0.38
"""A raise of this share of the stack goes all in instead."""
_LARGEST_ALL_IN = 8.5
"""In pots. A larger one is a choice only where no other raise is."""
_PARTS_OF_A_BLIND = 10


def full_menu(now: Round) -> list[int]:
    """Fold, call, one sized raise and all in, as far as they exist.

    Over a short all-in the way in is a raise, which isolates it. A call is valued as a tried move.
    """
    quiet, sizes = passive(now), raises(now)
    isolates = sizes and sizes[0] < now.legal().max_raise_to and _only_all_ins(now)
    return [quiet[0], *sizes] if isolates else [*quiet, *sizes]


def _only_all_ins(now: Round) -> bool:
    others = entered(now)
    return bool(raise_count(now) and others) and not any(now.stacks[seat] for seat in others)


def push_or_fold(now: Round) -> list[int]:
    """The only way into a pot is all in."""
    legal = now.legal()
    first, *calls = passive(now)
    return [first, legal.max_raise_to] if legal.can_raise else [first, *calls]


def passive(now: Round) -> list[int]:
    """A fold and a call, or else a check."""
    bet, to_call = now.bets[now.waiting[0]], now.legal().to_call
    return [FOLD, bet + to_call] if to_call else [bet]


def raises(now: Round) -> Sequence[int]:
    legal = now.legal()
    if not legal.can_raise:
        return ()
    if now.stakes.limit is FIXED_LIMIT:
        return (legal.max_raise_to,)
    stack, most = now.effective_stack(now.waiting[0]), legal.max_raise_to
    sized = min(max(usual_raise(now), legal.min_raise_to), most)
    if sized >= COMMITTED * stack or sized == most:
        return (most,)
    near = most >= stack and stack - now.price <= _LARGEST_ALL_IN * (now.pot + legal.to_call)
    return (sized, most) if near else (sized,)


def usual_raise(now: Round) -> int:
    """The total that the field raises to, whether or not the rules and the stacks allow it."""
    seat, blind, others = now.waiting[0], now.stakes.unit, entered(now)
    raised = raise_count(now)
    callers = sum([now.bets[other] == now.price for other in others]) - (raised > 0)
    kind = ("isolation" if others else "open", "three-bet", "four-bet")[min(raised, 2)]
    if _only_all_ins(now):
        kind, callers = "reshove", 0
    short, deep = _MULTIPLES[kind][not in_position(now)]
    depth = log(now.effective_stack(seat) / (_SHORT * blind)) / log(_DEEP / _SHORT)
    multiple = short + (deep - short) * min(max(depth, 0), 1) + max(callers, 0)
    least = now.price + _LEAST_RAISE * (now.pot + now.price - now.bets[seat])
    return rounded(max(multiple * now.price, least), blind)


def rounded(total: float, big_blind: int) -> int:
    coin = big_blind / _PARTS_OF_A_BLIND
    return round(round(total / coin) * coin)


def entered(now: Round) -> Seats:
    """The opponents of the next to act who have had a turn, and are still in."""
    seat = now.waiting[0]
    return tuple([s for s in now.live if s != seat and now.faced[s] != NOT_ACTED])


def in_position(now: Round) -> bool:
    """Whether the next to act comes after those who are in, or else after a blind, on the flop."""
    seat, place = now.waiting[0], now.live.index
    return place(seat) > max(map(place, entered(now)), default=0)


def raise_count(now: Round) -> int:
    """With no blinds, the first bet is one. A straddle is none, and an all-in for less is one."""
    unheard = [now.bets[seat] for seat in now.live if now.faced[seat] == NOT_ACTED]
    if now.price in (*unheard, now.stakes.big_blind) or not entered(now):
        return 0
    return max(now.full_bets - (now.stakes.big_blind > 0) - now.straddles, 1)
