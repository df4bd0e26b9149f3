"""CoinPoker. The text is PokerStars', under either of two headers."""

import re

from game.records.formats.amounts import read_amount
from game.records.formats.reader import Reader
from game.records.formats.rooms.pokerstars.reader import read_body
from game.records.formats.script import Script
from game.records.formats.sheets.headers import header, limit_of, read_date, read_stakes
from game.records.formats.sheets.lines import speakers
from game.records.formats.sheets.scripting import script_of
from game.records.formats.sheets.sheet import Sheet
from game.records.formats.source import Block

_START = re.compile(r"CoinPoker (?:Hand|Game) #(?P<number>\d{1,30}):")
_HEADER = re.compile(
    rf"{_START.pattern} *+"
    r"(?:Tournament #(?P<tournament>\d+), ?(?P<name>.*?(?=Hold|NLH|PLO|Omaha))?)?"
    r"(?P<game>.*?)\((?P<stakes>[^()]*/[^()]*)\)(?P<time>.*)"
)
_TOURNAMENT = re.compile(r"Tournament '(.*)' '(\d+)'")
_BUY_IN = re.compile(r"[₮$][\d,]*\d(?:\.\d\d)?(?![\dKM.,]| ?GTD)")
_MADE_UP_NAME = re.compile(r"[0-9a-f]{8}|P\d\d?")


def read(block: Block) -> Script:
    first = header(_HEADER, block.lines[0])
    sheet = Sheet("CoinPoker", first["number"], limit_of(first["game"]))
    sheet.tournament, name = first["tournament"], first["name"] or ""
    if named := next(filter(None, map(_TOURNAMENT.search, block.lines[1:4])), None):
        name, sheet.tournament = named.groups()
    sheet.buy_in = "".join(_BUY_IN.findall(name)[:1])
    read_stakes(sheet, first["stakes"])
    sheet.currency = sheet.currency or "USDT"
    read_date(sheet, first["time"])
    read_body(sheet, block, _read_return)
    for player in sheet.players.values():
        player.anonymous = "Hero" in sheet.players and bool(_MADE_UP_NAME.fullmatch(player.name))
    return script_of(sheet)


def _read_return(sheet: Sheet, text: str) -> bool:
    for player, deed in speakers(sheet, text, colon=True):
        if deed.startswith("RETURN "):
            player.returned += read_amount(deed.removeprefix("RETURN "))
            return True
    return False


READER = Reader(_START, read)
