"""The betting from one turn on, looking as many actions ahead as a quick solve has room for."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.rules.betting import NOT_ACTED, Round, Seats
from game.rules.stakes import FIXED_LIMIT
from game.strategy.cfr.tree import FOLD, Line, Tree, grow
from game.strategy.preflop.menu import Menu, entered, passive

_HORIZONS = {3.5: (7, 7), 6: (5, 4), 10: (4, 3), 14: (3, 3), inf: (2, 2)}
"""By the most players, of whom one who has come in counts 2.5: how many steps a line may take
after the moves that are asked about, and after the others. No amount changes it, so that a small
change in a stack is a small change in the game."""
_AFTER_EARLY_LIMP = 3
_ENTERING, _CROWD = 2, 3
_ALL_IN_FIRST = 4.5
"""In pots. Near the horizon there is one raise: all in, unless it is larger than this."""


class _Room(NamedTuple):
    left: int
    """The steps that a line may still take."""
    answering: bool
    valued: Seats
    """The seats whose values are wanted. They are never made to fold."""


def lookahead(now: Round, menu: Menu, first: Sequence[int], *, raising: bool = True) -> Tree:
    """`first` has the choices of the next to act. Everyone has their whole menu to answer the
    raises among them, or else the call. Nothing is grown after the fold."""
    players = len(now.live) + 1.5 * len(entered(now))
    far, near = next(steps for most, steps in _HORIZONS.items() if players <= most)
    room: dict[Line, _Room] = {}
    for total in first:
        asked, early = (total > now.price) == raising, is_early_limp(now, total)
        steps = far if asked else _AFTER_EARLY_LIMP if early else near
        room[total,] = _Room(steps, asked, now.waiting[:1])

    def choices(at: Round, line: Line) -> Sequence[int]:
        if not line or line == (FOLD,):
            return () if line else first
        (left, answering, valued), (calling, raising) = room[line], _steps(at)
        seat = at.waiting[0]
        if answering:
            totals, valued = menu(at), (valued[0], seat)
        elif left >= calling or at.bets[seat] >= at.price or seat in valued:
            totals = _within(at, menu(at), left)
        else:
            # In fixed limit nobody who is in folds for one more bet.
            stays = at.stakes.limit is FIXED_LIMIT and at.faced[seat] != NOT_ACTED
            totals = (passive(at)[-stays],)
        for total in totals:
            steps = raising if total > at.price else calling if total > at.bets[seat] else 0
            room[*line, total] = _Room(max(left - steps, 0), answering and total == FOLD, valued)
        return totals

    return grow(now, choices)


def is_open_limp(now: Round, total: int) -> bool:
    return now.bets[now.waiting[0]] < total == now.price and not entered(now)


def is_early_limp(now: Round, total: int) -> bool:
    """Before the button. Larger trees show that it is never played."""
    return is_open_limp(now, total) and len(now.waiting) > _CROWD


def _within(now: Round, totals: Sequence[int], left: int) -> Sequence[int]:
    """Those of a menu's totals that a line still has room for."""
    calling, raising = _steps(now)
    quiet = [total for total in totals if total <= now.price]
    sizes = totals[len(quiet) :]
    if quiet == [FOLD]:  # Raising is the only way in.
        return totals[:2]
    if left < raising:
        return quiet
    if len(sizes) > 1 and left <= raising + 1 and len(entered(now)) > 1:
        sizes = [sizes[_pots(now) <= _ALL_IN_FIRST]]
    # A call that left no room for a squeeze would be too safe.
    unheard = any(now.faced[seat] == NOT_ACTED for seat in now.waiting[1:])
    if sizes and unheard and left < calling + _ENTERING and quiet[0] == FOLD:
        quiet = [FOLD]
    return [*quiet, *sizes]


def _steps(now: Round) -> tuple[int, int]:
    """How far a call and a raise take a line. Those who are in may always answer a raise."""
    if now.faced[seat := now.waiting[0]] == NOT_ACTED or not now.bets[seat]:
        return _ENTERING, _ENTERING
    others = entered(now)
    matched = sum([now.bets[other] == now.price for other in others])
    return int(matched >= _CROWD), 1 + max(len(others) + 1 - _CROWD, 0)


def _pots(now: Round) -> float:
    seat = now.waiting[0]
    return (now.effective_stack(seat) - now.price) / (now.pot + now.price - now.bets[seat])
