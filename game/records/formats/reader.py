"""What a room or a format must supply to be read."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.records.formats.script import Script
from game.records.formats.source import Block, Lines

ReadScript = Callable[[Block], Script]
Parts = Iterator[tuple[Block, ReadScript]]
"""The parts of a file, each with the function that reads or refuses it."""


class Reader(NamedTuple):
    start: re.Pattern[str]
    """Finds the first line of a hand or, with `split`, a line that only this format has."""
    read: ReadScript
    split: Callable[[Lines], Parts] | None = None
    """For a format that takes up a whole file. Rooms' plain text is cut at each `start`."""
    last_resort: bool = False
    """Its `start` also fits the hands of other rooms."""
