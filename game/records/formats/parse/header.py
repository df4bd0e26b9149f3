"""What most rooms put in a hand's first lines: the game, the stakes, the time and the buy-in."""

import re

from game.language import tr
from game.records.formats.amounts import (
    AMOUNT,
    CENTS,
    SIGN,
    Amount,
    currency_of,
    decimal_mark_in,
    read_amount,
)
from game.records.formats.errors import HistoryError, other_game, printable
from game.records.formats.sheet import Sheet
from game.records.formats.times import read_time
from game.rules.stakes import Limit

MAX_HEADER = 1_000

_HOLD_EM = re.compile(r"(?i)hold ?['’`]?em|\b[NPF]LHE?\b|texas")
_NOT_TEXAS = re.compile(
    r"(?i)6\+|six plus|short ?deck|\bSD\b"
    r"|\b(?:swap|split|tempest|water|irish|omaha|double(?! board))\b"
)
_NO_LIMIT = re.compile(r"(?i)no[ -]?limit|all-in or fold|\bNL")
_POT_LIMIT = re.compile(r"(?i)pot[ -]?limit|\bPL")
_FIXED_LIMIT = re.compile(r"(?i)limit|\bFL")
_STAKES = re.compile(rf"({AMOUNT})(?: ?{SIGN})? ?/ ?({AMOUNT})(?: ?{SIGN})?")


def limit_of(game: str, unsaid: Limit = Limit.NO) -> Limit:
    """The limit in the name of a game. Any game but Texas hold'em is refused by that name."""
    if not _HOLD_EM.search(game) or _NOT_TEXAS.search(game):
        raise other_game(printable(game.strip()))
    if _NO_LIMIT.search(game):
        return Limit.NO
    if _POT_LIMIT.search(game):
        return Limit.POT
    return Limit.FIXED if _FIXED_LIMIT.search(game) else unsaid


def header(pattern: re.Pattern[str], line: str) -> re.Match[str]:
    if len(line) > MAX_HEADER:
        raise HistoryError(
            tr("the first line is longer than the limit of {limit:,} characters", limit=MAX_HEADER)
        )
    if not (found := pattern.search(line.strip())):
        raise HistoryError(tr("the first line does not give the game and its stakes"))
    return found


def read_stakes(sheet: Sheet, text: str) -> None:
    """The first two amounts with a slash between them, if there are any, and their currency."""
    if found := _STAKES.search(text):
        mark = decimal_mark_in(f"({found[0]}")
        sheet.stakes = read_amount(found[1], mark), read_amount(found[2], mark)
        sheet.currency = currency_of(found[0])


def read_date(sheet: Sheet, text: str) -> None:
    sheet.played_at, sheet.zone = read_time(text)


def hundredths(amount: Amount) -> int:
    return round(amount * CENTS)


def price_of(buy_in: str) -> int:
    """In hundredths: the sum of its parts, such as the entry, the bounty and the fee."""
    return sum(hundredths(read_amount(part)) for part in re.findall(AMOUNT, buy_in, re.ASCII))
