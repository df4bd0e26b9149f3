"""The one menu of bet sizes after the flop. It gets coarser as the pot gets more crowded."""

from typing import NamedTuple

from game.rules.actions import FLOP, RIVER, TURN, Street
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Limit

STREETS = (FLOP, TURN, RIVER)
Shares = tuple[float, ...]
_USUAL_CAP = 4


class Sizes(NamedTuple):
    """One street's choices. Bets and raises are by player, in the order in which they act."""

    bets: tuple[Shares, ...]
    """Shares of the pot."""
    raises: tuple[Shares, ...]
    """What a raise adds, as a share of the pot after calling."""
    cap: int
    """The most bets and raises."""
    all_in: float
    """All in is a further choice when it adds at most this many pots."""
    callers: int = MAX_SEATS
    """Once so many have called a bet, the rest fold; for each raise it is one fewer. If that limits
    anybody, a bet that has been called is not raised, and a raise is not called cold."""


def _alike(bets: Shares, cap: int, all_in: float = 0.0, callers: int = MAX_SEATS) -> Sizes:
    return Sizes((bets,), ((0.7,),), cap, all_in, callers)


_NO_BETS = _alike((), cap=0)
_ONE_BET = _alike((0.75,), cap=1)
# By the most players. The tree multiplies with each of them and from street to street, and the
# further off a size is, the less it changes.
_MENUS: dict[int, dict[Street, tuple[Sizes, ...]]] = {
    2: {
        FLOP: (_alike((1 / 3, 0.75), 3, 1.5), _alike((0.75,), 2), _alike((0.75,), 1)),
        TURN: (_alike((0.5, 1.0), 3, 2.0), _alike((0.75,), 2)),
        RIVER: (_alike((1 / 3, 0.75, 1.5), 3, 2.5),),
    },
    3: {
        FLOP: (_alike((1 / 3, 0.75), 2, 1.5), _NO_BETS, _ONE_BET),
        TURN: (_alike((0.4, 0.8), 2, 1.5), _ONE_BET),
        RIVER: (_alike((0.4, 0.9), 2, 1.5),),
    },
    4: {
        FLOP: (_alike((0.4,), 2, 1.0), _NO_BETS, _ONE_BET),
        TURN: (_alike((0.5,), 2, 1.0), _ONE_BET),
        RIVER: (_alike((0.6,), 2, 1.0),),
    },
    5: {
        FLOP: (_alike((0.4,), 2, callers=3), _NO_BETS, _ONE_BET._replace(callers=2)),
        TURN: (_alike((0.5,), 2, callers=3), _ONE_BET._replace(callers=2)),
        RIVER: (_alike((0.6,), 2, callers=3),),
    },
    6: {
        FLOP: (_alike((0.4,), 2, callers=2), _NO_BETS, _ONE_BET._replace(callers=2)),
        TURN: (_alike((0.5,), 2, callers=2), _ONE_BET._replace(callers=2)),
        RIVER: (_alike((0.6,), 2, callers=3),),
    },
    MAX_SEATS: {
        FLOP: (_alike((0.5,), 2, callers=2), _NO_BETS, _NO_BETS),
        TURN: (_alike((0.5,), 2, callers=2), _NO_BETS),
        RIVER: (_alike((0.6,), 2, callers=2),),
    },
}


def menu(
    street: Street, limit: Limit = Limit.NO, cap: int | None = None, players: int = 2
) -> tuple[Sizes, ...]:
    """The sizes for solving a street: its own, then those of each street to come.

    Fixed limit has one size, so only the caps count there. With two players the table's applies.
    """
    streets = next(streets for most, streets in _MENUS.items() if players <= most)[street]
    if limit is Limit.FIXED:
        cap = cap or _USUAL_CAP
        caps = (cap, 2, 2) if players == 2 else [sizes.cap for sizes in streets]
        streets = tuple(s._replace(cap=min(n, cap)) for s, n in zip(streets, caps, strict=False))
    return tuple(s._replace(bets=s.bets * players, raises=s.raises * players) for s in streets)
