"""Bots' reasons are stored in English. This puts them in the player's language."""

import re

from game.language import marked, tr
from game.rules.cards import UNKNOWN, Cards
from game.rules.describe import holding_name

SENTENCE = marked("{holding}: {why}.")
ON_TILT = marked("On tilt. {reason}")
_SHARES = re.compile(r"(\d{1,3})% and needs (\d{1,3})%")
_SHARE_FIELDS = "{equity:.0%} and needs {needed:.0%}"  # Not translated


def retold(reason: str, hole: Cards, board: Cards) -> str:
    """The reason for an action that was taken with these cards."""
    calm = reason.removeprefix(ON_TILT.format(reason=""))
    if calm != reason:
        return tr(ON_TILT, reason=retold(calm, hole, board))
    _, colon, why = reason.removesuffix(".").partition(": ")
    # Braces would be taken for fields, and only a file that somebody has edited has any.
    if not colon or UNKNOWN in hole + board or {"{", "}"} & set(why):
        return reason
    shares = _SHARES.search(why)
    equity, needed = (int(each) / 100 for each in shares.groups()) if shares else (0, 0)
    why = tr(_SHARES.sub(_SHARE_FIELDS, why), equity=equity, needed=needed)
    return tr(SENTENCE, holding=holding_name(hole, board), why=why)
