"""A turn before the flop in a few numbers, by which the most alike of the charts' is found."""

from math import log
from typing import NamedTuple

from game.odds.icm import bubble_factor
from game.rules.betting import NOT_ACTED, Round
from game.rules.setup import STRADDLE
from game.rules.stakes import FIXED_LIMIT
from game.rules.view import SeatView
from game.strategy.preflop.menu import COMMITTED, entered, in_position

_BLINDS = 1.5
_MOST_FORCED = 2.5
"""In big blinds. Past this, heavy antes set the scale of a table instead."""
_SHORT_IN_FIXED_LIMIT = 5
_DEEPEST_RAISE = 4


class Table(NamedTuple):
    depth: float
    """The effective stack, in big blinds."""
    ante: float
    """All that is forced in besides the blinds."""
    first: float = 1.0
    """The bubble factor of the first player in."""
    others: float = 1.0
    """That of the others against the first."""
    fixed_limit: bool = False


class Situation(NamedTuple):
    """Amounts are in big blinds, or straddles."""

    table: Table
    place: tuple[float, ...]
    """Where the player stands in the betting. Each number is weighted by how much it matters."""
    needed: float
    """The equity against each rival that a call needs, counting prizes."""
    raises: int
    committed: bool
    """Whether the last raise is all in, or as good as."""
    unit: float
    """The chips in a big blind or straddle."""
    owed: float
    posted: bool
    """Whether the player has chips in."""
    behind: int
    """Those still to have their first turn."""
    rivals: int
    """Those who have come in."""

    @property
    def stack(self) -> float:
        return self.table.depth


def table_of(first: Round) -> Table:
    """Of a game for chips in which nobody has come in yet."""
    stack, unit = first.effective_stack(first.waiting[0]), first.stakes.unit
    return Table(stack / unit, first.pot / unit - _BLINDS, 1, 1, first.stakes.limit is FIXED_LIMIT)


def describe(view: SeatView) -> Situation:
    now, hero, others = view.round, view.seat, entered(view.round)
    moves = [acted for acted in view.history if acted.added]
    raisers = [acted.seat for acted in moves if acted.aggressive]
    forced = now.pot - sum([acted.added for acted in moves])
    unit = max(_blind(view), forced / _MOST_FORCED)

    stack = now.effective_stack(hero)
    rival = raisers[-1] if raisers else now.waiting[-1] if now.waiting[1:] else _last_other(now)
    if raisers:
        stack = min(stack, now.stacks[rival] + now.bets[rival])
    fixed = view.stakes.limit is FIXED_LIMIT and stack > _SHORT_IN_FIXED_LIMIT * unit
    committed = bool(raisers) and not fixed and now.price >= COMMITTED * stack
    own, theirs = _pressures(view, rival)
    pressures = (theirs, own) if moves and moves[0].seat != hero else (own, theirs)
    depth, ante = round(max(stack / unit, 1), 1), round(forced / unit - _BLINDS, 1)

    # A raise that commits the stacks is answered as the all-in that it will become.
    more = max(stack - now.price, 0) * committed
    matching = max(sum([now.bets[seat] == now.price for seat in now.live if seat != hero]), 1)
    risked = (view.to_call + more) * own
    needed = risked / (risked + (now.pot_at_stake(hero) + more) / matching)

    behind = sum([now.faced[seat] == NOT_ACTED for seat in now.waiting[1:]])
    folded_first = view.history.index(moves[0]) if moves else len(view.history)
    has_acted = now.faced[hero] != NOT_ACTED
    place = (
        (2.0 if committed else 20.0) * min(len(raisers), _DEEPEST_RAISE),
        60.0 * committed + 30 * (not view.to_call),
        20.0 * bool(moves),
        12.0 * has_acted,
        3.0 * (has_acted and hero not in raisers),
        2.0 * bool(moves and not moves[0].aggressive),
        3.0 * in_position(now),
        2.5 * log(max(len(view.setup.order) - folded_first - 1, 1)),
        3.0 * log(1 + behind),
        3.0 * log(max(len(others), 1)),
    )
    table, price = Table(depth, ante, *pressures, fixed), (view.to_call / unit, now.bets[hero] > 0)
    return Situation(
        table, place, round(needed, 3), len(raisers), committed, unit, *price, behind, len(others)
    )


def _blind(view: SeatView) -> float:
    """The last straddle takes the part of the big blind. With neither, half a bet does."""
    straddles = [post.amount for post in view.setup.posts or () if post.kind is STRADDLE]
    return max([view.stakes.big_blind or view.big_blind / 2, *straddles])


def _last_other(now: Round) -> int:
    return next(seat for seat in reversed(now.live) if seat != now.waiting[0])


def _pressures(view: SeatView, rival: int) -> tuple[float, float]:
    """The player's bubble factor against the rival, and the rival's against the player."""
    setup = view.setup
    if not setup.by_prizes:
        return 1.0, 1.0
    stacks = [setup.stacks[seat] for seat in setup.order]
    me, them = setup.order.index(view.seat), setup.order.index(rival)
    own, theirs = (
        round(max(bubble_factor(stacks, setup.prizes, *pair, setup.elsewhere), 1), 2)
        for pair in ((me, them), (them, me))
    )
    return own, theirs
