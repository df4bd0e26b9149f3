"""Each import as one act that can be undone, and which watched files have been read."""

import os
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, Self

from game.errors import UsageError
from game.language import english, tr
from game.records.codec import Json, checked, loads, read_record
from game.records.friends import friend_of, from_friend
from game.records.store import file
from game.records.store.adding import change_views, insert, merge_again
from game.records.store.database import Database
from game.records.store.entries import BATCH, FRIENDS, Entry, storable
from game.records.store.owner import choose_owners, remember_name
from game.records.store.rakes import refit

Stamp = tuple[int, int]
"""A file's size, and when it last changed."""
# An import's last hand is the last to be given to a friend, so it tells if they all have been.
_PAST = """
SELECT key, source, held, ifnull(told, (SELECT record FROM hands WHERE hand = last))
FROM (
    SELECT key, source, count(DISTINCT hand) held, max(hand) last, record told
    FROM imports JOIN views ON origin = key GROUP BY key
) ORDER BY key DESC
"""


class Added(NamedTuple):
    added: int
    duplicates: int


class Origin(NamedTuple):
    """One import. Its key is when it began, in nanoseconds."""

    key: int
    source: str

    @classmethod
    def now(cls, source: str) -> Self:
        return cls(time.time_ns(), storable(english(source)))


class ImportRow(NamedTuple):
    key: int
    source: str
    at: datetime
    hands: int
    """All that it held, new or not."""
    friend: str = ""
    """Whose files they were, if not the player's."""


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, entries: Iterator[Entry], origin: Origin | None, player: str | None) -> Added:
        """With no `origin` it cannot be undone. What is stored stays, however this ends."""
        seen = added = 0
        write = partial(self._database.write, object())
        self._database.require_saving()
        if player is not None:
            write(partial(remember_name, name=player))
        try:
            while batch := list(islice(entries, BATCH)):
                seen += len(batch)
                added += self._database.write(object(), partial(_add, batch=batch, origin=origin))
                self._database.require_saving()
        finally:
            if seen or player is not None:
                write(choose_owners)
        return Added(added, seen - added)

    def past(self) -> list[ImportRow]:
        """Those that held any hands, the latest first."""
        return self._database.read(lambda c: [_import_row(row) for row in c.execute(_PAST)])

    def give(self, key: int, friend: str) -> None:
        """Says that an import's files were this friend's or, with no name, the player's own."""
        change = partial(from_friend, friend=storable(friend))
        query = "SELECT DISTINCT hand FROM views WHERE origin = ? ORDER BY hand"
        hands = [hand for (hand,) in self._database.rows(query, [key])]

        def job(connection: Connection, batch: list[int]) -> None:
            for hand in batch:
                change_views(connection, hand, key, change)
            choose_owners(connection)

        for start in range(0, len(hands), BATCH):
            self._database.require_saving()
            self._database.write(object(), partial(job, batch=hands[start : start + BATCH]))
        self._database.require_saving()

    def still_yours(self, key: int) -> int:
        """How many hands of a friend's import are also in one of the player's own."""
        query = (
            "SELECT count(DISTINCT hand) FROM views CROSS JOIN summaries USING (hand)"
            " WHERE origin = ? AND account != ?"
        )
        return int(self._database.rows(query, [key, FRIENDS])[0][0])

    def undo(self, key: int) -> int:
        """Takes out what no other import brought too. Returns how many hands went with it."""
        removed = 0
        while True:
            self._database.require_saving()
            gone = self._database.write(object(), partial(_undo_some, key=key))
            if gone is None:
                return removed
            removed += gone

    def refuse_own_file(self, path: Path) -> None:
        """To open the live store as a file, and close it, would cancel SQLite's locks."""
        if file.is_part_of(self._database.path, path):
            raise UsageError(
                tr("{path}: this is the game's own saved data, not a hand history", path=path)
            )

    def files_read(self) -> dict[Path, Stamp]:
        rows = self._database.rows("SELECT path, size, changed FROM watched")
        return dict(map(_watched_row, rows))

    def mark_read(self, files: dict[Path, Stamp]) -> None:
        rows = [(os.fsencode(path), *stamp) for path, stamp in files.items()]
        query = "REPLACE INTO watched VALUES (?, ?, ?)"
        self._database.write(object(), lambda c: c.executemany(query, rows).close())


def _add(connection: Connection, batch: Sequence[Entry], origin: Origin | None) -> int:
    if origin is None:
        return insert(connection, batch)
    added = insert(connection, batch, origin.key)
    connection.execute(
        "INSERT OR IGNORE INTO imports SELECT ?1, ?2"
        " WHERE EXISTS (SELECT 1 FROM views WHERE origin = ?1)",
        origin,
    )
    return added


def _undo_some(connection: Connection, key: int) -> int | None:
    """How many hands went; None once the import is all undone."""
    query = f"SELECT hand FROM views WHERE origin = ? LIMIT {BATCH}"
    hands = {hand for (hand,) in connection.execute(query, (key,))}
    if not hands:
        connection.execute("DELETE FROM imports WHERE key = ?", (key,))
        connection.execute("DELETE FROM people WHERE NOT hands")
        choose_owners(connection)
        refit(connection)
        return None
    gone = 0
    for hand in hands:
        connection.execute("DELETE FROM views WHERE hand = ? AND +origin = ?", (hand, key))
        merge_again(connection, hand)
        gone += not connection.execute("SELECT 1 FROM hands WHERE hand = ?", (hand,)).fetchone()
    return gone


@checked
def _import_row(row: Json) -> ImportRow:
    key, source, hands, record = row
    at = datetime.fromtimestamp(key / 1e9).astimezone()
    return ImportRow(key, str(source), at, hands, friend_of(read_record(loads(record))))


def _watched_row(row: Json) -> tuple[Path, Stamp]:
    path, size, changed = row
    return Path(os.fsdecode(path)), (size, changed)
