"""Works the derived tables out afresh after an upgrade, and merges hands that were stored twice."""

import time
from collections.abc import Callable
from sqlite3 import Connection

from game.language import tr
from game.records.codec import CodecError, Json, checked, dumps, loads, read_record
from game.records.store import derived
from game.records.store.adding import add_view, find_twin, merge_again
from game.records.store.entries import BATCH, Entry, entry
from game.records.store.owner import choose_owners
from game.records.store.rakes import refit

Follower = Callable[[float], object]
"""Is told the share of the hands that are done, if there are enough to wait for."""
_SOLVED_MISTAKES = "solved mistakes"  # Not translated
"""A list of [hand's id, action], which has to follow a hand whose id changes."""


def rebuild(connection: Connection, follower: Follower | None) -> None:
    # An undated hand sorts by when it was imported, which only its summary knows.
    connection.execute("CREATE TABLE times (hand INTEGER PRIMARY KEY, at)")
    connection.execute("INSERT INTO times SELECT hand, at FROM summaries")
    for table in derived.TABLES:
        connection.execute(f"DROP TABLE IF EXISTS {table}")
    for statement in derived.LAYOUT.split(";"):
        connection.execute(statement)
    solved = _solved_mistakes(connection)
    rows_of: dict[object, int] = {identity: 0 for identity, _ in solved}
    query = (
        "SELECT hand, id, record, ifnull(at, ?) FROM hands LEFT JOIN times USING (hand)"
        f" WHERE hand > ? ORDER BY hand LIMIT {BATCH}"
    )
    (hands,) = connection.execute("SELECT count(*) FROM hands").fetchone()
    last = done = 0
    while rows := connection.execute(query, (time.time(), last)).fetchall():
        for last, identity, text, at in rows:
            row = _place(connection, last, replayed_entry((text, at)))
            if identity in rows_of:
                rows_of[identity] = row
        done += len(rows)
        if follower and hands > BATCH:
            follower(done / hands)
    connection.execute("DROP TABLE times")
    if solved:
        ids = {
            old: new
            for old, row in rows_of.items()
            for (new,) in connection.execute("SELECT id FROM hands WHERE hand = ?", (row,))
        }
        moved = dumps([[ids.get(identity, identity), action] for identity, action in solved])
        connection.execute("REPLACE INTO kept VALUES (?, ?)", (_SOLVED_MISTAKES, moved))
    choose_owners(connection)
    refit(connection)


@checked
def replayed_entry(row: Json) -> Entry:
    """From a stored record, and the time to sort it at if it has none."""
    text, at = row
    record = read_record(loads(text))
    hand = record.final()
    if not hand.finished:
        raise CodecError(tr("a stored hand stops before its end"))
    return entry(record, hand, at)


def _place(connection: Connection, hand: int, new: Entry) -> int:
    """The row that holds the hand from now on."""
    twin = find_twin(connection, new)
    if twin is not None:
        for table in ("hands", "grades", "ledger", "views"):
            connection.execute(f"DELETE FROM {table} WHERE hand = ?", (hand,))
        add_view(connection, twin, new, None)
        return twin
    if new.summary.is_real:
        connection.execute("UPDATE hands SET record = ? WHERE hand = ?", (new.record, hand))
    derived.write(connection, hand, new)
    query = "SELECT 1 FROM views WHERE hand = ? AND record NOTNULL"
    if connection.execute(query, (hand,)).fetchone():
        merge_again(connection, hand)
    return hand


def _solved_mistakes(connection: Connection) -> list[list[int]]:
    kept = connection.execute("SELECT value FROM kept WHERE key = ?", (_SOLVED_MISTAKES,))
    return [
        pair
        for (text,) in kept
        if isinstance(pairs := loads(text), list)
        for pair in pairs
        if isinstance(pair, list) and list(map(type, pair)) == [int, int]
    ]
