"""A pool of real hands, in two halves: one to fit, and one to check."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.records.formats.hand_files import HandFile, opened
from game.records.formats.reading import Loaded, find_hands, load


def half_of(pool: Path, half: int) -> Iterator[Loaded]:
    """Every other file of a zip, starting with the first (0) or the second (1)."""
    with opened(pool) as files:
        for file in islice((f for f in files if isinstance(f, HandFile)), half, None, 2):
            hands = load(list(find_hands(file.stream, str(file.name))))
            yield from (read for read in hands if isinstance(read, Loaded))
