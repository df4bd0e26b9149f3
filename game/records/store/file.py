"""The store's file: opening it safely, telling what is wrong with it, and moving it aside."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.language import marked, tr
from game.records.codec import CodecError
from game.records.store import schema
from game.records.store.rebuilding import Follower
from game.records.store.schema import ForeignFileError, NewerFormatError

Result = TypeVar("Result")
Job = Callable[[Connection], Result]

# SQLite's own message can quote a damaged name, which then fails to decode.
_DAMAGE = (CodecError, ForeignFileError, UnicodeDecodeError, sqlite3.IntegrityError)
TROUBLE = (sqlite3.DatabaseError, OSError, NewerFormatError, *_DAMAGE)
"""All that can go wrong with the file."""
CHECKED_BYTES = 8_000_000
"""A larger file is not checked whole on opening. Its damage is found when it is met."""
LOG_BYTES = 4_000_000
"""A longer write-ahead log is copied into the file, and begun again."""
UNSALVAGED = ".unsalvaged"
_WRITER_VERSION = 18
"""Its place in the header."""
_RETRY_SECONDS = 0.01
_STARTING_TRIES = 30
_WITHOUT_LOG = "mode=ro&immutable=1"
COMPANIONS = ("-wal", "-shm", "-journal")
_DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_DAMAGE_WORDS = ("Could not decode to UTF-8", "unsupported file format")  # Not translated
_REASONS = {
    sqlite3.SQLITE_FULL: marked("the disk is full"),
    sqlite3.SQLITE_IOERR: marked("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: marked("the disk is read-only"),
    sqlite3.SQLITE_CANTOPEN: marked("the folder cannot be written to"),
    sqlite3.SQLITE_BUSY: marked("another program is holding the file"),
}


def connect(path: Path, patience: float, options: str = "mode=rw") -> Connection:
    """`patience` is how many seconds to wait for another copy of the game."""
    # An empty authority, so that the host of a Windows network path stays part of the path.
    address = path.absolute().as_uri().removeprefix("file:").removeprefix("//")
    slashes = "//" if address.startswith("/") else "////"
    connection = _connect(f"file:{slashes}{address}?{options}", patience)
    connection.execute("PRAGMA wal_autocheckpoint = 0")  # That is for `flushing.py` to do.
    connection.execute("PRAGMA fullfsync = ON")  # Or a Mac leaves writes in the drive's cache.
    return connection


def open_for_writing(path: Path, patience: float, follower: Follower | None) -> Connection:
    """Creates or upgrades the file as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if _emptied(path):
        raise ForeignFileError
    with (
        suppress(sqlite3.DatabaseError, *_DAMAGE),
        closing(connect(path, 0, untouched(path))) as probe,
    ):
        schema.stored_format(probe)
    connection = connect(path, patience, "mode=rwc")
    try:
        outdated = schema.stored_format(connection) < len(schema.STEPS)
        use_write_ahead_log(connection, patience)
        if outdated:
            transact(connection, partial(schema.upgrade, follower=follower))
        _check(connection, whole=path.stat().st_size <= CHECKED_BYTES)
    except BaseException:
        connection.close()
        # A file that there was no room to start must not pass for an emptied one next time.
        with suppress(OSError):
            if not path.stat().st_size:
                path.unlink()
        raise
    return connection


def use_write_ahead_log(connection: Connection, patience: float) -> None:
    """With the log, a save outlives a killed process and need not wait for the disk."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait here by itself, when two copies make the file at once.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")


def copy_in_memory(path: Path, follower: Follower | None = None) -> Connection:
    """As much of the store as can be read: all of it, all but its log, or nothing."""
    for options in (untouched(path), _WITHOUT_LOG):
        memory = _connect(":memory:")
        try:
            with closing(connect(path, 0, options)) as source:
                # Reading first fails at once on a locked file, where `backup` would wait for ever.
                source.execute("BEGIN")
                schema.stored_format(source)
                source.backup(memory)
            transact(memory, partial(schema.upgrade, follower=follower))
            _check(memory, whole=False)
            return memory
        except NewerFormatError:
            memory.close()
            break
        except TROUBLE:
            memory.close()
    return empty_in_memory()


def empty_in_memory() -> Connection:
    memory = _connect(":memory:")
    transact(memory, schema.upgrade)
    return memory


def transact(connection: Connection, job: Job[Result]) -> Result:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # A newer release, running beside this one, may have upgraded the file since it was opened.
        schema.stored_format(connection)
        return job(connection)


def identity(path: Path) -> int | None:
    """Changes when the file is moved away, or another takes its place."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def is_part_of(store: Path, path: Path) -> bool:
    """Under any name, and without opening either."""
    for suffix in ("", *COMPANIONS):
        with suppress(OSError, ValueError):
            if path.samefile(f"{store}{suffix}"):
                return True
    return False


def is_disk_trouble(error: Exception) -> bool:
    """Trouble that may pass, and says nothing of what the file holds."""
    return isinstance(error, OSError) or _code(error) in _REASONS


def is_damage(error: Exception) -> bool:
    if isinstance(error, _DAMAGE):
        return True
    return _code(error) in _DAMAGE_CODES or str(error).startswith(_DAMAGE_WORDS)


def header_forbids_writing(path: Path, error: Exception) -> bool:
    """Damage that SQLite reports as a read-only disk. Call it with the file closed."""
    if _code(error) == sqlite3.SQLITE_READONLY:
        with suppress(OSError), path.open("rb") as stream:
            return stream.read(_WRITER_VERSION + 1)[_WRITER_VERSION:] > b"\x02"
    return False


def reason(error: Exception) -> str:
    return (
        tr(_REASONS.get(_code(error), "")) or str(getattr(error, "strerror", None) or error).lower()
    )


def move_aside(path: Path) -> Path:
    """Renames the file and its log, to a name that nothing else has.

    An empty file beside them, which needs no room on the disk, marks them as still to be salvaged.
    """
    stamp = f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (f"{stamp}-{number}" if number else stamp for number in count())
    target = next(new for new in map(path.with_stem, names) if not new.exists())
    target.with_suffix(UNSALVAGED).touch()
    path.rename(target)
    for suffix in COMPANIONS:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target


def untouched(path: Path) -> str:
    """The options for reading only. With no log beside the file, SQLite must not make one."""
    return "mode=ro" if identity(Path(f"{path}-wal")) is not None else _WITHOUT_LOG


def _connect(address: str, patience: float = 0.0) -> Connection:
    return sqlite3.connect(
        address, timeout=patience, uri=True, isolation_level=None, check_same_thread=False
    )


def _emptied(path: Path) -> bool:
    """SQLite would start such a file afresh. A new one is empty too, but only for a moment."""
    for _ in range(_STARTING_TRIES):
        # SQLite takes a file of one byte for an empty one.
        if not path.is_file() or path.stat().st_size > 1:
            return False
        time.sleep(_RETRY_SECONDS)
    return True


def _check(connection: Connection, *, whole: bool) -> None:
    with closing(empty_in_memory()) as model:
        sound = schema.layout(model) <= schema.layout(connection)
    sound = sound and connection.execute("SELECT count(*) FROM bankroll").fetchone() == (1,)
    if not sound or (
        whole and connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",)
    ):
        raise ForeignFileError


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
