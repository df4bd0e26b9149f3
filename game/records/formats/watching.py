"""Takes in the hands that a card room's program writes to a folder, as each one ends."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from game.errors import UsageError
from game.language import tr
from game.records.formats.hand_files import list_folder
from game.records.formats.importing import Imported, import_files, name_of
from game.records.formats.reading import Refused, Unread
from game.records.store.history import History
from game.records.store.imports import Origin, Stamp

_HANDS_REMEMBERED = 50_000
_LONGEST_HAND = 600
"""Seconds. In a file that has not changed for so long, no hand is still being played."""


class Watcher:
    """A hand that is still being written does not replay to its end, so it is never stored."""

    def __init__(self, history: History, folder: Path) -> None:
        self.folder = folder
        self.behind = False
        """The last look left some files for the next."""
        self._history = history
        self._origin = Origin.now(f"{name_of([folder])} (watched)")
        self._read: dict[Path, Stamp] | None = None
        self._texts = LRUCache[int, None](_HANDS_REMEMBERED)

    def look(
        self,
        progress: Callable[[float], object] = lambda _: None,
        on_skip: Callable[[Path, Refused], object] = lambda *_: None,
        most_bytes: float = float("inf"),
    ) -> Imported:
        """Imports what has changed since the last look, or since the game was last open."""
        changed = self._changed(progress, most_bytes)
        if not changed:
            return Imported()
        unfinished = 0

        def skip(path: Path, refused: Refused) -> None:
            nonlocal unfinished
            if refused.unfinished and _may_grow(path):
                unfinished += 1
            else:
                on_skip(path, refused)

        try:
            result = import_files(
                self._history,
                list(changed),
                None,
                progress,
                skip,
                origin=self._origin,
                wanted=self._is_new,
                found=True,
            )
        except BaseException:
            self._texts.clear()  # Some were never stored.
            raise
        result.skipped -= unfinished
        self._files_read().update(changed)
        # A file that could not be read, perhaps because it was locked, is tried at the next start.
        sound = {path: stamp for path, stamp in changed.items() if path not in result.failed}
        self._history.imports.mark_read(sound)
        return result

    def _changed(self, progress: Callable[[float], object], most_bytes: float) -> dict[Path, Stamp]:
        if not os.path.isdir(self.folder):  # noqa: PTH112 (Path.is_dir can raise)
            raise UsageError(tr("{folder}: the folder is not there", folder=self.folder))
        changed: dict[Path, Stamp] = {}
        self.behind, read = False, self._files_read()
        for path in list_folder(self.folder, lambda: progress(0)).files:
            with suppress(OSError):
                status = path.stat()
                stamp = status.st_size, status.st_mtime_ns
                if stamp == read.get(path) or not status.st_size:
                    continue
                if most_bytes < 0:
                    self.behind = True
                    break
                changed[path] = stamp
                most_bytes -= status.st_size
        return changed

    def _files_read(self) -> dict[Path, Stamp]:
        if self._read is None:
            self._read = self._history.imports.files_read()
        return self._read

    def _is_new(self, unread: Unread) -> bool:
        """A file grows by a hand at a time, and its earlier hands need no second replay."""
        text = hash(tuple(unread.block.lines))
        new = text not in self._texts
        self._texts[text] = None
        return new


def _may_grow(path: Path) -> bool:
    """Whether a room may still be writing the file. A power cut leaves zero bytes at its end."""
    with suppress(OSError), path.open("rb") as file:
        file.seek(max(path.stat().st_size - 8, 0))
        return time.time() - path.stat().st_mtime < _LONGEST_HAND and any(file.read())
    return False
