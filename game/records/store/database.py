"""Reads and writes that go on whatever happens to the disk.

While the file cannot be written, the game plays on a copy in memory. Its writes wait in a
backlog, and go to the file as soon as that works again.
"""

import threading
import time
from collections import deque
from collections.abc import Hashable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.errors import UsageError
from game.language import tr
from game.records.store import file
from game.records.store.file import TROUBLE, Job, Result
from game.records.store.flushing import Flusher
from game.records.store.rebuilding import Follower
from game.records.store.salvage import WAITING, awaiting_salvage, salvage, unsalvaged
from game.records.store.schema import NewerFormatError

PATIENCE = 3.0
"""The seconds to wait for another copy of the game, whose writes take milliseconds."""
CATCH_UP_SECONDS = 5.0


class Database:
    """Any thread may call it. A job may be run more than once."""

    def __init__(self, path: Path, on_upgrade: Follower | None = None) -> None:
        self.path = path
        self.trouble = ""
        """Why nothing is being saved; empty when all is well."""
        self.notices: deque[str] = deque()
        self._lock = threading.RLock()
        self._backlog: dict[Hashable, Job[object]] = {}
        self._next_try = 0.0
        self._identity: int | None = None
        self._flusher = Flusher(path)
        self._on_upgrade = on_upgrade
        self._writer = self._open()
        self._on_upgrade = None  # The file may be opened again, from any thread.

    def read(self, job: Job[Result]) -> Result:
        """On a connection of its own, so that a long read never holds up a save."""
        if not self.trouble:
            with suppress(*TROUBLE), closing(file.connect(self.path, PATIENCE)) as reader:
                reader.execute("BEGIN")
                return job(reader)
        # If the file is at fault, the writer meets the same fault, and deals with it.
        with self._lock:
            return self._run(job)

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self.read(lambda connection: connection.execute(query, values).fetchall())

    def write(self, key: Hashable, job: Job[Result], *, flush: bool = True) -> Result:
        """One transaction. In the backlog, a job takes the place of one with the same key.

        Without `flush`, a power cut may undo it until a later write is flushed.
        """
        with self._lock:
            result = self._run(lambda connection: file.transact(connection, job))
            if self.trouble:
                self._backlog[key] = job
                if time.monotonic() >= self._next_try:
                    self._catch_up()
            elif flush or self._flusher.overdue:
                self._flusher.start()
            return result

    def prepare(self) -> None:
        """Starts the log in the background, or the first save would wait for the disk."""
        with self._lock:
            if not self.trouble:
                self._flusher.start()

    def require_saving(self) -> None:
        """For work that has no point unless it is kept."""
        with self._lock:
            if self.trouble:
                self._catch_up()
            if self.trouble:
                raise UsageError(
                    tr("cannot save to {path}: {cause}", path=self.path, cause=self.trouble)
                )
        if self._flusher.overdue:
            self._flusher.wait()

    def save_backlog(self) -> str:
        """Why some writes are still not in the file; empty if all are."""
        with self._lock:
            if self._backlog:
                self._catch_up()
            return self.trouble if self._backlog else ""

    def close(self) -> None:
        with self._lock:
            self.save_backlog()
            self._close_writer()

    def _close_writer(self) -> None:
        self._flusher.wait()  # The file may be about to move.
        self._writer.close()

    def _run(self, job: Job[Result]) -> Result:
        if not self.trouble and file.identity(self.path) != self._identity:
            self._close_writer()
            self._writer = self._open()
        try:
            return job(self._writer)
        except TROUBLE as error:
            self._recover(error)
        try:
            return job(self._writer)
        except TROUBLE as error:
            # The way out failed too: a new file on a full disk, or a copy of a damaged one.
            self._close_writer()
            self._writer = self._stop_saving(error, file.empty_in_memory())
        return job(self._writer)

    def _recover(self, error: Exception) -> None:
        if self.trouble:
            return
        self._close_writer()
        if self._is_damage(error):
            self._writer = self._open(damaged=True)
        else:
            self._writer = self._stop_saving(error, file.copy_in_memory(self.path))

    def _open(self, *, damaged: bool = False) -> Connection:
        try:
            return self._open_file(PATIENCE, damaged=damaged)
        except TROUBLE as error:
            return self._stop_saving(error, file.copy_in_memory(self.path, self._on_upgrade))

    def _open_file(self, patience: float, *, damaged: bool = False) -> Connection:
        if damaged and file.identity(self.path) == self._identity:
            file.move_aside(self.path)
        self._identity = file.identity(self.path)
        try:
            connection = file.open_for_writing(self.path, patience, self._on_upgrade)
        except TROUBLE as error:
            if damaged or not self._is_damage(error):
                raise
            return self._open_file(patience, damaged=True)
        self._identity = file.identity(self.path)
        try:
            # Before anything else is written, so that play goes on from the old bankroll.
            for aside in unsalvaged(connection, self.path.parent):
                self._tell_of_damage(aside, str(salvage(aside, connection)))
        except BaseException:
            connection.close()
            raise
        return connection

    def _is_damage(self, error: Exception) -> bool:
        return file.is_damage(error) or file.header_forbids_writing(self.path, error)

    def _tell_of_damage(self, aside: Path, outcome: str) -> None:
        self.notices.append(
            tr(
                "Your saved data was damaged. {outcome} The damaged file is kept as {path}",
                outcome=outcome,
                path=aside,
            )
        )

    def _stop_saving(self, error: Exception, memory: Connection) -> Connection:
        self._next_try = time.monotonic() + CATCH_UP_SECONDS
        if self.trouble:
            return memory
        for aside in awaiting_salvage(self.path.parent):
            self._tell_of_damage(aside, tr(WAITING))
        if isinstance(error, NewerFormatError):
            self.trouble = tr("it is from a newer release of Fifth Street")
            self.notices.append(
                tr(
                    "Your saved data is from a newer release, and is left untouched in {path}. You "
                    "can play, but nothing is saved until you update.",
                    path=self.path,
                )
            )
        else:
            self.trouble = file.reason(error) or tr("the file is damaged")
            self.notices.append(
                tr(
                    "Not saving to {path}: {cause}. You can play on.",
                    path=self.path,
                    cause=self.trouble,
                )
            )
        return memory

    def _catch_up(self) -> None:
        self._next_try = time.monotonic() + CATCH_UP_SECONDS
        connection = None
        try:
            connection = self._open_file(patience=0)
            file.transact(connection, lambda opened: [j(opened) for j in self._backlog.values()])
        except TROUBLE:
            if connection:
                connection.close()
            return
        self._close_writer()
        self._writer, self.trouble = connection, ""
        self._backlog.clear()
        self._flusher.start()
        self.notices.append(tr("Saving again. Nothing was lost."))
