"""Finds the hands in PokerStars text, and reads their first lines and their amounts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from game.records.formats.amounts import CURRENCIES, Amount, checked
from game.records.formats.errors import HistoryError, other_game, printable, quoted
from game.records.formats.source import Block, BlockBuilder, Lines, plain_spaces
from game.rules.stakes import Limit

CHAT = ' said, "'
LIMIT_NAMES = {Limit.NO: "No Limit", Limit.POT: "Pot Limit", Limit.FIXED: "Limit"}
MAX_HEADER = 1_000

_START = re.compile(r"Poker ?Stars[\w .]{0,30}? (?:Hand|Game) #(\d{1,30}):")
_CLUB = re.compile(r"\{[^{}]*+\}")
_TOURNAMENT = re.compile(
    r"Tournament #(\d++),? *+(Freeroll|(?!6\+ |8-|\d ?Card)[^\s\d]?\d\S*+(?: [A-Z]{2,3}\b)?)?"
)
_LEVEL = re.compile(r"Level (\w++)")
_HOLD_EM = re.compile(r"(6\+ |Swap |Split |Tempest |Water )?Hold['’]?em (No Limit|Pot Limit|Limit)")
_STAKES = re.compile(r"(?:\(|, )([^()/a-z]++)/((?:[^()/A-Za-z -]| (?=[\d$€£]))++)")
_CAP = re.compile(r"- ([^-]{1,30}) Cap\b")
_TIME = re.compile(
    r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ T-]{1,3}(\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]{2,5})\b)?"
)
_AMOUNT = re.compile(
    r"[$€£₹¥]? ?(\d{1,3}(?:[,.' ]\d{3}(?!\d)){1,5}|\d{1,18})(?:[.,](\d{1,9}))?(?![.,]?\d)", re.ASCII
)
_SEPARATORS = str.maketrans("", "", ",.' ")
_REMEMBERED = 4_096


class Header(NamedTuple):
    number: str
    tournament: str
    """Its number; empty in a cash game."""
    buy_in: str
    level: str
    limit: Limit
    stakes: tuple[Amount, Amount]
    """The blinds or, in fixed limit, the two bets."""
    cap: Amount
    """The most that a player can lose in the hand; 0 at a table with no cap."""
    currency: str
    played_at: datetime | None
    zone: str


def is_pokerstars(line: str) -> bool:
    return _start(line) is not None


def split_hands(lines: Lines) -> Iterator[Block]:
    """A hand runs from its first line to the next hand's. Blank lines mean nothing."""
    hand: BlockBuilder | None = None
    for number, text in lines:
        if start := _start(text):
            # When files are joined, one's last line can run into the next one's first.
            if hand:
                hand.add(start.string[: start.start()])
                yield hand.block()
            hand, text = BlockBuilder(number), start.string[start.start() :]
        if hand:
            hand.add(text)
    if hand:
        yield hand.block()


def read_header(line: str) -> Header:
    start = _START.match(line)
    assert start is not None
    if len(line) > MAX_HEADER:
        raise HistoryError(f"the first line is longer than the limit of {MAX_HEADER:,} characters")
    rest = _CLUB.sub("", line[start.end() :])
    if tournament := _TOURNAMENT.search(rest):
        rest = rest[tournament.end() :]
    level = _LEVEL.search(rest)
    stakes = _STAKES.search(rest)
    game = _HOLD_EM.search(rest)
    if stakes and (not game or game[1]):
        name = rest[: stakes.start()].partition(" - ")[0].strip()
        raise other_game(printable(name + ")" * name.count("(")))
    if not stakes or not game:
        raise HistoryError("the first line does not give the game and its stakes")
    cap = _CAP.search(rest)
    played_at, zone = _read_time(rest)
    return Header(
        start[1],
        tournament[1] if tournament else "",
        (tournament and tournament[2]) or "",
        level[1] if level else "",
        next(limit for limit, name in LIMIT_NAMES.items() if name == game[2]),
        (read_amount(stakes[1]), read_amount(stakes[2])),
        read_amount(cap[1]) if cap else 0,
        next((code for sign, code in CURRENCIES.items() if sign in stakes[0]), ""),
        played_at,
        zone,
    )


@lru_cache(_REMEMBERED)
def read_amount(text: str) -> Amount:
    """The amount at the start of `text`. Cents have two digits, so three make thousands."""
    found = _AMOUNT.match(text.lstrip())
    if not found or (found[1].startswith("0") and not found[1].isdigit()):
        raise HistoryError(f"{quoted(text)} is not an amount")
    whole = found[1].translate(_SEPARATORS)
    return checked(Decimal(f"{whole}.{found[2]}") if found[2] else int(whole), "an amount")


def _start(line: str) -> re.Match[str] | None:
    if "Stars" not in line:
        return None
    line = plain_spaces(line)
    start = _START.search(line)
    return start if start and CHAT not in line[: start.start()] else None


def _read_time(text: str) -> tuple[datetime | None, str]:
    if found := _TIME.search(text):
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:-1])
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second), found[7] or ""
    return None, ""
