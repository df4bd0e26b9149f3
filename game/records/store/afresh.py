"""Empties a store, after copying it."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.errors import FifthStreetError
from game.language import tr
from game.records.store import file, schema
from game.records.store.database import PATIENCE, Database


def start_afresh(database: Database) -> Path:
    """Returns the copy. It is all or nothing, and no other window can save in between."""
    database.require_saving()
    path = database.path
    stamp = f"{path.stem}-before-{datetime.now():%Y%m%d-%H%M%S}"
    names = (f"{stamp}-{number}" if number else stamp for number in count())
    copy = next(new for new in map(path.with_stem, names) if not new.exists())

    def replace_all(connection: Connection) -> None:
        _copy(path, copy)
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            connection.execute(f'DROP TABLE "{table}"')
        connection.execute("PRAGMA user_version = 0")
        schema.upgrade(connection)

    # Not through `database`, which would keep a failed write and try it again later.
    try:
        with closing(file.connect(path, PATIENCE)) as connection:
            file.transact(connection, replace_all)
            with suppress(sqlite3.DatabaseError):
                connection.execute("VACUUM")
    except file.TROUBLE as error:
        raise FifthStreetError(
            tr("Nothing was changed: {cause}.", cause=file.reason(error))
        ) from error
    return copy


def _copy(path: Path, copy: Path) -> None:
    """A copy that is cut short never has the name of a whole one."""
    unfinished = copy.with_suffix(".part")
    try:
        with (
            closing(file.connect(path, PATIENCE)) as source,
            closing(file.connect(unfinished, PATIENCE, "mode=rwc")) as target,
        ):
            source.backup(target)
        unfinished.rename(copy)
    finally:
        unfinished.unlink(missing_ok=True)
