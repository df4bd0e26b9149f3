"""Reads a file of hands in either format, and replays each hand through the rules."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple, cast

from game.errors import FifthStreetError, UsageError
from game.records.formats import phh_reader, phh_tables, stars_header, stars_reader
from game.records.formats.annex import (
    PHH_FIELD,
    STARS_PREFIX,
    behind,
    read_annex,
    restore,
    unlimited,
)
from game.records.formats.errors import HistoryError
from game.records.formats.phh_fields import read_fields
from game.records.formats.rake import Stated, settle
from game.records.formats.script import Script, perform
from game.records.formats.source import Block, Lines, numbered_lines
from game.records.record import HandRecord
from game.rules.hand import Hand

SUFFIXES = (".txt", ".phh", ".phhs")
MAX_PREAMBLE = 1_000_000
"""Characters of other text above the first hand."""

ReadScript = Callable[[Block], tuple[Script, Stated | None]]


class Loaded(NamedTuple):
    place: int
    """1 for the first hand of the file. Refused hands count too."""
    line: int
    record: HandRecord
    hand: Hand
    seats: tuple[int, ...]
    """The seat of each player, in the file's order."""
    dispute: str = ""
    """How the winnings that the file states differ from those that the rules award."""

    @property
    def finishing_stacks(self) -> list[int | None]:
        """Chips in the file's order, after rake. None for a stack with no limit."""
        record, stacks = self.record, self.hand.stacks
        aside, deep = behind(record), unlimited(record)
        return [None if deep[s] else stacks[s] + aside[s] - record.fee(s) for s in self.seats]


@dataclass(frozen=True, slots=True)
class Refused:
    place: int
    line: int
    cause: str

    @property
    def unfinished(self) -> bool:
        return self.cause.startswith("the hand is cut short")

    def __str__(self) -> str:
        return f"hand {self.place}, line {self.line}: {self.cause}"


class Unread(NamedTuple):
    """One hand's text. It can be sent to another process, to be loaded there."""

    place: int
    block: Block
    read_script: ReadScript


def read_hands(path: Path) -> Iterator[Loaded | Refused]:
    """Each hand in turn. Raises `UsageError` if the file cannot be read, or holds no hands."""
    try:
        with path.open("rb") as stream:
            yield from (load([unread])[0] for unread in find_hands(stream, str(path)))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror or error}") from error


def find_hands(stream: IO[bytes], name: str) -> Iterator[Unread]:
    """Each hand's text."""
    blocks, read_script = _recognise(name, numbered_lines(cast(BufferedReader, stream)))
    return (Unread(place, block, read_script) for place, block in enumerate(blocks, 1))


def _recognise(path: str, lines: Lines) -> tuple[Iterator[Block], ReadScript]:
    """The first line that belongs to one of the formats decides."""
    above, size = [], 0
    for number, text in lines:
        above.append((number, text))
        if phh_tables.is_phh(text):
            return phh_tables.split_hands(chain(above, lines)), _read_phh
        if stars_header.is_pokerstars(text):
            return stars_header.split_hands(chain(above, lines)), _read_pokerstars
        size += len(text) + 1
        if size > MAX_PREAMBLE:
            raise UsageError(f"{path}: no hand starts in the first {MAX_PREAMBLE:,} characters")
    raise UsageError(f"{path}: no hands found. A hand history is PHH or English PokerStars text")


def load(hands: Sequence[Unread]) -> list[Loaded | Refused]:
    """All are read before any is replayed: each step runs faster while it stays in the cache."""
    told = [_read(unread) for unread in hands]
    return [
        each if isinstance(each, Refused) else _replay(unread, *each)
        for unread, each in zip(hands, told, strict=True)
    ]


def _read(unread: Unread) -> tuple[Script, Stated | None] | Refused:
    try:
        unread.block.check_size()
        return unread.read_script(unread.block)
    except FifthStreetError as error:
        return _refuse(unread, error)


def _replay(unread: Unread, script: Script, stated: Stated | None) -> Loaded | Refused:
    try:
        hand, actions = perform(script)
    except FifthStreetError as error:
        return _refuse(unread, error)
    draft = script.draft
    fees, dispute = settle(hand, stated, draft.scale) if stated else (draft.fees, "")
    record = replace(draft, actions=actions, fees=fees)
    if draft.reasons and len(draft.reasons) != len(actions):  # The text has been edited.
        record = replace(record, reasons=(), absent=frozenset(), coached=frozenset())
    return Loaded(unread.place, unread.block.line, record, hand, script.seats, dispute)


def _refuse(unread: Unread, error: FifthStreetError) -> Refused:
    line = error.line if isinstance(error, HistoryError) else 0
    return Refused(unread.place, line or unread.block.line, str(error))


def _read_phh(block: Block) -> tuple[Script, None]:
    fields = read_fields(block)
    if PHH_FIELD not in fields:
        return phh_reader.read_script(fields), None
    annex = read_annex(fields[PHH_FIELD])
    return restore(phh_reader.read_script(fields, annex["scale"]), annex), None


def _read_pokerstars(block: Block) -> tuple[Script, Stated | None]:
    for line in block.lines:
        if line.lstrip().startswith(STARS_PREFIX):
            annex = read_annex(line.partition(STARS_PREFIX)[2])
            script, _ = stars_reader.read_script(block, annex["scale"])
            return restore(script, annex), None
    return stars_reader.read_script(block)
