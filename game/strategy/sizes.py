"""The one menu of bet sizes after the flop."""

from typing import NamedTuple

from game.rules.actions import FLOP, RIVER, TURN, Street

STREETS = (FLOP, TURN, RIVER)
Shares = tuple[float, ...]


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
# The tree multiplies from street to street, and one size later on changes little now.
_LATER = _alike((0.75,), (0.7,), cap=2, all_in=0.0)


def menu(street: Street) -> tuple[Sizes, ...]:
    """The sizes for solving a street: its own, then those of each street to come."""
    return (_NOW[street], *[_LATER] * (len(STREETS) - 1 - STREETS.index(street)))
