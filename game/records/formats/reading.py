"""Reads a file of hands in either format, and replays each hand through the rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game.errors import FifthStreetError, UsageError
from game.records.formats import phh_reader, phh_tables
from game.records.formats.errors import HistoryError
from game.records.formats.script import perform
from game.records.formats.source import numbered_lines
from game.records.record import HandRecord
from game.rules.hand import Hand


@dataclass(frozen=True, slots=True)
class Loaded:
    place: int
    line: int
    record: HandRecord
    hand: Hand


@dataclass(frozen=True, slots=True)
class Refused:
    place: int
    line: int
    cause: str

    def __str__(self) -> str:
        return f"hand {self.place}, line {self.line}: {self.cause}"


def read_hands(path: Path) -> Iterator[Loaded | Refused]:
    try:
        with path.open("rb") as stream:
            for place, block in enumerate(phh_tables.split_hands(numbered_lines(stream)), 1):
                try:
                    script = phh_reader.read_script(phh_tables.read_fields(block))
                    hand = perform(script)
                    yield Loaded(
                        place, block.line, replace(script.draft, actions=hand.actions), hand
                    )
                except FifthStreetError as error:
                    line = error.line if isinstance(error, HistoryError) else 0
                    yield Refused(place, line or block.line, str(error))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
