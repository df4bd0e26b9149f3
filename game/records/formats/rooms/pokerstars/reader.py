"""Reads PokerStars text, under that name or another room's."""

import re

from game.language import tr
from game.records.formats.amounts import currency_of, decimal_mark_in
from game.records.formats.attachment import STARS_PREFIX
from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError, HistoryError
from game.records.formats.parse.body import OwnLine, read_lines, require_summary
from game.records.formats.parse.header import header, limit_of, read_date
from game.records.formats.sheet import Sheet
from game.records.formats.strays import OTHER_LANGUAGE, unknown_room
from game.records.record import POKERSTARS

OWN_TABLE = "Fifth Street"
"""In our exports of hands that were not played at PokerStars."""

_START = re.compile(
    r"(?i)(?:Poker ?Stars[\w .]{0,30}?|^\s*+(?P<room>\w[\w .]{0,30}?)(?: Zoom| Rush| Home Game)?)"
    r" (?:Hand|Game) #(?P<number>\w{1,30}):"
    # The client can write this line in its own language, above a hand in English.
    r"|^\s*+(?:\w+ )?PokerStars[^\d:,]{1,25}(?P<after>\d{6,30}) ?:"
    r"|^\s*+\w+ [^\d:,]{1,6}(?P<before>\d{6,30}) \w\w PokerStars[\w ]{0,9}:"
)
_SIGN_BEHIND = re.compile(r"(?<![\d.,])(\d[\d.,]*+(?<=\d)) ([$€£])(?!\d)")
_CLUB = re.compile(r"\{[^{}]*+\}")
_TOURNAMENT = re.compile(
    r"(?i:To?u?rn[aeio]\w*) (?:#|[nN]\S{0,3}? ?|№)(\d++),? *+"
    r"(Freeroll|(?!6\+ |8-|\d ?Card)[^\s\d]?\d[^\s,]*+(?:,\d[^\s,]*+)*+(?: [A-Z]{2,3}\b)?)?"
)
_LEVEL = re.compile(r"(?i)(?:Level|Niveau|N[ií]vel|Livello) ?(\w++)")
_STAKES = re.compile(r"(?:\(|, )([^()/a-z]++)/((?:[^()/A-Za-z -]| (?=[\d$€£]))++)")
_ENGLISH_SEAT = re.compile(r"(?i)seat \d")
_CAP = re.compile(r"- ([^-]{1,30}) Cap\b")


def parse(block: Block) -> Sheet:
    text = "\n".join(block.lines)
    if "***" in text and not _ENGLISH_SEAT.search(text):
        raise HistoryError(tr(OTHER_LANGUAGE))
    sheet = read_header(block.lines[0])
    read_body(sheet, block)
    for line in block.lines:
        if line.lstrip().startswith(STARS_PREFIX):
            sheet.attachment = line.partition(STARS_PREFIX)[2]
    if sheet.table == OWN_TABLE and sheet.attachment is None:
        if any(block.lines[-2:]):
            raise CutShortError(tr("it lacks the line that ends each hand of an export"))
        sheet.room = ""
    return sheet


def read_header(line: str) -> Sheet:
    start = header(_START, line)
    room = POKERSTARS if "stars" in start[0].lower() else start["room"]
    sheet = Sheet(room, start["number"] or start["after"] or start["before"])
    rest = _SIGN_BEHIND.sub(r"\2\1", _CLUB.sub("", start.string[start.end() :]))
    if tournament := _TOURNAMENT.search(rest):
        sheet.tournament, sheet.buy_in = tournament[1], tournament[2] or ""
        rest = rest[tournament.end() :]
    if not (stakes := _STAKES.search(rest)):
        lack = "the first line does not give the game and its stakes"
        raise HistoryError(lack if room == POKERSTARS else unknown_room(room))
    game = rest[: stakes.start()].strip(" -").partition(" - ")[0].strip()
    sheet.limit = limit_of(game + ")" * game.count("("))
    # The room's own English has a point before decimals only.
    in_english = room == POKERSTARS and start["number"] and "$" in stakes[0]
    sheet.decimal_mark = decimal_mark_in(stakes[0]) or ("." if in_english else "")
    sheet.stakes = sheet.amount(stakes[1]), sheet.amount(stakes[2])
    sheet.currency = currency_of(stakes[0])
    if level := _LEVEL.search(rest):
        sheet.level = level[1]
    if cap := _CAP.search(rest):
        sheet.cap = sheet.amount(cap[1])
    read_date(sheet, rest)
    return sheet


def read_body(sheet: Sheet, block: Block, own: OwnLine | None = None) -> None:
    """All below the header. Some rooms with a header of their own share this."""
    require_summary(block, "*** SUMMARY")
    read_lines(sheet, block, own, colon=True)
    last = next(line for line in reversed(block.lines) if line.strip())
    if sheet.rake is None and not last.lstrip().startswith(("Seat", STARS_PREFIX)):
        raise CutShortError(tr("its summary has no total pot and rake"))
    if sheet.button is None:
        raise HistoryError(tr("no line says which seat is the button"))


FORMAT = Format(_START, parse, last_resort=True)
