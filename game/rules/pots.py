"""Main and side pots, and how winners share one."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who can win it, from the left of the button."""


def build_pots(paid: Sequence[int], dead: int, live: Sequence[int]) -> tuple[Pot, ...]:
    """The main pot first. Each amount that a live player stopped at closes a pot."""
    pots = []
    levels = sorted({paid[seat] for seat in live})
    counted = 0
    for level in levels:
        is_top = level == levels[-1]
        reached = dead + (sum(paid) if is_top else sum([min(chips, level) for chips in paid]))
        if reached > counted:
            pots.append(Pot(reached - counted, tuple([s for s in live if paid[s] >= level])))
        counted = reached
    return tuple(pots)


def split(amount: int, ways: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first."""
    share, odd = divmod(amount, ways)
    return [share + (place < odd) for place in range(ways)]
