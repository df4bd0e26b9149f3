"""Fills a new store with whatever can still be read from a damaged one."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from game.language import marked, tr, tr_n
from game.records.codec import CodecError, Json, checked, dumps, loads, read_game
from game.records.note import note_from
from game.records.store import file
from game.records.store.adding import insert
from game.records.store.entries import BATCH, Entry
from game.records.store.file import TROUBLE
from game.records.store.mending import open_damaged
from game.records.store.owner import choose_owners
from game.records.store.rebuilding import replayed_entry

Row = TypeVar("Row")

# Not translated
_GAME_COLUMNS = "key, saved_at, closed, challenge, number, actions, cost, advance, game"
_SET_UNPLAYED_BANKROLL = (
    "UPDATE bankroll SET chips = ?, gifts = ? WHERE NOT EXISTS (SELECT 1 FROM games)"
)
WAITING = marked("It will be recovered when the game next starts with room on the disk.")
_UNFINISHED = "unfinished salvage"  # Not translated
_MISSES_A_STRIDE, _MOST_MISSES = 50, 2_000
"""A damaged stretch is crossed in growing strides, and given up after about 40,000 rows."""


class Salvaged(NamedTuple):
    hands: int = 0
    games: int = 0
    bankroll: bool = False
    finished: bool = True

    def __str__(self) -> str:
        if not self.finished:
            return tr(WAITING)
        if not (self.hands or self.games or self.bankroll):
            return tr("Nothing could be recovered, so the game has started afresh.")
        hands = tr_n("{count:,} hand", "{count:,} hands", self.hands)
        games = tr_n("{count:,} game", "{count:,} games", self.games)
        if self.bankroll:
            return tr("Recovered {hands} and {games}, with the bankroll.", hands=hands, games=games)
        return tr("Recovered {hands} and {games}, but not the bankroll.", hands=hands, games=games)


def salvage(damaged: Path, target: Connection) -> Salvaged:
    """Only rows that read as they should are taken, so that no damage comes with them.

    It overwrites nothing that the player has done, so one that was cut short can be run again.
    Raises if the disk will not take even the bankroll and the games.
    """

    def write(query: str, rows: list[Json]) -> int:
        file.transact(target, lambda c: c.executemany(query, rows).close())
        return len(rows)

    def copy(table: str, columns: str, sound: Callable[[Json], Json]) -> int:
        marks = ", ".join("?" * len(columns.split()))
        query = f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})"
        return write(query, list(_rows(source, table, columns, sound)))

    with open_damaged(damaged) as source:
        chips = list(_rows(source, "bankroll", "rowid, chips, gifts", _bankroll))  # Not translated
        bankroll = bool(write(_SET_UNPLAYED_BANKROLL, chips))
        copy("kept", "key, value", _setting)  # Not translated
        games = copy("games", _GAME_COLUMNS, partial(_even_without_moods, _game))
        copy("annotations", "subject, tags, note", _note)  # Not translated
        try:
            hands = _copy_hands(source, "hands", target)
            _copy_hands(source, "views", target)
            file.transact(target, choose_owners)
            write("DELETE FROM kept WHERE key = ?", [(_UNFINISHED,)])
        except TROUBLE:
            return Salvaged(finished=False)
    damaged.with_suffix(file.UNSALVAGED).unlink(missing_ok=True)
    return Salvaged(hands, games, bankroll)


def awaiting_salvage(folder: Path) -> list[Path]:
    """The damaged files that are marked as still to be salvaged, the latest first."""
    with suppress(OSError):
        files = [mark.with_suffix(".sqlite") for mark in folder.glob(f"*{file.UNSALVAGED}")]
        return sorted(filter(Path.is_file, files), reverse=True)
    return []


def unsalvaged(store: Connection, folder: Path) -> list[Path]:
    """Those marked, and any whose salvage a store of format 1 notes as cut short."""
    noted = store.execute("SELECT value FROM kept WHERE key = ?", (_UNFINISHED,))
    files = [folder / str(loads(name)) for (name,) in noted]
    return [*awaiting_salvage(folder), *filter(Path.is_file, files)]


def _copy_hands(source: Connection, table: str, target: Connection) -> int:
    entries, hands = _rows(source, table, "record", partial(_even_without_moods, _entry)), 0
    while batch := list(islice(entries, BATCH)):
        file.transact(target, partial(insert, entries=batch))
        hands += len(batch)
    return hands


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


def _even_without_moods(read: Callable[[Json], Row], row: Json) -> Row:
    """Moods only sharpen advice, so a damaged one must not cost its hand or its game."""
    with suppress(CodecError):
        return checked(read)(row)
    *others, text = row
    return read((*others, dumps({**loads(text), "moods": []})))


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


def _note(row: Json) -> Json:
    note_from(row[1:])
    _require(type(row[0]) in (int, str))
    return row


def _entry(row: Json) -> Entry:
    return replayed_entry((row[0], time.time()))


def _require(sound: bool) -> None:
    if not sound:
        raise CodecError(tr("a stored row is damaged"))
