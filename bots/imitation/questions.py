"""What a player is taken to ask at a turn. Habits hold a weight for each fact that bears on each.

Habits are stored, by place. So a new question goes last, and a new fact last among its details.
"""

from enum import Enum
from functools import lru_cache
from math import exp

from bots.imitation.facts import Facts
from bots.shares import clamp
from game.play.bot import Habits
from game.rules.view import SeatView

PARTS = 100
"""Weights are stored as whole hundredths."""
ALL_IN_FROM = 0.7
"""The share of the stack from which a bet counts as all in."""
_BIG_FROM, _BIG_EARLY_FROM = 0.58, 0.7
"""In pots. The second is a first raise to 2.75 big blinds."""
_SURE = 9
"""Log odds."""

_EARLY = ("first in", "after a limp", "one raise", "two raises", "more raises")
_EARLY_DETAILS = (
    *("first in, small blind", "first in, button", "first in, seats behind"),
    *("after a limp, small blind", "after a limp, big blind"),
    *("one raise, small blind", "one raise, big blind", "one raise, has limped"),
    *("one raise, callers", "one raise, seats behind it"),
    *("re-raised, has called", "re-raised, not yet in", "re-raised, size"),
    *("in position", "size", "committing", "antes", "short", "raised, short"),
    *("fixed limit", "raised, fixed limit", "heads-up table", "raised, heads-up table"),
)
_STREETS = ("flop", "turn", "river")
_LATE_DETAILS = (
    *("last", "crowd", "depth", "limped pot", "re-raised pot", "fixed limit", "heads-up table"),
    *("ace on the board", "paired board", "three of a suit"),
)
_UNBET = (
    *("continuing, last", "barrelling", "into the raiser", "into the raiser, flop"),
    *("raiser checked", "raised before the flop", "limped in", "checked to the river"),
    *("continuing, high card", "continuing, re-raised pot", "continuing, crowd"),
)
_FACING = (
    *("barrel", "had the lead", "raised", "raised, has bet", "has called"),
    *("others to answer", "size", "size, river", "committing"),
)
_KINDS_OF_BET = ("after a limp", "one raise", "two raises", "more raises", *_STREETS, "raising")
_WHERE = ("continuing", "crowd")


class Question(Enum):
    """Each is answered in log odds, but for the two amounts, which are logarithms of pots."""

    FOLDS_EARLY = "folds before the flop", _EARLY, _EARLY_DETAILS
    RAISES_EARLY = "raises there, if not folding", _EARLY, _EARLY_DETAILS
    BETS = "bets", ("continuing", *_STREETS), (*_LATE_DETAILS, *_UNBET)
    FOLDS = (
        "folds to a bet",
        ("continuation bet", *_STREETS),
        (*_LATE_DETAILS, *_FACING, "limped in", "raised, own size"),
    )
    RAISES = "raises it, if not folding", (), (*_STREETS, *_LATE_DETAILS, *_FACING)
    BLUFFS = "holds nothing, if betting", (), (*_STREETS, "raising", "crowd", "continuing")
    SHOVES = "goes all in, if betting", (), ("preflop", "depth", "short", *_KINDS_OF_BET)
    BETS_BIG = (
        "bets big, if not all in",
        ("first in",),
        (*_KINDS_OF_BET, "re-raised pot", "short", *_WHERE),
    )
    SMALL_AMOUNT = "a small bet", ("first in",), (*_KINDS_OF_BET, *_WHERE)
    BIG_AMOUNT = "a big bet", ("first in",), (*_KINDS_OF_BET, *_WHERE)

    def __init__(self, _: str, main: tuple[str, ...], details: tuple[str, ...]) -> None:
        self.main, self.facts = main, ("always", *main, *details)


AMOUNTS = (Question.SMALL_AMOUNT, Question.BIG_AMOUNT)


def chance(habits: Habits, question: Question, facts: Facts) -> float:
    odds = amount(habits, question, facts)
    return odds / (1 + odds)


def amount(habits: Habits, question: Question, facts: Facts) -> float:
    weights = weights_of(habits)[question]
    total = sum([weights[name] * value for name, value in facts.items() if name in weights])
    return exp(clamp(total, -_SURE, _SURE))


def big_from(view: SeatView) -> float:
    return _BIG_FROM if view.board else _BIG_EARLY_FROM


@lru_cache(maxsize=32)
def weights_of(habits: Habits) -> dict[Question, dict[str, float]]:
    """Whatever is missing weighs nothing."""
    weights: dict[Question, dict[str, float]] = {question: {} for question in Question}
    for question, row in zip(Question, habits, strict=False):
        weights[question] = {
            name: parts / PARTS for name, parts in zip(question.facts, row, strict=False)
        }
    return weights
