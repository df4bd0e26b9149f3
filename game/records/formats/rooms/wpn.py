"""The Winning Poker Network (ACR, Black Chip), in its layout since 2019."""

import re

from game.language import tr
from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError
from game.records.formats.parse.body import read_lines, require_summary
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.parse.unwritten import find_cap
from game.records.formats.sheet import Sheet

_START = re.compile(r"(?:^\s*+|Game |(?<=\S))Hand #(?P<number>\d{1,30}) - (?=.{0,200}\d/)")
_HEADER = re.compile(
    rf"{_START.pattern}(?:.*Tournament #(?P<tournament>\d+) - )?(?P<game>.*?) - "
    r"(?:Level (?P<level>\d+) )?(?P<stakes>\S+/\S+?) ?- (?P<time>\d{4}.*)"
)
_TABLE = re.compile(r"(?!Table ')(.*) \d\d?-max Seat #")


def parse(block: Block) -> Sheet:
    first = header(_HEADER, block.lines[0])
    sheet = Sheet("WPN", first["number"], limit_of(first["game"]))
    sheet.tournament, sheet.level = first["tournament"], first["level"] or ""
    read_stakes(sheet, first["stakes"])
    read_date(sheet, first["time"])
    require_summary(block, "*** SUMMARY")
    read_lines(sheet, block, _read_table, colon=False)
    sheet.rake = sheet.rake or 0
    if not any(player.won for player in sheet.players.values()):
        raise CutShortError(tr("its summary has no winner"))
    for player in sheet.players.values():
        # Not every pot has a line of its own, and the summary has them all.
        player.payments = player.won
    find_cap(sheet)
    return sheet


def _read_table(sheet: Sheet, text: str) -> bool:
    if not sheet.players and (table := _TABLE.match(text)):
        sheet.table = table[1]
        sheet.currency = "" if "(Play Money)" in text else sheet.currency
    return False


FORMAT = Format(_START, parse)
