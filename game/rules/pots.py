"""Main and side pots, and how winners share one."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who can win it, from the left of the button."""


def build_pots(paid: Sequence[int], dead: int, live: Sequence[int]) -> tuple[Pot, ...]:
    """The main pot first. Each amount that a live player stopped at closes a pot."""
    pots, counted, seats = [], 0, tuple(live)
    while seats:
        level = min(map(paid.__getitem__, seats))
        above = tuple([seat for seat in seats if paid[seat] > level])
        reached = dead + (sum([min(chips, level) for chips in paid]) if above else sum(paid))
        if reached > counted:
            pots.append(Pot(reached - counted, seats))
        counted, seats = reached, above
    return tuple(pots)


def split(amount: int, ways: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first."""
    share, odd = divmod(amount, ways)
    return [share + (place < odd) for place in range(ways)]
