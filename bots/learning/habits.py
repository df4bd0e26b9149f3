"""The habits that a bot counts, and how often a sound player shows each.

A habit is named from the general to the particular, as in ("folds", "to a bet", "big", "river"),
so that what is known of the general stands in until the particular has been seen.
"""

from game.rules.actions import Kind, Street
from game.rules.stakes import Limit
from game.rules.view import SeatView

Habit = tuple[str, ...]

SHOWS_BLUFFS: Habit = ("shows a bluff",)
USUAL_BLUFFS_SHOWN = 0.25
USUAL_SIZES = {"small": 0.5, "big": 0.42, "huge": 0.08}
USUAL_SIZES_BEFORE_FLOP = {"big": 0.97, "huge": 0.03}

_FACING = ("to no bet", "to a bet", "to a raise")
_FOLDING = ("folds", "folds after calling", "folds when committed")
"""Counted apart, because one who gives up weak hands at once has only good ones left later."""
_SMALL_UP_TO, _BIG_UP_TO, _BIG_BEFORE_FLOP_UP_TO = 0.58, 1.3, 2.5
_SHORT_STACK = 25
"""Big blinds. Up to here, all in before the flop is an ordinary raise."""
_USUAL_BETS = {"into the raiser": 0.08, "first": 0.33, "last": 0.42}
_USUAL_RAISES = 0.1
_MORE_IN_FIXED_LIMIT = 1.55
_CROWD_DAMPING = 0.7
"""Each further opponent makes a bet this much rarer."""
_EXTRA_FOLDS = 0.06
"""Sound players fold a little more than the share that would make any bluff break even."""


def bets(view: SeatView) -> Habit:
    """Betting or raising, in the place of the player whose turn it is."""
    if view.street is Street.PREFLOP:
        return ("raises early", _facing(view))
    if view.round.price:
        return ("raises", _facing(view), view.street)
    return bets_on(view.street, role(view))


def bets_on(street: Street, role: str) -> Habit:
    return ("bets", street, role)


def folds(view: SeatView) -> Habit:
    """Folding, in the place of the player whose turn it is."""
    return _folds(view, view.seat, raises_so_far(view), size_name(view, size_faced(view)))


def would_fold(view: SeatView, seat: int, size: str) -> Habit:
    """Folding, in the place that an opponent would be in after one more bet or raise."""
    return _folds(view, seat, raises_so_far(view) + 1, size)


def _folds(view: SeatView, seat: int, raises: int, size: str) -> Habit:
    if view.street is Street.PREFLOP:
        entered = any(acted.seat == seat and acted.added for acted in view.history)
        return ("folds after entering" if entered else "folds early", _FACING[min(raises, 2)], size)
    return (_FOLDING[min(_commitment(view, seat), 2)], _FACING[min(raises, 2)], size, view.street)


def _commitment(view: SeatView, seat: int) -> int:
    """How often a player has stood up to a bet since the flop. Standing up to a raise is double."""
    total, raised = 0, False
    for acted in view.history:
        if acted.aggressive:
            raised = acted.kind is Kind.RAISE
        if acted.seat == seat and acted.street is not Street.PREFLOP:
            total += (acted.kind in (Kind.CALL, Kind.RAISE)) * (1 + raised)
    return total


def picks_size(street: Street, size: str) -> Habit:
    return (f"{size} early",) if street is Street.PREFLOP else (size, street)


def usual_bets(view: SeatView) -> float:
    """After the flop, how often a sound player bets or raises here."""
    alone = _USUAL_RAISES if view.round.price else _USUAL_BETS[role(view)]
    if view.stakes.limit is Limit.FIXED:
        alone *= _MORE_IN_FIXED_LIMIT
    return alone * _CROWD_DAMPING ** (len(view.round.live) - 2)


def usual_folds(size: float, defenders: int) -> float:
    """After the flop, how often each sound defender folds to a bet of this many pots."""
    everyone = size / (1 + size)
    everyone += _EXTRA_FOLDS * (1 - everyone)
    # Defenders share the burden, though each does more than an equal part.
    return float(everyone ** (2 / (1 + defenders)))


def role(view: SeatView) -> str:
    """Where a player who may bet stands."""
    behind = view.round.waiting[1:]
    if not behind:
        return "last"
    return "into the raiser" if last_raiser(view) in behind else "first"


def last_raiser(view: SeatView) -> int | None:
    """Whoever made the last bet or raise of the round before this one."""
    before = [acted for acted in view.history if acted.street is not view.street]
    raisers = [a.seat for a in before if a.aggressive and a.street is before[-1].street]
    return raisers[-1] if raisers else None


def raises_so_far(view: SeatView) -> int:
    return sum([acted.aggressive for acted in view.history if acted.street is view.street])


def size_of(view: SeatView, total: int) -> float:
    """A bet or raise in pots, after the call, counting only what somebody can match."""
    now = view.round
    matched = max([now.stacks[seat] + now.bets[seat] for seat in now.live if seat != view.seat])
    return max(min(total, matched) - now.price, 1) / (view.pot + view.to_call)


def price(view: SeatView) -> float:
    """The equity that a call would need, if the betting ended with it."""
    return view.to_call / (view.to_call + view.round.pot_at_stake(view.seat))


def size_faced(view: SeatView) -> float:
    """The call in pots, as they were before the bet."""
    return view.to_call / max(view.round.pot_at_stake(view.seat) - view.to_call, 1)


def size_name(view: SeatView, size: float) -> str:
    if view.street is not Street.PREFLOP:
        return "small" if size <= _SMALL_UP_TO else "big" if size <= _BIG_UP_TO else "huge"
    now = view.round
    deep = min(view.setup.stacks[view.seat], _second_stack(view)) > _SHORT_STACK * now.stakes.unit
    return "huge" if deep and size > _BIG_BEFORE_FLOP_UP_TO else "big"


def _facing(view: SeatView) -> str:
    return _FACING[min(raises_so_far(view), 2)]


def _second_stack(view: SeatView) -> int:
    return sorted(view.setup.stacks[seat] for seat in view.round.live)[-2]
