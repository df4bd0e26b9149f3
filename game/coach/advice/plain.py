"""Advice for a beginner. All of it comes from the `Advice` that the detailed panel shows."""

from bisect import bisect
from functools import cache
from typing import NamedTuple

import numpy as np

from game.coach.advice import plain_sentences as words
from game.coach.advice.advice import Advice
from game.coach.advice.choices import Move
from game.coach.advice.explaining import STRONG, VERY_STRONG, WEAK
from game.coach.advice.facts import against_one
from game.coach.advice.opponents import contenders
from game.odds.combos import CLASS_OF, combo_index
from game.odds.preflop import preflop_equity

_STARTING_STEPS = (0.5, 0.8, 0.94)
"""The shares of all hands below which a starting hand is weak, middling and strong."""


class Gauge(NamedTuple):
    """How strong a hand is."""

    share: float
    level: int
    """A place in `STRENGTHS`."""
    caption: str


def gauge(advice: Advice) -> Gauge:
    """Its share of the pot or, while nobody has come in, its place among starting hands."""
    if advice.equity is None:
        equities = _against_any_hand()
        share = float(np.mean(equities < equities[combo_index(*advice.view.hole)]))
        level = bisect(_STARTING_STEPS, share)
        low, usual, high = words.RANKS_LOW, words.RANKS, words.RANKS_HIGH
    else:
        share = advice.equity
        strength = against_one(share, len(contenders(advice.view)))
        level = bisect((WEAK, STRONG, VERY_STRONG), strength)
        low, usual, high = words.WINS_SELDOM, words.WINS, words.WINS_MOSTLY
    tenths = round(10 * share)
    return Gauge(share, level, {0: low, 10: high}.get(tenths, usual.format(tenths=tenths)))


def also_fine(advice: Advice) -> list[Move]:
    """The best of each other kind of move that sound play mixes in."""
    mixed = [c for c in advice.choices if c.is_regular and not advice.grade(c).is_fault]
    by_kind = {c.move.kind: c.move for c in sorted(mixed, key=lambda choice: choice.value)}
    return [move for kind, move in by_kind.items() if kind is not advice.best.move.kind]


@cache
def _against_any_hand() -> np.ndarray:
    return preflop_equity(np.ones(len(CLASS_OF), np.float32))
