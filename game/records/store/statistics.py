"""Sums over the stored hands."""

from collections.abc import Iterable
from itertools import accumulate
from sqlite3 import Cursor
from typing import Any, NamedTuple

from game.play.tracker import Tally
from game.records.codec import checked
from game.records.filters import Filter
from game.records.store.database import Database
from game.records.store.entries import OWN_GAMES, storable
from game.records.store.selection import select
from game.rules.seating import MAX_SEATS

POSITIONS = ("UTG", *(f"UTG+{n}" for n in range(1, MAX_SEATS)), "LJ", "HJ", "CO", "BTN", "SB", "BB")
LATEST_HANDS = 10_000
_SUMS = ", ".join(f"sum(f.{field})" for field in Tally._fields)


class Report(NamedTuple):
    overall: Tally
    by_position: dict[str, Tally]
    """In the order of acting before the flop."""


class Winnings(NamedTuple):
    """Points of a graph that starts at nothing: big blinds won after so many hands."""

    hands: list[int]
    actual: list[float]
    adjusted: list[float]


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def report(self, chosen: Filter) -> Report:
        sql, values = select(chosen, seated=True)
        found = self._tallies(f"SELECT f.position, {_SUMS} {sql} GROUP BY 1", values)
        by_position = {position: found[position] for position in POSITIONS if position in found}
        return Report(sum(found.values(), Tally()), by_position)

    def winnings(self, chosen: Filter, points: int = 500) -> Winnings:
        """The start, then at most `points` hands at even steps, ending with the last."""
        sql, values = select(chosen, seated=True)
        query = f"SELECT f.net_bb, f.adjusted_bb {sql} ORDER BY s.at, s.hand"
        actual, adjusted = self._database.read(lambda c: _running(c.execute(query, values)))
        hands = sorted({(len(actual) - 1) * point // points for point in range(points + 1)})
        return Winnings(hands, [actual[n] for n in hands], [adjusted[n] for n in hands])

    def money(self, chosen: Filter) -> dict[str, float]:
        """The result of the cash hands in whole units, by currency; "" is chips."""
        sql, values = select(chosen, seated=True)
        query = f"SELECT s.currency, total(1.0 * f.net / s.scale) {sql} AND NOT s.tournament"
        return dict(self._database.rows(f"{query} GROUP BY 1", values))

    def opponents(self, names: Iterable[str]) -> dict[str, Tally]:
        """What the player has seen of these bots, over every game."""
        stored = {name: storable(name) for name in names}
        found = self._tallies(
            f"SELECT f.player, {_SUMS} FROM summaries s CROSS JOIN figures f USING (hand)"
            " WHERE s.is_real = 0 AND s.account = ? AND f.seat != s.seat"
            f" AND f.player IN ({', '.join('?' * len(stored))}) GROUP BY 1",
            [OWN_GAMES, *stored.values()],
        )
        return {name: found.get(key, Tally()) for name, key in stored.items()}

    def players(self, real: bool = True) -> list[tuple[str, int]]:
        """Everyone in the hands, with how many they played, most first."""
        return self._database.rows(
            "SELECT player, sum(hands) FROM people"
            " WHERE is_real = ? AND hands GROUP BY 1 ORDER BY 2 DESC, 1",
            [real],
        )

    def names(self, chosen: Filter) -> list[str]:
        """The names under which the player sat in the latest hands, the commonest first."""
        return self._commonest("f.player", chosen)

    def usual_seats(self, chosen: Filter) -> int | None:
        """The commonest number of players dealt into the latest hands."""
        return next(iter(self._commonest("s.players", chosen)), None)

    def _commonest(self, column: str, chosen: Filter) -> list[Any]:
        sql, values = select(chosen, seated=True)
        latest = f"SELECT {column} {sql} ORDER BY s.at DESC LIMIT {LATEST_HANDS}"
        query = f"SELECT * FROM ({latest}) GROUP BY 1 ORDER BY count(*) DESC, 1"
        return [value for (value,) in self._database.rows(query, values)]

    def _tallies(self, query: str, values: list[object]) -> dict[str, Tally]:
        return self._database.read(lambda connection: _by_key(connection.execute(query, values)))


@checked
def _by_key(rows: Cursor) -> dict[str, Tally]:
    # Adding shows up a value that damage has turned into something other than a number.
    return {key: Tally() + Tally(*sums) for key, *sums in rows}


@checked
def _running(rows: Cursor) -> list[list[float]]:
    results = rows.fetchall()
    return [list(accumulate((row[column] for row in results), initial=0.0)) for column in (0, 1)]
