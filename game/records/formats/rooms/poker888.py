"""888poker and its network, once called Pacific and Cassava."""

import re

from game.records.formats.errors import CutShortError
from game.records.formats.reader import Reader
from game.records.formats.script import Script
from game.records.formats.sheets.headers import header, limit_of, read_date, read_stakes
from game.records.formats.sheets.lines import ends_abruptly, read_lines, require
from game.records.formats.sheets.scripting import script_of
from game.records.formats.sheets.sheet import Sheet
from game.records.formats.source import Block

_START = re.compile(r"\*{5} (?!Betfair)\S[\w. ]{1,30} Hand History for Game (?P<number>\d{1,30})")
_GAME = re.compile(r"(?P<stakes>.*?) Blinds (?P<game>.*?) - (?P<time>.*)")
_TOURNAMENT = re.compile(r"Tournament #(\d+) (?:([^A-Za-z]*\+[^A-Za-z-]*))?")
_TABLE = re.compile(r"Table (.*?)(?: \d\d? Max)? \(")


def read(block: Block) -> Script:
    require(block, "** Summary", "summary")
    _, game, table, *_ = [line.strip() for line in block.lines if line.strip()] + ["", ""]
    second = header(_GAME, game)
    sheet = Sheet("888poker", header(_START, block.lines[0])["number"], limit_of(second["game"]))
    read_stakes(sheet, second["stakes"])
    read_date(sheet, second["time"])
    if tournament := _TOURNAMENT.match(table):
        sheet.tournament, sheet.buy_in = tournament[1], (tournament[2] or "").strip()
    if name := _TABLE.search(table):
        sheet.table = name[1]
    if "Practice Play" in table:
        sheet.currency, sheet.buy_in = "", re.sub(r"[$€£]", "", sheet.buy_in)
    if "[" in block.lines[-1] and "]" not in block.lines[-1]:
        raise CutShortError("it ends in the middle of a line")
    sheet.may_lack_a_pot = ends_abruptly(block)
    read_lines(sheet, block, colon=False)
    return script_of(sheet)


READER = Reader(_START, read)
