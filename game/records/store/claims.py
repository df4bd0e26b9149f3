"""Keeps two copies of the game from playing one saved game."""

import sqlite3
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path


class Claim:
    """Holds one game at a time, by a lock that the system lifts when the process dies.

    The lock is SQLite's, on an empty file, because that works alike on every system.
    """

    def __init__(self, folder: Path) -> None:
        self.key: str | None = None
        self._folder = folder
        self._lock: sqlite3.Connection | None = None

    def take(self, key: str) -> bool:
        """False if another copy has the game. Where no lock can be made, nobody has it."""
        if key == self.key:
            return True
        lock = None
        try:
            self._folder.mkdir(exist_ok=True)
            lock = sqlite3.connect(self._path(key), timeout=0, check_same_thread=False)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if lock:
                lock.close()
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                return False
            lock = None
        self.release()
        self.key, self._lock = key, lock
        return True

    def release(self, *, for_good: bool = False) -> None:
        """The lock's file stays while another copy may be about to lock it."""
        if self._lock:
            self._lock.close()
        if for_good and self.key is not None:
            with suppress(OSError):
                self._path(self.key).unlink()
        self.key = self._lock = None

    def _path(self, key: str) -> Path:
        return self._folder / f"{blake2b(key.encode(), digest_size=8).hexdigest()}.lock"
