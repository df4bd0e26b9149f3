"""Writes hands to a file in any of three formats. The file appears whole, or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Literal, TextIO

from game.errors import UsageError
from game.language import tr
from game.records.formats.ohh import writer as ohh_writer
from game.records.formats.phh import writer as phh_writer
from game.records.formats.rooms.pokerstars import writer as stars_writer
from game.records.record import HandRecord

PHH, POKERSTARS, OHH = FORMATS = ("phh", "pokerstars", "ohh")
_BY_SUFFIX = {".txt": POKERSTARS, ".ohh": OHH, ".json": OHH}


def write_file(path: Path, records: Iterable[HandRecord], format: str | None = None) -> int:
    """Returns how many hands it wrote. With no format the suffix decides, and else it is PHH."""
    suffix = path.suffix.lower()
    if suffix.startswith(".sqlite"):
        raise UsageError(
            tr("{path} has the name of saved data, so hands are not written over it", path=path)
        )
    format = format or _BY_SUFFIX.get(suffix)
    if format == POKERSTARS:
        texts: Iterator[str] = (stars_writer.write_hand(record) + "\n\n\n" for record in records)
    elif format == OHH:
        texts = (ohh_writer.write_hand(record) + "\n" for record in records)
    else:
        texts = _phh_texts(iter(records), may_stand_alone=suffix == ".phh")
    count = 0
    try:
        with _replacing(path) as file:
            for text in texts:
                file.write(text)
                count += 1
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(
            tr("{path} cannot be written: {cause}", path=path, cause=error.strerror or error)
        ) from error
    return count


def _phh_texts(records: Iterator[HandRecord], *, may_stand_alone: bool) -> Iterator[str]:
    """A .phh file holds one hand as it is. Several hands each need a table."""
    first = list(islice(records, 2))
    if may_stand_alone and len(first) == 1:
        yield phh_writer.write_hand(first[0])
        return
    for place, record in enumerate(chain(first, records), 1):
        yield f"[{place}]\n{phh_writer.write_hand(record)}\n"


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    if path.exists() and not path.is_file():
        # A pipe or a device cannot be replaced, and has no old contents to lose.
        with _open(path, "w") as file:
            yield file
        return
    target = path.resolve()
    draft = target.with_name(f".fifth-street-{secrets.token_hex(4)}.part")
    try:
        with _open(draft, "x") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _open(path: Path, mode: Literal["w", "x"]) -> TextIO:
    return path.open(mode, encoding="utf-8", errors="replace", newline="\n")
