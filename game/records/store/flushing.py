"""Gets what was saved onto the disk itself, in a thread, so that no frame waits for that.

A save only appends to SQLite's write-ahead log, which outlives the process but not a power cut
until it is flushed. Every step that waits for the disk is taken here: flushing the log, copying
a long one into the file, and starting the next.
"""

import os
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.records.store import file

if sys.platform == "darwin":
    import fcntl

_OVERDUE_BYTES = 4 * file.LOG_BYTES


class Flusher:
    """What fails here is tried again after the next save, which reports a bad disk itself."""

    def __init__(self, path: Path) -> None:
        self._path, self._log = path, Path(f"{path}-wal")
        self._lock = threading.Lock()
        self._wanted = False
        self._thread: threading.Thread | None = None

    @property
    def overdue(self) -> bool:
        """The log is growing faster than it is copied."""
        with suppress(OSError):
            return self._log.stat().st_size > _OVERDUE_BYTES
        return False

    def start(self) -> None:
        """Flushes all that has been saved so far, and returns at once."""
        with self._lock:
            self._wanted = True
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="flusher")
                self._thread.start()

    def wait(self) -> None:
        with self._lock:
            thread = self._thread
        if thread:
            thread.join()

    def _work(self) -> None:
        while self._take_request():
            with suppress(*file.TROUBLE):
                if not 0 < _flush(self._log) <= file.LOG_BYTES:
                    self._renew_log()

    def _take_request(self) -> bool:
        with self._lock:
            wanted, self._wanted = self._wanted, False
            if not wanted:
                self._thread = None
            return wanted

    def _renew_log(self) -> None:
        with closing(file.connect(self._path, 0)) as connection:
            # Up to 3.51.2, SQLite can lose pages if a writer restarts the log just as a checkpoint
            # begins (sqlite.org/wal.html#walresetbug). An open read holds off one or the other.
            with closing(file.connect(self._path, 0)) as reader:
                reader.execute("BEGIN")
                reader.execute("SELECT 1 FROM bankroll").fetchall()
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            # The first write to a log waits for the disk, so it must not be a save.
            file.use_write_ahead_log(connection, 0)
            file.transact(connection, _write_nothing_new)


def _flush(log: Path) -> int:
    """Returns its size. SQLite locks no part of the log, so closing it here cancels no lock."""
    with log.open("r+b") as stream:
        os.fsync(stream.fileno())
        if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
            with suppress(OSError):  # A network drive has no such call.
                fcntl.fcntl(stream, fcntl.F_FULLFSYNC)
        return stream.seek(0, os.SEEK_END)


def _write_nothing_new(connection: Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    connection.execute(f"PRAGMA user_version = {version}")
