"""Sums over the stored hands."""

from collections.abc import Iterable
from functools import partial
from sqlite3 import Cursor

from game.play.tracker import COUNTS, Tally
from game.records.codec import checked
from game.records.filters import Filter
from game.records.store.counts import count_sql
from game.records.store.database import Database
from game.records.store.entries import NO_HERO, OWN_GAMES, storable
from game.records.store.report import LATEST_HANDS, Report, Survey
from game.records.store.selection import select
from game.records.store.tournaments import TournamentRow, tournaments

_RESULTS = (
    *("f.net_bb", "f.net_bb * f.net_bb", "f.adjusted_bb", "f.adjusted_bb * f.adjusted_bb"),
    f"f.net_bb * {count_sql('showdowns')}",
)
_SUMS = ", ".join(f"sum({each})" for each in (*map(count_sql, COUNTS), *_RESULTS))
"""In the order of a tally's fields."""


class Statistics:
    def __init__(self, database: Database) -> None:
        self._database = database

    def survey(self, chosen: Filter, points: int = 500) -> Survey:
        # Imported late, so that opening the store does not wait for NumPy.
        from game.records.store.survey import survey

        return self._database.read(partial(survey, chosen=chosen, points=points))

    def report(self, chosen: Filter) -> Report:
        return self.survey(chosen).report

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

    def opponents(self, names: Iterable[str], *, real: bool = False) -> dict[str, Tally]:
        """What the player has seen of these bots, or of these people, over every game."""
        stored = {name: storable(name) for name in names}
        where = "s.account != ?" if real else "s.account = ? AND f.seat != s.seat"
        query = (
            f"SELECT f.player, {_SUMS} FROM summaries s CROSS JOIN figures f USING (hand)"
            f" WHERE s.is_real = {real:d} AND {where}"
            f" AND f.player IN ({', '.join('?' * len(stored))}) GROUP BY 1"
        )
        values = [OWN_GAMES, *stored.values()]
        found = self._database.read(lambda connection: _by_key(connection.execute(query, values)))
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
        sql, values = select(chosen, seated=True)
        latest = f"SELECT f.player {sql} ORDER BY s.at DESC LIMIT {LATEST_HANDS}"
        query = f"SELECT * FROM ({latest}) GROUP BY 1 ORDER BY count(*) DESC, 1"
        return [name for (name,) in self._database.rows(query, values)]


@checked
def _by_key(rows: Cursor) -> dict[str, Tally]:
    # Adding shows up a value that damage has turned into something other than a number.
    return {key: Tally() + Tally(*sums) for key, *sums in rows}
