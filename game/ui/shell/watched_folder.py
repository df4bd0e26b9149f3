"""The folder whose new hands are imported by themselves while the game is open."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.language import tr, tr_n
from game.play.background import Background
from game.play.job import Job, Report
from game.records.store import Store

if TYPE_CHECKING:  # It would load every file format before the lobby appears.
    from game.records.formats.importing import Imported
    from game.records.formats.watching import Watcher

KEY = "watched folder"
SECONDS_A_LOOK = 3.0
_BYTES_A_LOOK = 200_000
"""Other work in the same thread, such as listing the history, waits for no more than this."""
_REST = 20
"""A huge folder is looked at less often: for at most one part in so many of the time."""


@dataclass
class _Arrivals:
    added: int = 0
    skipped: int = 0
    unreadable: int = 0

    def __str__(self) -> str:
        arrived = tr_n(
            "{count:,} hand arrived from your watched folder.",
            "{count:,} hands arrived from your watched folder.",
            self.added,
        )
        skipped = tr_n(
            "{count:,} could not be read: import the folder to see why.",
            "{count:,} could not be read: import the folder to see why.",
            self.skipped,
        )
        unreadable = tr_n(
            "{count:,} file there could not be read: import the folder to see why.",
            "{count:,} files there could not be read: import the folder to see why.",
            self.unreadable,
        )
        parts = [arrived, skipped * bool(self.skipped), unreadable * bool(self.unreadable)]
        return " ".join(filter(None, parts))


class WatchedFolder:
    def __init__(self, store: Store, background: Background) -> None:
        self._store, self._background = store, background
        kept = store.get(KEY)
        self.folder = Path(kept) if kept and isinstance(kept, str) else None
        self.problem = ""
        self.changes = 0
        """Counts up whenever hands arrive, so that a page can tell that it is out of date."""
        self._watcher: Watcher | None = None
        self._job: Job[Imported] | None = None
        self._wait, self._spent = SECONDS_A_LOOK, 0.0
        self._arrivals = _Arrivals()
        self._told: set[str] = set()
        """A room's log changes all the time, and that it holds no hands is news only once."""

    def watch(self, folder: Path | None) -> None:
        self.close()
        self.folder, self.problem, self._wait = folder, "", SECONDS_A_LOOK
        self._store.put(KEY, folder and str(folder))

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def watcher(self, folder: Path) -> Watcher:
        """Call it in the thread for files."""
        from game.records.formats.watching import Watcher

        if self._watcher is None or self._watcher.folder != folder:
            self._watcher = Watcher(self._store.history, folder)
        return self._watcher

    def update(self, dt: float) -> str:
        """What to tell the player, if anything."""
        if self._job is None:
            self._wait -= dt
            if self.folder and self._wait <= 0:
                self._job = Job.with_progress(self._background, partial(self._look, self.folder))
            return ""
        if not self._job.poll():
            return ""
        job, self._job = self._job, None
        self._wait = max(SECONDS_A_LOOK, min(_REST * self._spent, 60))
        before, self.problem = self.problem, job.error
        if job.value is None:
            stopped = tr("Not watching for hands. {why}", why=job.error)
            return stopped if job.error != before else ""
        return self._news(job.value)

    def _look(self, folder: Path, report: Report) -> Imported:
        started = time.thread_time()
        result = self.watcher(folder).look(report, most_bytes=_BYTES_A_LOOK)
        self._spent = time.thread_time() - started
        return result

    def _news(self, result: Imported) -> str:
        self._arrivals.added += result.added
        self._arrivals.skipped += result.skipped
        self._arrivals.unreadable += len({*result.unreadable} - self._told)
        self._told.update(result.unreadable)
        if self._watcher and self._watcher.behind:
            self._wait = self._spent
            return ""
        arrivals, self._arrivals = self._arrivals, _Arrivals()
        self.changes += arrivals.added > 0
        return str(arrivals) if arrivals != _Arrivals() else ""
