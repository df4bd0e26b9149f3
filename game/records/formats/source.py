"""The lines of a text file in any usual encoding, and the block of them that makes one hand."""

import codecs
import io
from collections.abc import Iterator
from typing import NamedTuple

from game.records.formats.errors import HistoryError

MAX_HAND_SIZE = 200_000
"""Characters in one hand, and so in one line. A long real hand has about 3,000."""

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 400
_AS_WINDOWS = "fifth-street-as-windows"
_PLAIN = str.maketrans({"\ufeff": None, "\u00a0": " ", "\u202f": " "})

Lines = Iterator[tuple[int, str]]
"""Each line's number, and its text with no line end."""


class Block(NamedTuple):
    line: int
    """The number of its first line."""
    lines: list[str]
    size: int

    def check_size(self) -> None:
        if self.size > MAX_HAND_SIZE:
            raise HistoryError(f"the hand is longer than the limit of {MAX_HAND_SIZE:,} characters")


class BlockBuilder:
    """Collects a hand's lines. Past the limit it only counts them, so memory stays flat."""

    def __init__(self, line: int) -> None:
        self._line, self._size = line, 0
        self._lines: list[str] = []

    def add(self, text: str) -> None:
        self._size += len(text) + 1
        if self._size <= MAX_HAND_SIZE:
            self._lines.append(text)

    def block(self) -> Block:
        return Block(self._line, self._lines, self._size)


def numbered_lines(stream: io.BufferedReader) -> Lines:
    """A line that is too long comes cut, and still too long for a hand."""
    encoding = _encoding(stream.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES])
    errors = _AS_WINDOWS if encoding == "utf-8" else "replace"
    with io.TextIOWrapper(stream, encoding, errors) as text:
        number = 0
        while line := text.readline(MAX_HAND_SIZE + 1):
            number += 1
            rest = line
            while len(rest) > MAX_HAND_SIZE and not rest.endswith("\n"):
                rest = text.readline(MAX_HAND_SIZE + 1)
            # Files that were joined end to end have a byte-order mark in the middle.
            yield number, line.rstrip("\n").lstrip("\ufeff")


def plain_spaces(text: str) -> str:
    """Without the no-break spaces that come with text pasted from a web page."""
    return text if text.isascii() else text.translate(_PLAIN)


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero byte that goes with each Latin letter.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are most likely from Windows, where € and £ are one byte."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS, _as_windows)
