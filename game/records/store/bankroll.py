"""The play money that carries over from game to game.

The house advances whatever part of a buy-in the player lacks. The advance comes back out of
that game's payout, and what the payout cannot cover is a gift. So nobody is locked out, and
buying in deep and leaving at once gains nothing. The career has a bankroll of its own.
"""

from sqlite3 import Connection
from typing import NamedTuple

from msgspec import convert

from game.play.state import Game
from game.records.codec import Json, checked


class Bankroll(NamedTuple):
    chips: int
    in_play: int
    """The player's own chips that went into games still open."""
    gifts: int
    """All that the house advanced and did not get back."""


class Stake(NamedTuple):
    """What one game has been paid so far."""

    cost: int = 0
    advance: int = 0


def bankroll(connection: Connection) -> Bankroll:
    chips, gifts = _held(connection)
    query = "SELECT coalesce(sum(cost - advance), 0) FROM games WHERE closed = 0"
    return Bankroll(chips, connection.execute(query).fetchone()[0], gifts)


def _held(connection: Connection) -> tuple[int, int]:
    return _whole_numbers(connection.execute("SELECT chips, gifts FROM bankroll").fetchone())


@checked
def _whole_numbers(row: Json) -> tuple[int, int]:
    """SQLite returns a damaged row without complaint."""
    return convert(row, tuple[int, int])


def lent(connection: Connection, key: str) -> int:
    """What the house has advanced for one game."""
    query = "SELECT coalesce(sum(advance), 0) FROM games WHERE key = ?"
    return int(connection.execute(query, (key,)).fetchone()[0])


def settle(connection: Connection, game: Game, paid: Stake) -> Stake:
    """Pay for any new buy-in, and cash out a game that is over. Returns the new stake."""
    seat = game.config.human
    if seat is None or game.config.hands or game.config.room:
        return paid
    owed = game.cost(seat) - paid.cost
    if not owed and not game.over:
        return paid
    chips, gifts = _held(connection)
    own = min(owed, chips)
    stake = Stake(paid.cost + owed, paid.advance + owed - own)
    kept = game.payout(seat) - stake.advance if game.over else 0
    connection.execute(
        "UPDATE bankroll SET chips = ?, gifts = ?",
        (chips - own + max(kept, 0), gifts + max(-kept, 0)),
    )
    return stake
