"""Cuts the log into hands, and finds what only the whole of it tells: its owner and its blinds."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import msgspec

from game.records.formats.blocks import Block, BlockBuilder, Parse, Parts, backwards
from game.records.formats.decode import Lines, plain_spaces
from game.records.formats.strays import stray_in

START = re.compile(
    r'^\s*+"?entry"?[,;\t] ?"?at\b|(?:^|[,;\t])\s*+"?-- (?:starting|ending) hand #\d'
)
OWN_CARDS = "Your hand is "
PLAYER = r'"(?P<name>.*?) [@#] (?P<id>[\w-]*)"'

_FIRST_ROW = "-- starting hand #"
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.]{8,15}(?:Z|[+-]\d\d:?\d\d)")
_SEPARATOR = re.compile(r'([,;\t]) ?"?\d{4}-\d\d-')
_PLAY = re.compile(r"(?:starting|ending)\shand| posts a")
_SHOWS = re.compile(rf"{PLAYER} shows a (?P<cards>.*?)\.?$")
_BLIND = re.compile(r'" posts a (small|big) blind of ([\d.]+)(?![\d.]| and)')
_LONGEST_ROW = 2_000
_ROWS_TO_TELL_ORDER = 200
_MOST_OWNERS = 20


class Row(NamedTuple):
    line: int
    entry: str
    time: str


class Context(msgspec.Struct):
    owners: list[tuple[str, str]] = []
    """Each name and id under which the log's owner showed their cards."""
    blinds: dict[str, str] = {}
    """The small and the big, as last posted in full. A bomb pot has neither."""


def split(lines: Lines, parse: Parse) -> Parts:
    """Oldest first."""
    known = Context()

    def surveyed() -> Iterator[Block]:
        for block in _newest_first(lines):
            owner = _owner(block)
            if owner and owner not in known.owners and len(known.owners) < _MOST_OWNERS:
                known.owners.append(owner)
            known.blinds |= _blinds(block)
            yield block

    for block in backwards(surveyed()):
        known.blinds |= _blinds(block)
        if block.too_long or any(_PLAY.search(line) for line in block.lines if _is_row(line)):
            yield block._replace(context=msgspec.json.encode(known).decode()), parse
        yield from stray_in(block, [line for line in block.lines if not _is_row(line)])


def rows(block: Block) -> list[Row]:
    """Oldest first."""
    found = []
    for number, line in enumerate(block.lines, block.line):
        if len(line) <= _LONGEST_ROW and (separator := _SEPARATOR.search(line)):
            [row] = csv.reader([plain_spaces(line)], delimiter=separator[1], skipinitialspace=True)
            cells = [cell.strip() for cell in row]
            time = next(filter(_TIME.fullmatch, cells), "")
            if time and (words := [cell for cell in cells if " " in cell and cell != time]):
                found.append(Row(number, words[0], time))
    return found if found and found[0].entry.startswith(_FIRST_ROW) else found[::-1]


def _is_row(line: str) -> bool:
    return _SEPARATOR.search(line) is not None


def _newest_first(lines: Lines) -> Iterator[Block]:
    """A spreadsheet may have sorted the log the other way."""
    top = list(islice(lines, _ROWS_TO_TELL_ORDER))
    times = [found[0] for _, text in top if (found := _TIME.search(text))]
    if times and times[0] < times[-1] and times == sorted(times):
        return backwards(_hands(chain(top, lines), oldest_first=True))
    return _hands(chain(top, lines), oldest_first=False)


def _hands(lines: Lines, *, oldest_first: bool) -> Iterator[Block]:
    """Each with all up to the next, as cards are shown and bounties paid after a hand's end."""
    hand = BlockBuilder(1)
    for number, text in lines:
        if oldest_first and _FIRST_ROW in text:
            yield hand.block()
            hand = BlockBuilder(number)
        hand.add(text)
        if not oldest_first and _FIRST_ROW in text:
            yield hand.block()
            hand = BlockBuilder(number + 1)
    yield hand.block()


def _blinds(block: Block) -> dict[str, str]:
    return dict(_BLIND.findall("\n".join(block.lines)))


def _owner(block: Block) -> tuple[str, str] | None:
    """The log never names its owner, who is known by showing a card that it gives as theirs."""
    text = "\n".join(block.lines)
    if OWN_CARDS not in text or "shows" not in text:
        return None
    own: set[str] = set()
    for _, entry, _ in rows(block):
        if entry.startswith(OWN_CARDS):
            own = set(entry.removeprefix(OWN_CARDS).split(", "))
        elif (shown := _SHOWS.match(entry)) and own & set(shown["cards"].split(", ")):
            return shown["name"], shown["id"]
    return None
