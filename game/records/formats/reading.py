"""Reads a file of hands in any format. Each hand goes through six stages.

1. `decode` turns the file's bytes into lines.
2. `split` cuts the lines into a `Block` for each hand.
3. The format's `parse` reads the block into a `Sheet`, which holds what the room says.
4. `convert` makes that a `Script`: a table in whole chips, and the moves.
5. `replay` plays the moves through the rules.
6. `settle` compares the result with the file's own, which gives the rake.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple, NoReturn

from game.errors import FifthStreetError, UsageError
from game.language import english, labelled, tr
from game.records.formats import rooms
from game.records.formats.attachment import behind, unlimited
from game.records.formats.blocks import Block, Parse, Parts
from game.records.formats.convert import convert
from game.records.formats.decode import Lines, is_garbled, numbered_lines, plain_spaces
from game.records.formats.errors import (
    CutShortError,
    HistoryError,
    Stopped,
    StoppedError,
    SummaryError,
)
from game.records.formats.ohh import reader as ohh
from game.records.formats.phh import reader as phh
from game.records.formats.replay import replay
from game.records.formats.sheet import Sheet
from game.records.formats.split import find_start, split_text
from game.records.formats.strays import SUMMARY, describe
from game.records.record import HandRecord
from game.rules.hand import Hand

SUFFIXES = (".txt", ".phh", ".phhs", ".ohh", ".json", ".xml", ".csv", ".log")
"""Of the files worth opening in a folder. Their content tells the format."""
MAX_PREAMBLE = 1_000_000
"""Characters of other text above the first hand."""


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
        """Chips in the file's order, after rake. None for a stack that is endless or unknown."""
        record, stacks = self.record, self.hand.stacks
        aside, deep = behind(record), unlimited(record)
        return [None if deep[s] else stacks[s] + aside[s] - record.fee(s) for s in self.seats]


@dataclass(frozen=True, slots=True)
class Refused:
    place: int
    line: int
    cause: str
    unfinished: bool = False
    """Its end is missing, so the room may still be writing it."""
    stopped: Stopped | None = None

    def __str__(self) -> str:
        return tr(
            "hand {place}, line {line}: {cause}", place=self.place, line=self.line, cause=self.cause
        )


class Unread(NamedTuple):
    """One hand's text. It can be sent to another process, to be loaded there."""

    place: int
    block: Block
    parse: Parse


def read_hands(path: Path) -> Iterator[Loaded | Refused]:
    """Each hand in turn. Raises `UsageError` if the file cannot be read, or holds no hands."""
    try:
        with path.open("rb") as stream:
            yield from map(_load, find_hands(stream, str(path)))
    except OSError as error:
        raise UsageError(labelled(path, error.strerror or error)) from error


def find_hands(stream: IO[bytes], name: str) -> Iterator[Unread]:
    """Each hand's text. Raises `UsageError`, with the file's `name`, if there is none."""
    place = 0
    for place, (block, parse) in enumerate(_with_garbled(name, numbered_lines(stream)), 1):
        yield Unread(place, block, parse)
    if not place:
        raise UsageError(tr("{name}: no hands found", name=name))


def load(hands: Sequence[Unread]) -> list[Loaded | Refused]:
    return [_load(unread) for unread in hands]


def _with_garbled(name: str, lines: Lines) -> Parts:
    """The file's parts, and one that is refused for each line that could not be decoded."""
    garbled: list[Block] = []

    def legible() -> Lines:
        for number, text in lines:
            if is_garbled(text):
                garbled.append(Block(number, [], 0))
            yield number, text

    for part in _parts(name, legible()):
        yield part
        while garbled:
            yield garbled.pop(0), _refuse_garbled


def _refuse_garbled(block: Block) -> NoReturn:
    raise HistoryError(
        tr(
            "the file changes its encoding here, and what follows cannot be read. "
            "Import the files that were joined one by one"
        )
    )


def _parts(name: str, lines: Lines) -> Parts:
    """The first line that belongs to one of the formats decides."""
    formats = (phh.FORMAT, ohh.FORMAT, *rooms.formats())
    texts = [format for format in formats if not format.split]
    above, size = [], 0
    for number, text in lines:
        above.append((number, text))
        for format in formats:
            if format.split and format.start.search(text):
                return format.split(chain(above, lines))
        if find_start(plain_spaces(text), texts):
            return split_text(chain(above, lines), texts)
        size += len(text) + 1
        if size > MAX_PREAMBLE:
            break
    if what := describe(text for _, text in above):
        kind = SummaryError if english(what) == SUMMARY else UsageError
        raise kind(tr("{name}: no hands found: {what}", name=name, what=what))
    if size > MAX_PREAMBLE:
        raise UsageError(
            tr(
                "{name}: no hand starts in the first {limit:,} characters",
                name=name,
                limit=MAX_PREAMBLE,
            )
        )
    raise UsageError(
        tr(
            "{name}: no hands found. A hand history is a card room's own file in English, "
            "PHH or Open Hand History",
            name=name,
        )
    )


def _load(unread: Unread) -> Loaded | Refused:
    place, block, parse = unread
    try:
        block.check_size()
        parsed = parse(block)
        script = convert(parsed) if isinstance(parsed, Sheet) else parsed
        record, hand, dispute = replay(script)
    except FifthStreetError as error:
        line = error.line if isinstance(error, HistoryError) else 0
        stopped = error.stopped if isinstance(error, StoppedError) else None
        cut = isinstance(error, CutShortError)
        return Refused(place, line or block.line, str(error), cut, stopped)
    return Loaded(place, block.line, record, hand, script.seats, dispute)
