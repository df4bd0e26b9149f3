"""The stored hands: listing them, and the coach's grades for them."""

import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.errors import FifthStreetError
from game.language import tr
from game.records.codec import Json, checked, dumps, loads, read_cards, read_record
from game.records.filters import Filter
from game.records.payouts import Payouts
from game.records.record import HandRecord
from game.records.store.counts import count_sql
from game.records.store.database import Database
from game.records.store.entries import BATCH, entry, storable
from game.records.store.imports import Added, Imports
from game.records.store.ledger import LedgerColumns, outdate_grades, read_ledger
from game.records.store.notes import Notes, read_note
from game.records.store.owner import choose_owners, remember_name, rival_heroes
from game.records.store.payouts import IN_CHIPS, put_payouts, read_payouts, stored_payouts
from game.records.store.rakes import stored_rake
from game.records.store.selection import GRADES, IS_CHALLENGE, select
from game.rules.cards import Cards
from game.rules.hand import Hand
from game.rules.house import Twist
from game.rules.rake import Rake
from game.rules.stakes import Limit

_ORDERS = {
    "newest": "s.at DESC, s.hand DESC",
    "oldest": "s.at, s.hand",  # Not translated
    "won": "f.net_bb DESC, s.hand DESC",
    "lost": "f.net_bb NULLS LAST, s.hand DESC",
    "costliest": "g.loss_bb DESC, s.hand DESC",
    "pot": "1.0 * s.pot / s.big_blind DESC, s.hand DESC",
}
_ROW = f"""
SELECT s.id, s.played_at, s.game_key, s.number, s.structure, s.tournament, s.players, s.big_blind,
    s.scale, s.currency, f.seat, ifnull(f.player, ''), ifnull(f.position, ''), ifnull(f.hole, ''),
    s.board, s.pot, ifnull(f.net, 0), ifnull(f.net_bb, 0.0), ifnull(f.adjusted_bb, 0.0),
    {count_sql("showdowns")}, g.grade, g.loss_bb, {IS_CHALLENGE}, s.real_money,
    {IN_CHIPS}, s.twists
FROM summaries s LEFT JOIN figures f ON f.hand = s.hand AND f.seat = ? {GRADES} WHERE s.hand = ?
"""


class HandRow(NamedTuple):
    """Amounts are chips, `scale` to a unit. `seat` is None if the player was not in the hand."""

    id: int
    played_at: datetime | None
    game_key: str
    number: str
    limit: Limit
    tournament: bool
    players: int
    big_blind: int
    scale: int
    currency: str
    seat: int | None
    player: str
    position: str
    hole: Cards
    board: Cards
    pot: int
    net: int
    net_bb: float
    adjusted_bb: float
    showdown: bool
    grade: int | None
    loss_bb: float | None
    challenge: bool = False
    real_money: bool = False
    graded_in_chips: bool = False
    twists: tuple[Twist, ...] = ()
    tags: tuple[str, ...] = ()
    text: str = ""
    """The player's note."""


class GameRow(NamedTuple):
    """The time and the stakes are those of the game's last hand."""

    key: str
    played_at: datetime | None
    hands: int
    limit: Limit
    tournament: bool
    big_blind: int
    scale: int
    currency: str
    net_bb: float
    challenge: bool = False
    real_money: bool = False


