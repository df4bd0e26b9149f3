"""CoinPoker. The text is PokerStars', under either of two headers."""

import re

from game.records.formats.blocks import Block, Format
from game.records.formats.parse.body import speakers
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.rooms.pokerstars.reader import read_body
from game.records.formats.sheet import Sheet

_START = re.compile(r"CoinPoker (?:Hand|Game) #(?P<number>\d{1,30}):")
_HEADER = re.compile(
    rf"{_START.pattern} *+"
    r"(?:Tournament #(?P<tournament>\d+), ?(?P<name>.*?(?=Hold|NLH|PLO|Omaha))?)?"
    r"(?P<game>.*?)\((?P<stakes>[^()]*/[^()]*)\)(?P<time>.*)"
)
_TOURNAMENT = re.compile(r"Tournament '(.*)' '(\d+)'")
_BUY_IN = re.compile(r"[₮$][\d,]*\d(?:\.\d\d)?(?![\dKM.,]| ?GTD)")
_MADE_UP_NAME = re.compile(r"[0-9a-f]{8}|P\d\d?")


def parse(block: Block) -> Sheet:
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
    return sheet


def _read_return(sheet: Sheet, text: str) -> bool:
    for player, deed in speakers(sheet, text, colon=True):
        if deed.startswith("RETURN "):
            player.returned += sheet.amount(deed.removeprefix("RETURN "))
            return True
    return False


FORMAT = Format(_START, parse)
