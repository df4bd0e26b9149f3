"""The work of an import, which runs off the render thread."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.play.job import Report
from game.records.formats import importing
from game.records.formats.reading import Refused
from game.records.store import Store
from game.ui.shared.hand_source import People, find_people

_SUFFIXES = (".txt", ".phh", ".phhs")


@dataclass
class ImportWork:
    skips: list[tuple[str, str]] = field(default_factory=list)
    """Where, and why."""

    def run(
        self, store: Store, paths: Sequence[Path], report: Report
    ) -> tuple[importing.Imported, People]:
        files = [file for path in paths for file in self._files(path, report)]
        result = importing.import_files(store.history, files, None, report, self._skip)
        self.skips[:0] = [("A file could not be read", message) for message in result.unreadable]
        return result, find_people(store)

    def _files(self, path: Path, report: Report) -> list[Path]:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for an impossible name)
            return [path]
        found = []
        for each in path.rglob("*"):
            report(0)  # A huge folder takes a while, and the player may want to stop.
            if each.suffix.lower() in _SUFFIXES and each.is_file():
                found.append(each)
        if not found:
            self.skips.append((str(path), f"This folder has no {', '.join(_SUFFIXES)} files."))
        return sorted(found)

    def _skip(self, path: Path, refused: Refused) -> None:
        self.skips.append(
            (f"Hand {refused.place}, line {refused.line} of {path.name}", refused.cause)
        )
