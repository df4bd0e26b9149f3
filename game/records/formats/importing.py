"""Adds the hands of some files, folders and zips to the player's history."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.errors import UsageError
from game.language import tr
from game.play.parallel import parallel_map
from game.play.workers import cores
from game.records.formats.errors import SummaryError
from game.records.formats.hand_files import (
    READ_ERRORS,
    ZIP,
    HandFile,
    failure,
    list_folder,
    opened,
)
from game.records.formats.notes import without_notes
from game.records.formats.reading import Loaded, Refused, Unread, find_hands, load
from game.records.friends import from_friend
from game.records.note import Note, Subject
from game.records.own_cards import OWN_CARDS, claimed
from game.records.store.entries import NO_HERO, Entry, entry
from game.records.store.history import History
from game.records.store.imports import Origin

_BATCH_SIZE = 25_000
"""Characters of hands in one job: about fifty hands."""
_BYTES_A_WORKER = 1_000_000
"""With less to do, a worker process costs more to start than it saves."""
_MOST_WORKERS = 6
"""One process writes to the store, and more than this would wait for it."""
_USUAL_PACKING = 10
_MOST_NAMES = 2_000


@dataclass(slots=True)
class Imported:
    added: int = 0
    duplicates: int = 0
    skipped: int = 0
    unreadable: list[str] = field(default_factory=list)
    """A message for each file or folder that could not be read."""
    failed: set[Path] = field(default_factory=set)
    """Of the paths given, those of which nothing could be read."""
    passed_over: int = 0
    """Files in a folder or a zip that are not named as hand histories, or are summaries."""
    accounts: set[str] = field(default_factory=set, compare=False)
    people: Counter[str] = field(default_factory=Counter, compare=False)
    """The commonest names in those hands that do not say whose they are."""
    has_own_cards: bool = field(default=False, compare=False)
    """Some of those hands give their owner's cards, for whoever says that they are theirs."""


class _Batch(NamedTuple):
    name: Path
    hands: list[Unread]
    now: float
    share: float
    """How much of all the files has been read, with this."""


class _Prepared(NamedTuple):
    name: Path
    entries: list[Entry]
    refusals: list[Refused]
    share: float
    notes: dict[Subject, Note]
    has_own_cards: bool