class Grades(NamedTuple):
    worst: int | None
    loss_bb: float
    detail: Json
    packed: bytes
    """The decisions in brief, for the ledger."""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.imports = Imports(database)
        self.notes = Notes(database)

    def add(self, hands: Iterable[tuple[HandRecord, Hand]], player: str | None = None) -> Added:
        """Each record comes with its finished hand. `player` owns those that name no hero."""
        now = time.time()
        entries = (entry(record, hand, now) for record, hand in hands)
        return self.imports.add(entries, None, player)

    def choose_player(self, name: str) -> None:
        """Whose seat to look from, in the rooms where they are a hero and in hands with none."""

        def job(connection: Connection) -> None:
            remember_name(connection, name)
            choose_owners(connection)

        self._database.write(object(), job)

    def owner(self, account: str) -> str:
        rows = self._database.rows("SELECT player FROM owners WHERE account = ?", [account])
        return str(rows[0][0]) if rows else ""

    def rival_heroes(self, accounts: Collection[str]) -> dict[str, int]:
        return self._database.read(partial(rival_heroes, accounts=accounts))

    def count(self, chosen: Filter) -> int:
        sql, values = select(chosen)
        return int(self._database.rows(f"SELECT count(*) {sql}", values)[0][0])

    def page(self, chosen: Filter, offset: int, limit: int, order: str = "newest") -> list[HandRow]:
        # Only the keys are sorted: whole rows take several times as long.
        sql, values = select(chosen, graded=order == "costliest")
        query = f"SELECT f.seat, s.hand {sql} ORDER BY {_ORDERS[order]} LIMIT ? OFFSET ?"

        def job(connection: Connection) -> list[HandRow]:
            keys = connection.execute(query, (*values, limit, offset)).fetchall()
            rows = [_hand_row(row) for key in keys for row in connection.execute(_ROW, key)]
            return [row._replace(**read_note(connection, row.id)._asdict()) for row in rows]

        return self._database.read(job)

    def games(self, real: bool = False) -> list[GameRow]:
        """Newest first."""
        sql, values = select(Filter(real))
        query = (
            "SELECT max(s.at), s.game_key, s.played_at, count(*), s.structure, s.tournament,"
            f" s.big_blind, s.scale, s.currency, total(f.net_bb), {IS_CHALLENGE},"
            f" s.real_money {sql} GROUP BY s.game_key ORDER BY 1 DESC"
        )
        return self._database.read(lambda c: [_game_row(r[1:]) for r in c.execute(query, values)])

    def record(self, identity: int) -> HandRecord:
        """With its rake or prizes, and the player's seat as hero even if the file named none."""

        def job(connection: Connection) -> list[HandRecord]:
            rows = connection.execute(
                "SELECT record, seat FROM hands h JOIN summaries USING (hand) WHERE h.id = ?",
                (identity,),
            )
            rake, payouts = stored_rake(connection, identity), stored_payouts(connection, identity)
            return [
                replace(read_record(loads(text)), hero=seat, assumed_rake=rake, payouts=payouts)
                for text, seat in rows
            ]

        if found := self._database.read(job):
            return found[0]
        raise FifthStreetError(tr("That hand is no longer in the history."))

    def payouts(self, game_key: str) -> Payouts | None:
        return self._database.read(partial(read_payouts, game_key=game_key))

    def put_payouts(self, game_key: str, payouts: Payouts | None) -> None:
        self._database.write(object(), partial(put_payouts, game_key=game_key, payouts=payouts))

    def records(self, chosen: Filter | None = None, latest: int = 0) -> Iterator[HandRecord]:
        """As they were stored, oldest first. With no filter, hands of both kinds.

        If `latest` is given, only so many.
        """
        sql, values = select(chosen) if chosen else ("FROM summaries s", [])
        # By id, because a salvage on the way numbers the rows afresh.
        ids = self._database.rows(f"SELECT s.id {sql} ORDER BY s.at, s.hand", values)[-latest:]
        for start in range(0, len(ids), BATCH):
            yield from self._database.read(partial(_records, ids=ids[start : start + BATCH]))

    def put_grades(
        self,
        identity: int,
        seat: int,
        version: int,
        grades: Grades,
        assumed: Rake | Payouts | None = None,
    ) -> None:
        """Remember what `version` of the coach made of a seat's decisions, if `assumed` holds."""
        full = (seat, version, grades.worst, grades.loss_bb, dumps(grades.detail), identity)
        brief = (seat, version, grades.packed, identity)

        def job(connection: Connection) -> None:
            payouts = stored_payouts(connection, identity)
            stale = assumed != (payouts or stored_rake(connection, identity))
            if stale and (payouts or assumed is not None):
                return
            of_hand = "FROM hands WHERE id = ?"
            connection.execute(f"REPLACE INTO grades SELECT hand, ?, ?, ?, ?, ? {of_hand}", full)
            connection.execute(f"REPLACE INTO ledger SELECT hand, ?, ?, ? {of_hand}", brief)

        self._database.write(("grades", identity, seat), job, flush=False)

    def outdate_grades(self, against: str = "") -> None:
        """Has the real hands with this player graded afresh, or else all real hands."""
        met = "SELECT 1 FROM figures f WHERE f.hand = s.hand AND f.player = ?1"
        where, name = f"is_real AND (?1 = '' OR EXISTS ({met}))", storable(against)
        self._database.write(object(), lambda connection: outdate_grades(connection, where, name))

    def ledger(self, chosen: Filter, version: int, most: int | None) -> LedgerColumns:
        return self._database.read(partial(read_ledger, chosen=chosen, version=version, most=most))

    def grades(self, identity: int, seat: int, version: int) -> Json:
        """The detail last put, or None."""
        query = (
            "SELECT detail FROM hands JOIN grades USING (hand)"
            " WHERE id = ? AND seat = ? AND version = ?"
        )
        found = self._database.read(
            lambda c: [loads(text) for (text,) in c.execute(query, (identity, seat, version))]
        )
        return found[0] if found else None

    def ungraded(
        self, chosen: Filter, version: int, limit: int, order: str = "newest"
    ) -> list[int]:
        """The ids of hands that `version` has not graded; by "pot", the biggest come first."""
        sql, values = select(chosen, seated=True, version=version)
        query = f"SELECT s.id {sql} AND l.hand ISNULL ORDER BY {_ORDERS[order]} LIMIT ?"
        return [row[0] for row in self._database.rows(query, [*values, limit])]


def _records(connection: Connection, ids: list[tuple[int]]) -> list[HandRecord]:
    """Of two players whose files showed a hand, the hero is the one who owns the history."""
    query = (
        "SELECT record, f.seat FROM hands h JOIN summaries s USING (hand) LEFT JOIN figures f"
        " ON f.hand = s.hand AND f.seat = s.seat AND is_hero WHERE h.id = ?"
    )
    rows = [
        (read_record(loads(r)), seat) for row in ids for r, seat in connection.execute(query, row)
    ]
    return [record if seat is None else replace(record, hero=seat) for record, seat in rows]


@checked
def _hand_row(values: Json) -> HandRow:
    *plain, twists = values
    row = HandRow(*plain)
    return row._replace(
        played_at=_time(row.played_at),
        limit=Limit(row.limit),
        tournament=bool(row.tournament),
        hole=read_cards(row.hole),
        board=read_cards(row.board),
        showdown=bool(row.showdown),
        challenge=bool(row.challenge),
        real_money=bool(row.real_money),
        graded_in_chips=bool(row.graded_in_chips),
        twists=tuple(map(Twist, twists.split())),
    )


@checked
def _game_row(values: Json) -> GameRow:
    row = GameRow(*values)
    return row._replace(
        played_at=_time(row.played_at), limit=Limit(row.limit), tournament=bool(row.tournament)
    )


def _time(text: Json) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
