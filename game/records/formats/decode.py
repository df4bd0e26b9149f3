"""Stage 1: the lines of a text file in any usual encoding."""

import io
import locale
import re
import sys
from collections.abc import Iterator
from itertools import chain
from typing import IO

MAX_HAND_SIZE = 200_000
"""Characters in one hand. A long real hand has about 3,000."""

_PIECE_BYTES = 65_536
_CODE_PAGE = locale.getencoding() if sys.platform == "win32" else "cp1252"
"""A room that does not write Unicode writes this. A few names are too little to tell another by."""
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _CODE_PAGE)
_JOINT = re.compile(rb"\0{8,}|(?<!\0\0)(?=\xef\xbb\xbf|\xff\xfe.\0|\xfe\xff\0)")
"""The zero bytes that a power cut leaves, or the byte-order mark of a file that was joined on."""
_GARBLED = re.compile(r"[\u0900-\uffff]{150}")
_PLAIN = str.maketrans({"\ufeff": None, "\u00a0": " ", "\u202f": " "})

Lines = Iterator[tuple[int, str]]
"""Each line's number, and its text with no line end. A final line end leaves an empty line."""


def numbered_lines(stream: IO[bytes]) -> Lines:
    """A line longer than any hand comes in pieces, which share its number."""
    number, held = 1, ""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for text in chain(filter(None, map(_text, _pieces(stream))), [""]):
        *lines, held = (held + newlines.decode(text, final=not text)).split("\n")
        for line in lines:
            # Files that were joined end to end have a byte-order mark in the middle.
            yield number, line.lstrip("\ufeff")
            number += 1
        if len(held) > MAX_HAND_SIZE:
            # XML or JSON on one line is parted between two tags or objects.
            end = max(held.rfind(">"), held.rfind("}")) + 1 or len(held)
            yield number, held[:end].lstrip("\ufeff")
            held = held[end:]
    yield number, held.lstrip("\ufeff")


def plain_spaces(text: str) -> str:
    """Without a web page's no-break spaces."""
    return text if text.isascii() else text.translate(_PLAIN)


def is_garbled(line: str) -> bool:
    """Text of another encoding, read as UTF-16, has neither spaces nor line ends."""
    return not line.isascii() and _GARBLED.search(line) is not None


def _pieces(stream: IO[bytes]) -> Iterator[bytes]:
    """Parts of the file that start and end on whole characters."""
    held = b""
    while held := held + stream.read(_PIECE_BYTES - len(held)):
        joint = None if _is_plain(held) else _JOINT.search(held, 1)
        if joint or len(held) < _PIECE_BYTES:
            end, start = joint.span() if joint else (len(held), len(held))
        else:
            ends = range(len(held) - 16, 0, -4)
            end = start = next((at for at in ends if held[at - 1 : at].isascii()), len(held))
        if piece := held[:end]:
            yield piece + bytes(-len(piece) % 4 if 0 in piece else 0)
        held = held[start:]


def _is_plain(data: bytes) -> bool:
    return data.isascii() and 0 not in data


def _text(piece: bytes) -> str:
    if _is_plain(piece):
        return piece.decode()
    # Imported late, as most files are plain.
    from chardet import detect

    found = detect(piece, include_encodings=_ENCODINGS, no_match_encoding=_CODE_PAGE)
    return piece.decode(found["encoding"] or _CODE_PAGE, "replace").replace("\0", "")