def import_files(
    history: History,
    paths: Sequence[Path],
    player: str | None = None,
    progress: Callable[[float], object] = lambda _: None,
    on_skip: Callable[[Path, Refused], object] = lambda *_: None,
    *,
    friend: str = "",
    origin: Origin | None = None,
    wanted: Callable[[Unread], bool] = lambda _: True,
    found: bool = False,
) -> Imported:
    """`player` is whose hands these are. `progress` hears 0 to 1, and may raise to stop.

    With the name of a `friend`, they are that friend's, and not the player's.
    `found` says that the paths come from a folder, and were not chosen one by one.
    """
    result = Imported()
    files = _Files(history, paths, result, wanted, progress, found)
    workers = min(files.total // _BYTES_A_WORKER, cores(), _MOST_WORKERS)

    def entries() -> Iterator[Entry]:
        prepare = partial(_prepare, player=player, friend=friend)
        for done in parallel_map(prepare, files.batches(), workers):
            result.skipped += len(done.refusals)
            for refusal in done.refusals:
                on_skip(done.name, refusal)
            _note_people(result, done.entries)
            result.has_own_cards |= done.has_own_cards
            for subject, note in done.notes.items():
                history.notes.add(subject, note)
            yield from done.entries
            progress(done.share)

    origin = origin or Origin.now(name_of(paths))
    result.added, result.duplicates = history.imports.add(entries(), origin, player)
    return result


def read_files(
    history: History, paths: Sequence[Path], result: Imported, progress: Callable[[float], object]
) -> Iterator[tuple[Path, Loaded | Refused]]:
    """The same hands, without storing them. `result` hears of the files that cannot be read."""
    for batch in _Files(history, paths, result, lambda _: True, lambda _: None, False).batches():
        yield from ((batch.name, hand) for hand in load(batch.hands))
        progress(batch.share)


def name_of(paths: Sequence[Path]) -> str:
    first = paths[0].absolute().name or str(paths[0]) if paths else ""
    return (
        tr("{name} and {others:,} more", name=first, others=len(paths) - 1) if paths[1:] else first
    )


class _Files:
    """Reads the files in turn. What goes wrong with one is noted in `result`."""

    def __init__(
        self,
        history: History,
        paths: Sequence[Path],
        result: Imported,
        wanted: Callable[[Unread], bool],
        progress: Callable[[float], object],
        found: bool,
    ) -> None:
        self._history, self._result, self._wanted = history, result, wanted
        self._progress, self._now = progress, time.time()
        self._files = [(path, file, _weight(file)) for path in paths for file in self._list(path)]
        self.total = sum(weight for _, _, weight in self._files)
        self._given = set() if found else set(paths)
        result.failed.update(paths)

    def batches(self) -> Iterator[_Batch]:
        before = 0
        for given, path, weight in self._files:
            for name, hands, share in self._read(path):
                self._result.failed.discard(given)
                yield _Batch(name, hands, self._now, (before + share * weight) / (self.total or 1))
            before += weight

    def _list(self, path: Path) -> list[Path]:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for an impossible name)
            return [path]
        try:
            files, others, problems = list_folder(path, lambda: self._progress(0))
        except UsageError as error:
            files, others, problems = [], 0, [str(error)]
        if not files and not problems:
            problems = [tr("{path}: the folder holds no files of hands", path=path)]
        self._result.passed_over += others
        self._result.unreadable += problems
        return files

    def _read(self, path: Path) -> Iterator[tuple[Path, list[Unread], float]]:
        problems, any_file = self._result.unreadable, False
        try:
            self._history.imports.refuse_own_file(path)
            with opened(path) as files:
                for file in files:
                    any_file = any_file or file is not None
                    if file is None:
                        self._result.passed_over += 1
                    elif isinstance(file, str):
                        problems.append(file)
                    else:
                        yield from self._split(file)
            if not any_file:
                raise UsageError(tr("{path}: the zip holds no files of hands", path=path))
        except (UsageError, ValueError, *READ_ERRORS) as error:
            problems.append(failure(path, error))

    def _split(self, file: HandFile) -> Iterator[tuple[Path, list[Unread], float]]:
        hands, held, found = [], 0, False
        try:
            for unread in find_hands(file.stream, str(file.name)):
                found = True
                if self._wanted(unread):
                    hands.append(unread)
                    held += unread.block.size
                if held >= _BATCH_SIZE:
                    yield file.name, hands, file.share_read()
                    hands, held = [], 0
        except (UsageError, *READ_ERRORS) as error:
            if isinstance(error, SummaryError) and file.name not in self._given:
                self._result.passed_over += 1
            else:
                self._result.unreadable.append(failure(file.name, error))
        if found:
            yield file.name, hands, file.end


def _prepare(batch: _Batch, player: str | None, friend: str) -> _Prepared:
    entries, refusals, has_own_cards = [], [], False
    notes: dict[Subject, Note] = {}
    for unread, loaded in zip(batch.hands, load(batch.hands), strict=True):
        if isinstance(loaded, Refused):
            refusals.append(loaded)
        elif loaded.dispute:
            refusals.append(Refused(loaded.place, loaded.line, loaded.dispute))
        else:
            read = loaded.record
            owned = from_friend(read, friend) if friend else claimed(read, player)
            hand = loaded.hand if owned is read else owned.final()
            record, came = without_notes(owned)  # A note goes by the hand's id, which may be new.
            entries.append(entry(record, hand, batch.now, unread.block.size))
            notes |= came
            has_own_cards |= record.hero is None and OWN_CARDS in record.extras
    return _Prepared(batch.name, entries, refusals, batch.share, notes, has_own_cards)


def _note_people(result: Imported, entries: list[Entry]) -> None:
    for new in entries:
        result.accounts.add(new.summary.account)
        if new.summary.account == NO_HERO:
            result.people.update(part.player for part in new.figures if part.player)
    if len(result.people) > 2 * _MOST_NAMES:
        result.people = Counter(dict(result.people.most_common(_MOST_NAMES)))


def _weight(path: Path) -> int:
    """About how many bytes of hands it holds. Reading it will say what is wrong with it."""
    with suppress(OSError, ValueError):
        return path.stat().st_size * (_USUAL_PACKING if path.suffix.lower() == ZIP else 1)
    return 0
