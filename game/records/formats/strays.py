"""Says what a part of a file is, when it is about poker and is no hand that can be read."""

import re
from collections.abc import Iterable
from typing import NoReturn

from game.language import marked, tr
from game.records.formats.blocks import Block, Parts
from game.records.formats.errors import HistoryError, printable, quoted

OTHER_LANGUAGE = marked("this is PokerStars text in another language, and only English can be read")
SUMMARY = marked("this is a tournament summary, which holds no hands")
_LONGEST_LINE = 300
_SIGNS_NEEDED = 3
"""A remark above a hand may well mention a card or a seat."""
_POKER = re.compile(
    r"(?i)^\W*+\w+\W?\d\d?: |\[ ?(?:[2-9tjqka]|10)[cdhs]\b|^\s*+\*\*|\b(?:folds|checks)\W*$"
    r"|\b(?:posts|calls|bets|raises)\b.*\d|(?:hand|game|stage) ?#\w*\d{4}|<(?:round|action|player) "
)
_SUMMARY = re.compile(r"(?i)^\W*+[\w .-]{0,30}Tournament (?:#\d|summary|history)")
_PLACINGS = re.compile(r"(?i)buy[- _]?in|prize.?pool|you finished")
_ROOM = re.compile(r"\W*+([A-Za-z][\w .']{1,30}?) (?i:hand|game|hand history for game) ?#?\w*\d{4}")
# Not translated
_SIGNATURES = {
    "Absolute Poker": "Stage #",
    "Betfair": "Betfair Poker",
    "Entraction": "Game # ",
    "Everleaf": "Everleaf Gaming",
    "Merge": "<description type=",
    "Microgaming": "<Game hhversion",
    "OnGame": "History for hand",
    "PKR": "Starting Hand #",
}


def stray_in(block: Block, lines: list[str]) -> Parts:
    """Reports these lines of a block, which no reader takes, if they are about poker."""
    if describe(lines):
        first = next(line for line in lines if line.strip())
        yield Block(block.line + block.lines.index(first), lines, 0), _refuse


def stray_after(block: Block, end: int) -> Parts:
    """The same for the lines that follow the character `end`, unless that is -1."""
    if end >= 0:
        yield from stray_in(block, "\n".join(block.lines)[end:].split("\n")[end > 0 :])


def _refuse(block: Block) -> NoReturn:
    raise HistoryError(describe(block.lines))


def describe(lines: Iterable[str]) -> str:
    """Empty for text that has nothing of a hand in it, such as a greeting or a signature."""
    texts = [line[:_LONGEST_LINE].strip() for line in lines if line.strip()]
    signs = sum(1 for text in texts if _POKER.search(text))
    dealt = any("folds" in text or "blind" in text for text in texts)
    if not dealt and any(map(_SUMMARY.match, texts)) and any(map(_PLACINGS.search, texts)):
        return tr(SUMMARY)
    if texts and texts[0].startswith("player_nickname,"):
        return tr("this is a PokerNow ledger: the hands are in the game's log")
    start = "\n".join(texts[:5])
    room = next((room for room, words in _SIGNATURES.items() if words in start), "")
    if signs < _SIGNS_NEEDED and not (room and signs):
        return ""
    if named := _ROOM.match(texts[0]):
        room = room or named[1]
    if "PokerStars" in start and not any("Seat" in text for text in texts):
        return tr(OTHER_LANGUAGE)
    if room:
        return unknown_room(room)
    return tr(
        "the text from {text} on is not a hand of any room that can be read", text=quoted(texts[0])
    )


def unknown_room(name: str) -> str:
    return tr(
        "this hand is from {name}, whose way of writing it cannot be read", name=printable(name)
    )
