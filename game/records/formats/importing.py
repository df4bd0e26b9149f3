"""Adds the hands of some files to the player's history."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import UsageError
from game.records.formats.reading import Loaded, Refused, read_hands
from game.records.record import HandRecord
from game.records.store.history import History
from game.rules.hand import Hand


@dataclass(slots=True)
class Imported:
    added: int = 0
    duplicates: int = 0
    skipped: int = 0
    unreadable: list[str] = field(default_factory=list)
    """A message for each file that could not be read at all."""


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
    total, done = sum(sizes) or 1, 0

    def report(position: int) -> None:
        if progress:
            progress(min((done + position) / total, 1.0))

    def hands() -> Iterator[tuple[HandRecord, Hand]]:
        nonlocal done
        for path, size in zip(paths, sizes, strict=True):
            try:
                for entry in read_hands(path, report):
                    if isinstance(entry, Loaded) and not entry.dispute:
                        yield entry.record, entry.hand
                        continue
                    result.skipped += 1
                    if on_skip:
                        on_skip(path, _as_refusal(entry))
            except UsageError as error:
                result.unreadable.append(str(error))
            done += size

    stored = history.add(hands(), player)
    result.added, result.duplicates = stored.added, stored.duplicates
    report(total)
    return result


def _as_refusal(entry: Loaded | Refused) -> Refused:
    return entry if isinstance(entry, Refused) else Refused(entry.place, entry.line, entry.dispute)


def _size(path: Path) -> int:
    # Reading the file will say what is wrong with it.
    with suppress(OSError):
        return path.stat().st_size
    return 0
