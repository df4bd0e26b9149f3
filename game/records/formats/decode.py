"""Stage 1: the lines of a text file in any usual encoding."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO

MAX_HAND_SIZE = 200_000
"""Characters in one hand. A long real hand has about 3,000."""

_CHUNK_BYTES = 65_536
_HIGH_BYTES = bytes(range(128, 256))
_CYRILLIC_WORD = re.compile(rb"[\xa8\xb8\xc0-\xff]{3}")
_PLAIN = str.maketrans({"\ufeff": None, "\0": None, "\u00a0": " ", "\u202f": " "})

Lines = Iterator[tuple[int, str]]
"""Each line's number, and its text with no line end. A final line end leaves an empty line."""


def numbered_lines(stream: IO[bytes]) -> Lines:
    """A line longer than any hand comes in pieces, which share its number."""
    number, held = 1, ""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for text in _decoded(stream):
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
    """Without a web page's no-break spaces, or the zero bytes that some rooms leave."""
    return text if text.isascii() and "\0" not in text else text.translate(_PLAIN)


def _decoded(stream: IO[bytes]) -> Iterator[str]:
    """Ends with an empty string. Plain ASCII says nothing of the encoding, so it is passed by."""
    while (chunk := stream.read(_CHUNK_BYTES)) and chunk.isascii() and b"\0" not in chunk:
        yield chunk.decode()
    if chunk:
        chunk += stream.read(_CHUNK_BYTES)
        decoder = codecs.getincrementaldecoder(_encoding(chunk))("replace")
        while chunk:
            yield decoder.decode(chunk)
            chunk = stream.read(_CHUNK_BYTES)
    yield ""


def _encoding(sample: bytes) -> str:
    # Imported late, as most files are ASCII.
    from charset_normalizer import from_bytes

    # The sample may end in the middle of a character, or with an odd byte.
    sample = sample.rstrip(_HIGH_BYTES)
    sample += bytes(-len(sample) % 4)
    # A few names are little to judge by, so only the likely encodings are offered.
    if sample.count(0) > len(sample) // 8:
        likely = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
    else:
        likely = ["utf_8", "cp1252", *(["cp1251"] if _CYRILLIC_WORD.search(sample) else [])]
        sample = b"\n".join(line for line in sample.splitlines() if not line.isascii())
    matches = from_bytes(sample, cp_isolation=likely, threshold=9, preemptive_behaviour=False)
    found = [name for match in matches for name in match.could_be_from_charset]
    return "utf_8" if "utf_8" in found or not found else found[0]
