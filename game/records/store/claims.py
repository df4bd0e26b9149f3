"""Keeps two copies of the game from playing one saved game."""

from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Claim:
    """Holds one game at a time, by a lock that the system lifts when the process dies."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key: str | None = None
        self._lock: BaseFileLock | None = None

    def take(self, key: str) -> bool:
        """False if another copy has the game. Where no lock can be made, nobody has it."""
        if key == self._key:
            return True
        from filelock import FileLock, Timeout  # It loads asyncio, which would slow every command.

        name = blake2b(key.encode(), digest_size=8).hexdigest()
        # A game is resumed in one thread, and saved and let go in another.
        lock = FileLock(self._folder / f"{name}.lock", blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass
        self.release()
        self._key, self._lock = key, lock
        return True

    def release(self, *, for_good: bool = False) -> None:
        """The lock's file stays while another copy may be about to lock it."""
        if self._lock:
            self._lock.release()
            if for_good:
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()
        self._key = self._lock = None
