"""888poker and its network, whose rooms each put their own name on a hand."""

import re
from dataclasses import dataclass

from game.language import tr
from game.records.formats.blocks import Block, Format
from game.records.formats.errors import CutShortError, HistoryError
from game.records.formats.parse.body import (
    BOARD_SIZES,
    ends_abruptly,
    read_lines,
    require_summary,
    speakers,
)
from game.records.formats.parse.header import header, limit_of, read_date, read_stakes
from game.records.formats.parse.phrases import read_deed
from game.records.formats.sheet import NAMELESS, Sheet
from game.rules.setup import BIG_BLIND

_START = re.compile(
    r"\*{4,5} (?!Betfair)\w[\w. -]{0,40} Hand History for Game (?P<number>\d{1,30})"
)
_GAME = re.compile(r"(?P<stakes>.*?) Blinds (?P<game>.*?) - (?P<time>.*)")
_TOURNAMENT = re.compile(r"Tournament #(\d+)(?: ([\W\d]*?) (?:- Table|\d\d? Max|\())?")
_TABLE = re.compile(r"Table (.*?)(?: \d\d? Max)? \(")
_PAID = " collected ["
_CARDS = re.compile(r"\[ (\w{2,7}(?:, \w{2,7}){0,2}) \]")
_CARD = re.compile(r"(10|Kn|\w)(\w+)")
_ENGLISH = {letter: letter for letter in (*"23456789TJQKAcdhs", "10")}
_NUMBERS = {letter: letter for letter in "23456789JQKA"}
# The client writes cards and the names of runouts in its own language, and all else in English.
_LANGUAGES = (
    _NUMBERS | dict(zip("Dtdcp", "Tcdhs", strict=True)),  # Spanish
    _NUMBERS | dict(zip("Dpoce", "Tcdhs", strict=True)),  # Portuguese
    _ENGLISH  # Dutch, German, Russian and Swedish
    | dict(zip([*"BVHDEВДКТ", "Kn"], "JQKQAJQKAJ", strict=True))
    | {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"},
)


def parse(block: Block) -> Sheet:
    require_summary(block, "** Summary")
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
    if "[" in block.lines[-1] and "]" not in block.lines[-1]:
        raise CutShortError(tr("it ends in the middle of a line"))
    sheet.may_lack_a_pot = ends_abruptly(block)
    own = _Lines(marks_deal=any("Dealing down" in line for line in block.lines))
    read_lines(sheet, _with_english_cards(block), own.read, colon=False)
    if nameless := sheet.players.get(""):
        nameless.name, nameless.anonymous = NAMELESS, True
    return sheet


@dataclass
class _Lines:
    marks_deal: bool
    dealt: bool = False

    def read(self, sheet: Sheet, line: str) -> bool:
        if self.marks_deal:
            self.dealt = self.dealt or line.startswith("** Dealing down")
        else:
            self.dealt = any(kind is BIG_BLIND for _, kind, _ in sheet.posts)
        if line.startswith("** Dealing") and len(sheet.boards[0]) == BOARD_SIZES["river"]:
            sheet.run = 1
        text = _without_runout(sheet, line)
        subjects = speakers(sheet, text)
        if not subjects and "" in sheet.players:
            subjects = [(sheet.players[""], text)]
        for player, deed in subjects:
            # A player who declines a blind is said to fold, and is not dealt in.
            if deed == "folds" and not self.dealt and not player.dealt_in:
                return True
            if read_deed(sheet, player, deed):
                return True
        return False


def _without_runout(sheet: Sheet, line: str) -> str:
    """The name of a runout may stand before that of a player who collects."""
    start, paid, amount = line.partition(_PAID)
    names = [name for name in sheet.players if paid and f" {start}".endswith(f" {name}")]
    return max(names, key=len) + paid + amount if names else line


def _learn_language(known: str, block: Block) -> str:
    """The places in `_LANGUAGES` of those that fit this hand's cards and the hands before."""
    letters = _letters(block)
    fitting = [str(at) for at, language in enumerate(_LANGUAGES) if letters <= language.keys()]
    return "".join([at for at in fitting if at in known] or fitting)


def _card_groups(block: Block) -> list[str]:
    return _CARDS.findall("\n".join(line for line in block.lines if _PAID not in line))


def _letters(block: Block) -> set[str]:
    return {part for cards in _card_groups(block) for card in _CARD.findall(cards) for part in card}


def _with_english_cards(block: Block) -> Block:
    fitting, letters = [_LANGUAGES[int(at)] for at in block.context], _letters(block)
    if not fitting or (letters <= _ENGLISH.keys() and _LANGUAGES[-1] in fitting):
        return block
    if "D" in letters and len({language["D"] for language in fitting}) > 1:
        raise HistoryError(tr("the card D is a ten or a queen, by the language of the client"))
    english = fitting[0]
    text = "\n".join(block.lines)
    for cards in set(_card_groups(block)):
        spelled = _CARD.sub(lambda card: english[card[1]] + english[card[2]], cards)
        text = text.replace(f"[ {cards} ]", f"[{spelled}]")
    return block._replace(lines=text.split("\n"))


FORMAT = Format(_START, parse, learn=_learn_language)
