"""The one menu of bet sizes after the flop."""

from typing import NamedTuple

from game.rules.actions import FLOP, RIVER, TURN, Street
from game.rules.stakes import Limit

STREETS = (FLOP, TURN, RIVER)
Shares = tuple[float, ...]
_USUAL_CAP = 4


class Sizes(NamedTuple):
    """One street's choices. Each pair gives the player who acts first, then the other."""

    bets: tuple[Shares, Shares]
    """Shares of the pot."""
    raises: tuple[Shares, Shares]
    """What a raise adds, as a share of the pot after calling."""
    cap: int
    """The most bets and raises."""
    all_in: float
    """All in is a further choice when it adds at most this many pots."""


def _alike(bets: Shares, raises: Shares, cap: int, all_in: float) -> Sizes:
    return Sizes((bets, bets), (raises, raises), cap, all_in)


_NOW = {
    FLOP: _alike((1 / 3, 0.75), (0.7,), cap=3, all_in=1.5),
    TURN: _alike((0.5, 1.0), (0.7,), cap=3, all_in=2.0),
    RIVER: _alike((1 / 3, 0.75, 1.5), (0.7,), cap=3, all_in=2.5),
}
# The tree multiplies from street to street, and the further off a size is, the less it changes.
_LATER = (_alike((0.75,), (0.7,), cap=2, all_in=0.0), _alike((0.75,), (), cap=2, all_in=0.0))


def menu(street: Street, limit: Limit = Limit.NO, cap: int | None = None) -> tuple[Sizes, ...]:
    """The sizes for solving a street: its own, then those of each street to come.

    Fixed limit has one size, so only the caps count there, and the table's applies.
    """
    now, later = _NOW[street], _LATER[: len(STREETS) - 1 - STREETS.index(street)]
    if limit is not Limit.FIXED:
        return now, *later
    cap = cap or _USUAL_CAP
    return now._replace(cap=cap), *(sizes._replace(cap=min(sizes.cap, cap)) for sizes in later)
