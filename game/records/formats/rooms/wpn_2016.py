"""The Winning Poker Network, in its layout until 2019, which converters still write."""

import re

from game.language import tr
from game.records.formats.amounts import AMOUNT
from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError
from game.records.formats.parse.body import read_fees, read_lines, speakers
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.parse.phrases import cards_in, read_deed, read_post
from game.records.formats.parse.unwritten import find_cap, make_lone_posts_live, seat_newcomers
from game.records.formats.sheet import NAMELESS, Player, Sheet
from game.rules.setup import BIG_BLIND, SMALL_BLIND
from game.rules.stakes import Limit

_START = re.compile(r"Game started at: ")
_HEADER = re.compile(
    r"Game ID: (?P<number>\d{1,30}) (?P<stakes>\S+) (?P<table>.*) \((?P<game>.*)\)"
)
_TOURNAMENT = re.compile(r"(.*), Table \d+$")
_BUY_IN = re.compile(r"\$[\d.]+(?= (?!GTD|Freeroll))")
_COLLECTS = re.compile(rf"Collects: ({AMOUNT})\. ")


def parse(block: Block) -> Sheet:
    lines = [line for line in block.lines if line.strip()]
    if not any(line.lstrip().startswith("Game ended") for line in lines):
        raise CutShortError(tr("it has no end"))
    first = header(_HEADER, lines[1])
    sheet = Sheet("WPN", first["number"], limit_of(first["game"]), table=first["table"])
    read_stakes(sheet, first["stakes"])
    read_date(sheet, lines[0])
    if tournament := _TOURNAMENT.match(sheet.table):
        # Only the file's name has the tournament's number.
        sheet.tournament = f"{tournament[1]}, {sheet.played_at or ''}".rpartition(" ")[0]
        sheet.buy_in = "".join(_BUY_IN.findall(tournament[1])[:1])
    sheet.currency = "" if sheet.table.startswith("PM") else "USD"
    read_lines(sheet, block, _read_own_line, colon=False)
    # Nothing names the limit, but a fixed-limit header gives the bets and not the blinds.
    blinds = {kind: amount for _, kind, amount in reversed(sheet.posts)}
    big_blind = blinds.get(BIG_BLIND)
    if sheet.stakes and big_blind == sheet.stakes[0] != blinds.get(SMALL_BLIND, big_blind):
        sheet.limit = Limit.FIXED
    make_lone_posts_live(sheet)
    seat_newcomers(sheet)
    find_cap(sheet)
    return sheet


def _read_own_line(sheet: Sheet, text: str) -> bool:
    if text.startswith("Pot: "):
        read_fees(sheet, text)
        sheet.rake = sheet.rake or 0
    if not text.lstrip("*").startswith("Player "):
        return False
    words = text.lstrip("*").removeprefix("Player ")
    if words.startswith(" "):  # The room can lose the name of somebody who has just sat down.
        words = NAMELESS + words
        if NAMELESS not in sheet.players:
            sheet.newcomer(NAMELESS).anonymous = True
    return any(_read_deed(sheet, player, deed) for player, deed in speakers(sheet, words))


def _read_deed(sheet: Sheet, player: Player, deed: str) -> bool:
    if collects := _COLLECTS.search(deed):
        (player.show if deed.startswith("shows") else player.see)(cards_in(deed))
        if amount := sheet.amount(collects[1]):
            player.payments.append(amount)
        elif deed.startswith("mucks"):
            player.muck()
    elif deed.startswith("received"):
        player.dealt_in = True
        sheet.deal_to(player, cards_in(deed))
    elif deed.startswith("has ") and "blind" in deed:
        read_post(sheet, player, deed)
    elif deed != "mucks cards":
        return read_deed(sheet, player, deed)
    return True


FORMAT = Format(_START, parse)
