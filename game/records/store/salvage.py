"""Fills a new store with whatever can still be read from a damaged one."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from game.records.codec import CodecError, Json, checked, dumps, loads, read_game, read_record
from game.records.store import file
from game.records.store.entries import BATCH, Entry, entry, insert
from game.records.store.file import TROUBLE
from game.records.store.owner import choose_owner
from game.words import counted

Row = TypeVar("Row")

_GAME_COLUMNS = "key, saved_at, closed, challenge, number, actions, cost, advance, game"
_SET_UNPLAYED_BANKROLL = (
    "UPDATE bankroll SET chips = ?, gifts = ? WHERE NOT EXISTS (SELECT 1 FROM games)"
)
_UNFINISHED = "unfinished salvage"
_MISSES_A_STRIDE, _MOST_MISSES = 50, 2_000
"""A damaged stretch is crossed in growing strides, and given up after about 40,000 rows."""


class Salvaged(NamedTuple):
    hands: int = 0
    games: int = 0
    bankroll: bool = False

    def __str__(self) -> str:
        if not any(self):
            return "Nothing could be recovered, so the game has started afresh."
        found = f"{counted(self.hands, 'hand')} and {counted(self.games, 'game')}"
        return f"Recovered {found}, {'with' if self.bankroll else 'but not'} the bankroll."


def salvage(damaged: Path, target: Connection) -> Salvaged:
    """Only rows that read as they should are taken, so that no damage comes with them.

    It overwrites nothing that the player has done, so one that was cut short can be run again.
    """
    hands, games, bankroll = Salvaged()
    with suppress(*TROUBLE), closing(file.open_damaged(damaged)) as source:

        def write(query: str, rows: list[Json]) -> int:
            file.transact(target, lambda c: c.executemany(query, rows).close())
            return len(rows)

        def copy(table: str, columns: str, sound: Callable[[Json], Json]) -> int:
            marks = ", ".join("?" * len(columns.split()))
            query = f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})"
            return write(query, list(_rows(source, table, columns, sound)))

        write("REPLACE INTO kept VALUES (?, ?)", [(_UNFINISHED, dumps(damaged.name))])
        chips = list(_rows(source, "bankroll", "rowid, chips, gifts", _bankroll))
        bankroll = bool(write(_SET_UNPLAYED_BANKROLL, chips))
        copy("kept", "key, value", _setting)
        games = copy("games", _GAME_COLUMNS, _game)
        entries = _rows(source, "hands", "record", _entry)
        while batch := list(islice(entries, BATCH)):
            file.transact(target, partial(insert, entries=batch))
            hands += len(batch)
        file.transact(target, partial(choose_owner, name=None))
        write("DELETE FROM kept WHERE key = ?", [(_UNFINISHED,)])
    return Salvaged(hands, games, bankroll)


def half_salvaged(store: Connection, folder: Path) -> Path | None:
    """The damaged file whose salvage into `store` was cut short, if it is still there."""
    row = store.execute("SELECT value FROM kept WHERE key = ?", (_UNFINISHED,)).fetchone()
    damaged = row and folder / str(loads(row[0]))
    return damaged if damaged and damaged.is_file() else None


def _rows(
    source: Connection, table: str, columns: str, read: Callable[[Json], Row]
) -> Iterator[Row]:
    """Each row is sought by itself, so that a damaged page costs only the rows on it."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    following = misses = 0
    while misses < _MOST_MISSES:
        sought, misses = following, misses + 1
        following += 1 + misses // _MISSES_A_STRIDE
        try:
            found = source.execute(query, (sought,)).fetchone()
        except TROUBLE as error:
            if file.is_damage(error):
                continue
            return
        if found is None:
            return
        if found[0] >= sought:
            following, misses = found[0] + 1, 0
            with suppress(CodecError):
                yield checked(read)(found[1:])


def _bankroll(row: Json) -> Json:
    _require(row[0] == 1 and all(type(value) is int and value >= 0 for value in row))
    return row[1:]


def _setting(row: Json) -> Json:
    key, value = row
    loads(value)
    _require(type(key) is str)
    return row


def _game(row: Json) -> Json:
    key, saved_at, closed, challenge, *amounts, text = row
    game = read_game(loads(text))
    datetime.fromtimestamp(saved_at).astimezone()
    _require((key, closed, challenge) == (game.key, game.over, game.config.challenge))
    _require(all(type(amount) is int for amount in amounts))
    return row


def _entry(row: Json) -> Entry:
    record = read_record(loads(row[0]))
    hand = record.final()
    _require(hand.finished)
    return entry(record, hand, time.time())


def _require(sound: bool) -> None:
    if not sound:
        raise CodecError("a stored row is damaged")
