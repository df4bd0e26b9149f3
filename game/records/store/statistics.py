"""Sums over the stored hands."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from operator import itemgetter
from sqlite3 import Cursor
from typing import Any, NamedTuple

from game.play.tracker import Tally
from game.records.codec import checked
from game.records.filters import Filter
from game.records.store.database import Database
from game.records.store.entries import NO_HERO, OWN_GAMES, storable
from game.records.store.selection import select
from game.records.store.tournaments import TournamentRow, tournaments
from game.rules.seating import MAX_SEATS

POSITIONS = ("UTG", *(f"UTG+{n}" for n in range(1, MAX_SEATS)), "LJ", "HJ", "CO", "BTN", "SB", "BB")
LATEST_HANDS = 10_000
_SUMS = ", ".join(f"sum(f.{field})" for field in Tally._fields)


class Report(NamedTuple):
    overall: Tally
    by_position: dict[str, Tally]
    """In the order of acting before the flop."""
    money: Mapping[str, float] = {}
    """The result of the cash hands in whole units, by currency; "" is chips."""


class Winnings(NamedTuple):
    """Points of a graph that starts at nothing: big blinds won after so many hands."""

    hands: list[int]
    actual: list[float]
    adjusted: list[float]
    showdown: Sequence[float] = ()
    """The part of `actual` from hands in which the player reached a showdown."""


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def report(self, chosen: Filter) -> Report:
        sql, values = select(chosen, seated=True)
        cash = "sum(iif(s.tournament, NULL, 1.0 * f.net / s.scale))"
        query = f"SELECT f.position, s.currency, {cash}, {_SUMS} {sql} GROUP BY 1, 2"
        return self._database.read(lambda c: _report(c.execute(query, values)))

    def winnings(self, chosen: Filter, points: int = 500) -> Winnings:
        """The start, then at most `points` hands at even steps, ending with the last."""
        sql, values = select(chosen, seated=True)
        query = f"SELECT f.net_bb, f.adjusted_bb, f.showdown_bb {sql} ORDER BY s.at, s.hand"
        lines = self._database.read(lambda c: _running(c.execute(query, values)))
        hands = sorted({(len(lines[0]) - 1) * point // points for point in range(points + 1)})
        return Winnings(hands, *([line[n] for n in hands] for line in lines))

    def money(self, chosen: Filter) -> Mapping[str, float]:
        return self.report(chosen).money

    def tournaments(self, chosen: Filter) -> list[TournamentRow]:
        return self._database.read(partial(tournaments, chosen=chosen))

    def stakes(self, chosen: Filter) -> list[tuple[str, int]]:
        """Each stake with its number of hands, the most first."""
        sql, values = select(chosen)
        return self._database.rows(
            f"SELECT s.stake, count(*) {sql} GROUP BY 1 ORDER BY 2 DESC", values
        )

    def may_be_you(self, name: str) -> bool:
        """Whether this is the owner of a file, or somebody in hands that have none."""
        query = "SELECT 1 FROM people WHERE player = ? AND (heroes OR (hands AND account = ?))"
        return bool(self._database.rows(query, [storable(name), NO_HERO]))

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
def _report(rows: Cursor) -> Report:
    found: dict[str, Tally] = {}
    money: dict[str, float] = {}
    for position, currency, cash, *sums in rows:
        found[position] = found.get(position, Tally()) + Tally(*sums)
        if cash is not None:
            money[currency] = money.get(currency, 0) + cash
    by_position = {position: found[position] for position in POSITIONS if position in found}
    return Report(sum(found.values(), Tally()), by_position, dict(sorted(money.items())))


@checked
def _by_key(rows: Cursor) -> dict[str, Tally]:
    # Adding shows up a value that damage has turned into something other than a number.
    return {key: Tally() + Tally(*sums) for key, *sums in rows}


@checked
def _running(rows: Cursor) -> list[list[float]]:
    results = rows.fetchall()
    return [list(accumulate(map(itemgetter(column), results), initial=0.0)) for column in range(3)]
