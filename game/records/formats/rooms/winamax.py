"""Winamax."""

import re

from game.records.formats.blocks import Block, Format
from game.records.formats.parse.body import read_lines, require_summary
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.sheet import Sheet

_START = re.compile(r"Winamax Poker - (?=.*HandId)")
_HEADER = re.compile(
    r"Winamax Poker - (?P<kind>.*) - HandId: #(?P<number>[\w-]{1,60}) - (?P<game>.*?) "
    r"\((?:[^/]*/)??(?P<stakes>[^/]*/[^/]*)\) - (?P<time>.*)"
)
_TOURNAMENT = re.compile(r'Tournament "(.*)" buyIn: (.*) level: (\d*)')
_TOURNAMENT_NUMBER = re.compile(r"\((\d+)\)#")
_MADE_UP_NAME = re.compile(r"Incognito \d+")


def parse(block: Block) -> Sheet:
    first = header(_HEADER, block.lines[0])
    sheet = Sheet("Winamax", first["number"], limit_of(first["game"]), returns_paid=True)
    read_stakes(sheet, first["stakes"])
    read_date(sheet, first["time"])
    require_summary(block, "*** SUMMARY")
    read_lines(sheet, block, colon=False)
    if tournament := _TOURNAMENT.match(first["kind"]):
        name, sheet.buy_in, sheet.level = tournament.groups()
        sheet.tournament = "".join(_TOURNAMENT_NUMBER.findall(sheet.table)[-1:]) or name
        # A bet can have part of a chip, which the winnings drop.
        sheet.rounding = int(any(move.amount and move.amount % 1 for move in sheet.moves))
    if any("(play money)" in line for line in block.lines[:3]):
        sheet.use_play_money()
    for player in sheet.players.values():
        player.anonymous = bool(_MADE_UP_NAME.fullmatch(player.name))
    return sheet


FORMAT = Format(_START, parse)
