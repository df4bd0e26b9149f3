"""Turns a stream of hands around, on disk, so that memory stays flat."""

import os
import tempfile
from collections.abc import Iterable, Iterator

import msgspec

from game.records.formats.source import Block

_HELD_IN_MEMORY = 1_000_000
_LENGTH_BYTES = 4


def backwards(blocks: Iterable[Block]) -> Iterator[Block]:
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
