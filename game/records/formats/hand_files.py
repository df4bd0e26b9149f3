"""Finds the files of hands in folders and zips, within limits."""

import io
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryFile
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.errors import UsageError
from game.language import labelled, tr
from game.records.formats.reading import SUFFIXES

MAX_FOLDER_ENTRIES = 200_000
MAX_FOLDER_DEPTH = 30
MAX_ZIP_FILES = 50_000
MAX_ZIP_INDEX = 8_000_000
"""Bytes in a zip's list of its files, which is read whole."""
MAX_UNPACKED = 2_000_000_000
ALWAYS_UNPACKED, MAX_PACKING = 100_000_000, 200
"""Past the first, a zip may hold so many times its own size. Hands pack about fifteen times."""
ZIP = ".zip"
READ_ERRORS = (OSError, BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_LOCKED = 0x1


class Listing(NamedTuple):
    files: list[Path]
    others: int
    """Files whose names are not those of hand histories."""
    problems: list[str]


class HandFile(NamedTuple):
    """A file on the disk, or one in a zip."""

    name: Path
    stream: IO[bytes]
    size: int
    start: float = 0.0
    end: float = 1.0
    """The part that it is of the file on the disk."""

    def share_read(self) -> float:
        read = self.size if self.stream.closed else min(self.stream.tell(), self.size)
        return self.start + (self.end - self.start) * read / (self.size or 1)


def may_hold_hands(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, ZIP))


def list_folder(folder: Path, tick: Callable[[], object] = lambda: None) -> Listing:
    """In order of name, without hidden files or linked folders. `tick` may raise to stop it."""
    files, problems = [], []
    seen = others = 0
    waiting = [(folder, 0)]
    while waiting:
        inside, depth = waiting.pop()
        try:
            if depth > MAX_FOLDER_DEPTH:
                raise OSError(
                    tr("it is deeper than the limit of {limit} folders", limit=MAX_FOLDER_DEPTH)
                )
            with os.scandir(inside) as entries:
                for found in entries:
                    tick()
                    if (seen := seen + 1) > MAX_FOLDER_ENTRIES:
                        raise _too_many(folder, MAX_FOLDER_ENTRIES)
                    if _hidden(found.name):
                        continue
                    if found.is_dir(follow_symlinks=False):
                        waiting.append((Path(found), depth + 1))
                    elif may_hold_hands(found.name) and os.path.isfile(found):  # noqa: PTH113
                        files.append(Path(found))
                    else:
                        others += 1
        except OSError as error:
            problems.append(failure(inside, error))
    return Listing(sorted(files), others, problems)


@contextmanager
def opened(path: Path) -> Iterator[Iterator[HandFile | str | None]]:
    """The file itself, or each file in it if it is a zip.

    In place of one comes a message if it cannot be read, and None if it is of another kind.
    """
    with ExitStack() as stack:
        stream: IO[bytes] = stack.enter_context(path.open("rb"))
        if not stream.seekable():
            pipe, stream = stream, stack.enter_context(TemporaryFile())
            shutil.copyfileobj(pipe, stream)
        size = stream.seek(0, os.SEEK_END)
        stream.seek(0)
        is_zip = stream.read(4) in _ZIP_STARTS
        stream.seek(0)
        if is_zip:
            ZipFile(_ShortReads(stream, path)).close()
            yield _members(stack.enter_context(ZipFile(stream)), path, size)
        else:
            yield iter([HandFile(path, stream, size)])


def failure(name: Path, error: Exception) -> str:
    if isinstance(error, UsageError):
        return str(error)
    if isinstance(error, OSError | ValueError) and not isinstance(error, UnicodeDecodeError):
        return labelled(name, getattr(error, "strerror", None) or error)
    return tr("{name}: the zip is damaged or incomplete", name=name)


def _members(archive: ZipFile, path: Path, size: int) -> Iterator[HandFile | str | None]:
    members = [info for info in archive.infolist() if not info.filename.endswith("/")]
    if len(members) > MAX_ZIP_FILES:
        raise _too_many(path, MAX_ZIP_FILES)
    total, done = sum(info.file_size for info in members if may_hold_hands(info.filename)), 0
    if total > MAX_UNPACKED:
        raise UsageError(
            tr(
                "{path}: it holds more than the limit of {limit} GB, unpacked",
                path=path,
                limit=MAX_UNPACKED // 10**9,
            )
        )
    if total > max(ALWAYS_UNPACKED, MAX_PACKING * size):
        raise UsageError(
            tr(
                "{path}: it holds more than the limit of {limit} times its own size",
                path=path,
                limit=MAX_PACKING,
            )
        )
    for info in sorted(members, key=lambda info: info.filename):
        if any(map(_hidden, PurePath(info.filename).parts)):
            continue
        if not may_hold_hands(info.filename):
            yield None
            continue
        name, start, done = Path(f"{path}/{info.filename}"), done, done + info.file_size
        if cause := _why_unreadable(info):
            yield labelled(name, cause)
            continue
        try:
            with archive.open(info) as stream:
                yield HandFile(
                    name, stream, info.file_size, start / (total or 1), done / (total or 1)
                )
        except READ_ERRORS as error:
            yield failure(name, error)


def _why_unreadable(info: ZipInfo) -> str:
    if info.filename.lower().endswith(ZIP):
        return tr("a zip inside a zip is past the limit of nesting. Unpack the outer one first")
    if info.flag_bits & _LOCKED:
        return tr("it needs a password. Unpack the zip first")
    # The other methods cannot be unpacked a little at a time.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return tr("it is packed by an unusual method. Unpack the zip first")
    return ""


def _hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name == "__MACOSX"


def _too_many(path: Path, limit: int) -> UsageError:
    return UsageError(
        tr("{path}: it holds more than the limit of {limit:,} files", path=path, limit=limit)
    )


class _ShortReads(io.RawIOBase):
    """`ZipFile` takes a zip's index in one read, however large, so it is tried on this first."""

    def __init__(self, stream: IO[bytes], path: Path) -> None:
        self._stream, self._path = stream, path

    def read(self, size: int = -1) -> bytes:
        if size > MAX_ZIP_INDEX:
            raise UsageError(
                tr(
                    "{path}: it holds more than the limit of {limit} MB of file names",
                    path=self._path,
                    limit=MAX_ZIP_INDEX // 10**6,
                )
            )
        return self._stream.read(size)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._stream.seek(offset, whence)

    def seekable(self) -> bool:
        return True
