"""Opens a damaged store for reading, through a mended copy if SQLite cannot find its tables."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from game.records.store import file, schema

_HEADER_BYTES = 100
_PAGE_COUNT = slice(28, 32)
_PROBE = "SELECT 1 FROM bankroll, kept, games, hands WHERE 0"


@contextmanager
def open_damaged(path: Path) -> Iterator[Connection]:
    """The file itself is never changed. Raises only for trouble with the disk."""
    copy, page = path.with_suffix(".mended"), _first_page()
    try:
        connection = _open(path)
        for start in (page[:_HEADER_BYTES], page):
            if _has_tables(connection):
                break
            connection.close()
            _copy(path, copy, start)
            connection = _open(copy)
        with closing(connection):
            yield connection
    finally:
        for suffix in ("", *file.COMPANIONS):
            Path(f"{copy}{suffix}").unlink(missing_ok=True)


def _open(path: Path) -> Connection:
    connection = file.connect(path, 0, file.untouched(path))
    # This makes SQLite read on in a file that is cut short, or has a damaged list of tables.
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def _has_tables(connection: Connection) -> bool:
    try:
        connection.execute(_PROBE).fetchall()
    except file.TROUBLE as error:
        if file.is_disk_trouble(error):
            connection.close()
            raise
        return False
    return True


def _first_page() -> bytes:
    """The header and format 1's list of tables, which start on the same pages in any store."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        schema.STEPS[0](model)
        (size,) = model.execute("PRAGMA page_size").fetchone()
        page = bytearray(model.serialize()[:size])
    page[_PAGE_COUNT] = bytes(4)  # So that the size of the file decides it.
    return bytes(page)


def _copy(path: Path, copy: Path, start: bytes) -> None:
    shutil.copyfile(path, copy)
    with copy.open("r+b") as stream:
        stream.write(start)
    if Path(f"{path}-wal").is_file():
        shutil.copyfile(f"{path}-wal", f"{copy}-wal")
