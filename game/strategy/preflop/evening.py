"""Early in a deep hand the exact stacks hardly matter, so such turns are solved at even ones.

Real stacks never repeat. Even ones do, so these turns share their solves or are in the charts.
"""

from dataclasses import replace
from math import log
from statistics import median

import numpy as np

from game.strategy.preflop import charts
from game.strategy.preflop.menu import entered, raise_count
from game.strategy.preflop.turn import Turn

# Amounts are in big blinds, or straddles.
_DEPTHS = (50, 100, 200, 400)
"""Each is twice the last."""
_ALIKE = 1.15
"""A depth stands alone for those within this factor of it. Between two, their answers blend."""
_ORDINARY_RAISE, _ORDINARY_ANTES = 6, 3
# From the first of each pair to the second, the turn's own solve gives way, so that nothing jumps.
_SHORT_IN, _SHORT_BEHIND = (36, 44), (22, 28)
"""The smallest stack of the player and those who are in, and of anybody."""
_UNEVEN = (1.0, 1.04)
"""The largest stack over the smallest. A table that was set up even gets its own solve."""


def is_early(turn: Turn) -> bool:
    """Whether there has been at most one raise, of an ordinary size."""
    now = turn.round
    return raise_count(now) <= 1 and now.price <= _ORDINARY_RAISE * _blind(turn)


def stand_ins(turn: Turn) -> dict[Turn, float]:
    """Turns with the same betting and kinds of choice, each with its share of the answer."""
    now, blind = turn.round, _blind(turn)
    usual = not turn.payoffs.prizes and turn.first.pot <= _ORDINARY_ANTES * blind
    if not (usual and is_early(turn)) or charts.exactly(turn):
        return {turn: 1.0}
    seat, others = now.waiting[0], entered(now)
    stacks = {each: (now.stacks[each] + now.bets[each]) / blind for each in now.live}
    least = min(stacks.values())
    evening = min(
        _ramp(min(stacks[each] for each in (seat, *others)), _SHORT_IN),
        _ramp(least, _SHORT_BEHIND),
        _ramp(max(stacks.values()) / max(least, 1), _UNEVEN),
    )
    if not evening:
        return {turn: 1.0}
    depth = min(stacks[seat], median(stacks[each] for each in others or now.waiting[1:]))
    near = {_with_stacks(turn, each * blind): _nearness(depth, each) for each in _DEPTHS}
    near = {even: n for even, n in near.items() if n and _choices(even) == _choices(turn)}
    shares = {even: evening * nearness / sum(near.values()) for even, nearness in near.items()}
    return shares if near and evening == 1 else shares | {turn: 1 - sum(shares.values())}


def total_in(other: Turn, turn: Turn, total: int) -> int:
    """A total of `turn`, as one of the `other`. The sizes of a menu depend on the stacks."""
    totals = dict(zip(turn.menu(turn.round), other.menu(other.round), strict=True))
    return totals.get(total, total)


def _choices(turn: Turn) -> list[bool]:
    """Whether each is all in."""
    now = turn.round
    return [total >= now.effective_stack(now.waiting[0]) for total in turn.menu(now)]


def _nearness(depth: float, even: int) -> float:
    apart = abs(log(min(max(depth, _DEPTHS[0]), _DEPTHS[-1]) / even))
    return 1 - _ramp(apart, (log(_ALIKE), log(2 / _ALIKE)))


def _ramp(value: float, between: tuple[float, float]) -> float:
    return float(np.interp(value, between, (0, 1)))


def _blind(turn: Turn) -> int:
    return max(turn.first.stakes.unit, turn.first.price)


def _with_stacks(turn: Turn, chips: int) -> Turn:
    first = turn.first._replace(stacks=tuple(chips - bet for bet in turn.first.bets))
    payoffs = replace(turn.payoffs, stacks=(chips,) * len(first.stacks))
    return turn._replace(first=first, payoffs=payoffs)
