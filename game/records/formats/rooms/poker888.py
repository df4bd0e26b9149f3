"""888poker and its network, once called Pacific and Cassava."""

import re

from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError, HistoryError
from game.records.formats.parse.body import ends_abruptly, read_lines, require
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.sheet import Sheet

_START = re.compile(
    r"\*{4,5} (?:888|Cassava|Pacific)[\w. -]{0,30} Hand History for Game (?P<number>\d{1,30})"
)
_GAME = re.compile(r"(?P<stakes>.*?) Blinds (?P<game>.*?) - (?P<time>.*)")
_TOURNAMENT = re.compile(r"Tournament #(\d+) (?:([^A-Za-z]*\+[^A-Za-z-]*))?")
_TABLE = re.compile(r"Table (.*?)(?: \d\d? Max)? \(")
_CARDS = re.compile(r"\[ (\w{2,7}(?:, \w{2,7}){0,2}) \]")
_CARD = re.compile(r"(10|Kn|\w)(\w+)")
_ENGLISH = {letter: letter for letter in (*"23456789TJQKAcdhs", "10")}
_NUMBERS = {letter: letter for letter in "23456789JQKA"}
# The client writes cards in its own language, and all else in English.
_LANGUAGES = (
    _NUMBERS | dict(zip("Dtdcp", "Tcdhs", strict=True)),  # Spanish
    _NUMBERS | dict(zip("Dpoce", "Tcdhs", strict=True)),  # Portuguese
    _ENGLISH  # Dutch, German, Russian and Swedish
    | dict(zip([*"BVHDEВДКТ", "Kn"], "JQKQAJQKAJ", strict=True))
    | {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"},
)


def parse(block: Block) -> Sheet:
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
    if "Practice Play" in table or "Play Money" in table:
        sheet.use_play_money()
    if any(line.lstrip("* ").startswith("Second runout") for line in block.lines):
        raise HistoryError("888poker's way of writing a board run twice cannot be read")
    if "[" in block.lines[-1] and "]" not in block.lines[-1]:
        raise CutShortError("it ends in the middle of a line")
    sheet.may_lack_a_pot = ends_abruptly(block)
    read_lines(sheet, _with_english_cards(block), colon=False)
    return sheet


def _with_english_cards(block: Block) -> Block:
    dealt = [line for line in block.lines if " collected [" not in line]
    groups = _CARDS.findall("\n".join(dealt))
    letters = {part for cards in groups for card in _CARD.findall(cards) for part in card}
    fitting = [language for language in _LANGUAGES if letters <= language.keys()]
    if letters <= _ENGLISH.keys() or not fitting:
        return block
    if "D" in letters and len({language["D"] for language in fitting}) > 1:
        raise HistoryError("the card D is a ten or a queen, by the language of the client")
    english = fitting[0]
    text = "\n".join(block.lines)
    for cards in set(groups):
        spelled = _CARD.sub(lambda card: english[card[1]] + english[card[2]], cards)
        text = text.replace(f"[ {cards} ]", f"[{spelled}]")
    return block._replace(lines=text.split("\n"))


FORMAT = Format(_START, parse)
