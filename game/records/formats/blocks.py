"""The lines that make one hand, and what a format must supply to find and parse them."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import msgspec

from game.language import tr
from game.records.formats.decode import MAX_HAND_SIZE, Lines
from game.records.formats.errors import HistoryError
from game.records.formats.moves import Script
from game.records.formats.sheet import Sheet

_HELD_IN_MEMORY = 1_000_000
_LENGTH_BYTES = 4


class Block(NamedTuple):
    line: int
    """The number of its first line."""
    lines: list[str]
    size: int
    context: str = ""
    """What the file says elsewhere that the hand needs, such as whose file it is."""

    @property
    def too_long(self) -> bool:
        return self.size > MAX_HAND_SIZE

    def check_size(self) -> None:
        if self.too_long:
            raise HistoryError(
                tr("the hand is longer than the limit of {limit:,} characters", limit=MAX_HAND_SIZE)
            )


class BlockBuilder:
    """Collects a hand's lines. Past the limit it only counts them, so memory stays flat."""

    def __init__(self, line: int) -> None:
        self._line, self._size = line, 0
        self._lines: list[str] = []

    @property
    def is_full(self) -> bool:
        return self._size > MAX_HAND_SIZE

    def add(self, text: str, *, continues: bool = False) -> None:
        self._size += len(text) + 1
        if self.is_full:
            return
        if continues and self._lines:
            self._lines[-1] += text
        else:
            self._lines.append(text)

    def block(self) -> Block:
        return Block(self._line, self._lines, self._size)


Parse = Callable[[Block], Sheet | Script]
"""PHH needs no converting, so it gives a script at once."""
Parts = Iterator[tuple[Block, Parse]]
"""The parts of a file, each with the function that reads or refuses it."""


class Format(NamedTuple):
    start: re.Pattern[str]
    """Finds the first line of a hand or, with `split`, a line that only this format has."""
    parse: Parse
    split: Callable[[Lines], Parts] | None = None
    """For a format that takes up a whole file. Rooms' plain text is cut at each `start`."""
    last_resort: bool = False
    """Its `start` also fits the hands of other rooms."""
    learn: Callable[[str, Block], str] | None = None
    """Makes a hand's `context` of the last hand's, where one hand may be too little to go by."""


def sections(lines: Lines, start: re.Pattern[str]) -> Iterator[Block]:
    """All of the text, cut before each `start`. The first section is what precedes them."""
    section, last = BlockBuilder(1), 0
    for number, text in lines:
        done = 0
        for found in start.finditer(text):
            section.add(text[done : found.start()], continues=number == last)
            yield section.block()
            section, done = BlockBuilder(number), found.start()
        section.add(text[done:], continues=number == last)
        last = number
    yield section.block()


def backwards(blocks: Iterable[Block]) -> Iterator[Block]:
    """Turned around on disk, so that memory stays flat."""
    with tempfile.SpooledTemporaryFile(_HELD_IN_MEMORY) as spool:
        for block in blocks:
            data = msgspec.msgpack.encode(block)
            spool.write(data + len(data).to_bytes(_LENGTH_BYTES))
        end = spool.tell()
        while end:
            spool.seek(end - _LENGTH_BYTES, os.SEEK_SET)
            length = int.from_bytes(spool.read(_LENGTH_BYTES))
            end = spool.seek(end - _LENGTH_BYTES - length)
            yield msgspec.msgpack.decode(spool.read(length), type=Block)
