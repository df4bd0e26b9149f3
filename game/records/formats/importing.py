"""Adds the hands of some files to the player's history."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.errors import UsageError
from game.play.parallel import parallel_map
from game.play.workers import cores
from game.records.formats.reading import Refused, Unread, find_hands, load
from game.records.store.entries import Entry, entry
from game.records.store.history import History
from game.records.store.imports import Origin

_BATCH_SIZE = 25_000
"""Characters of hands in one job: about fifty hands."""
_BYTES_A_WORKER = 1_000_000
"""With less to do, a worker process costs more to start than it saves."""
_MOST_WORKERS = 6
"""One process writes to the store, and more than this would wait for it."""


@dataclass(slots=True)
class Imported:
    added: int = 0
    duplicates: int = 0
    skipped: int = 0
    unreadable: list[str] = field(default_factory=list)
    """A message for each file that could not be read at all."""


class _Batch(NamedTuple):
    path: Path
    hands: list[Unread]
    now: float
    share: float
    """How much of all the files has been read, with this."""


class _Prepared(NamedTuple):
    path: Path
    entries: list[Entry]
    refusals: list[Refused]
    share: float


def import_files(
    history: History,
    paths: Sequence[Path],
    player: str | None = None,
    progress: Callable[[float], None] | None = None,
    on_skip: Callable[[Path, Refused], None] | None = None,
) -> Imported:
    """`player` is whose hands these are, where a file does not say. `progress` hears 0 to 1."""
    result = Imported()
    sizes = [_size(path) for path in paths]
    workers = min(sum(sizes) // _BYTES_A_WORKER, cores(), _MOST_WORKERS)

    def entries() -> Iterator[Entry]:
        for done in parallel_map(_prepare, _batches(paths, sizes, result.unreadable), workers):
            result.skipped += len(done.refusals)
            if on_skip:
                for refusal in done.refusals:
                    on_skip(done.path, refusal)
            yield from done.entries
            if progress:
                progress(done.share)

    result.added, result.duplicates = history.imports.add(entries(), Origin.now("Files"), player)
    return result


def _batches(paths: Sequence[Path], sizes: list[int], unreadable: list[str]) -> Iterator[_Batch]:
    now, total, before = time.time(), sum(sizes) or 1, 0
    for path, size in zip(paths, sizes, strict=True):
        hands, held = [], 0
        try:
            for unread, position in find_hands(path):
                hands.append(unread)
                held += unread.block.size
                if held >= _BATCH_SIZE:
                    yield _Batch(path, hands, now, (before + min(position, size)) / total)
                    hands, held = [], 0
        except UsageError as error:
            unreadable.append(str(error))
        before += size
        if hands:
            yield _Batch(path, hands, now, before / total)


def _prepare(batch: _Batch) -> _Prepared:
    entries, refusals = [], []
    for loaded in load(batch.hands):
        if isinstance(loaded, Refused):
            refusals.append(loaded)
        elif loaded.dispute:
            refusals.append(Refused(loaded.place, loaded.line, loaded.dispute))
        else:
            entries.append(entry(loaded.record, loaded.hand, batch.now))
    return _Prepared(batch.path, entries, refusals, batch.share)


def _size(path: Path) -> int:
    # Reading the file will say what is wrong with it.
    with suppress(OSError):
        return path.stat().st_size
    return 0
