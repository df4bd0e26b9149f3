"""GGPoker and its network. The text is PokerStars', with opponents under made-up names."""

import re

from game.records.formats.amounts import AMOUNT
from game.records.formats.blocks import Block, Format
from game.records.formats.moves import ADD
from game.records.formats.parse.body import speakers
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.rooms.pokerstars.reader import read_body
from game.records.formats.sheet import Sheet

_START = re.compile(r"(?:^\s*+|(?<=\S)(?<![Cc]oin))Poker Hand #(?P<number>\w{1,30}):")
_HEADER = re.compile(
    rf"{_START.pattern} *+(?:Tournament #(?P<tournament>\d+), ?)?(?P<game>.*?)"
    r"(?: - Level ?(?P<level>\w+) ?)?\((?P<stakes>[^()]*/.*?)\) - (?P<time>\d{4}.*)"
)
_GAME = re.compile(r".*(?=Hold['’]em|Omaha|PLO|Short ?Deck)")
_BUY_IN = re.compile(r"[$€£¥][\d,]*\d(?:\.\d\d)?(?![\dKM.,]| ?GTD)")
_PAID = re.compile(
    rf"(?i)(?:(pays?)|receives?|gets?) [a-z -]*(?:cash ?out|insurance|jackpot|bonus|reward)"
    rf"[a-z -]*\(?({AMOUNT})"
)


def parse(block: Block) -> Sheet:
    first = header(_HEADER, block.lines[0])
    sheet = Sheet("GGPoker", first["number"], tournament=first["tournament"])
    game = first["game"]
    if sheet.tournament and (name := _GAME.match(game)):
        game = game[name.end() :]
        sheet.buy_in = "".join(_BUY_IN.findall(name[0])[:1])
    sheet.limit, sheet.level = limit_of(game), first["level"] or ""
    read_stakes(sheet, first["stakes"])
    read_date(sheet, first["time"])
    read_body(sheet, block, _read_own_line)
    for player in sheet.players.values():
        player.anonymous = "Hero" in sheet.players
    return sheet


def _read_own_line(sheet: Sheet, text: str) -> bool:
    for player, deed in speakers(sheet, text, colon=True):
        if deed == "Bet & Muck folds":
            player.muck()
        elif deed.startswith("Bet & Muck "):
            sheet.move(player, ADD, sheet.amount(deed.removeprefix("Bet & Muck ")))
        elif paid := _PAID.match(deed):
            player.on_the_side += sheet.amount(paid[2]) * (-1 if paid[1] else 1)
        else:
            continue
        return True
    return False


FORMAT = Format(_START, parse)
