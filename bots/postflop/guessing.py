"""The range that a player who does not read hands puts an opponent on, by rule of thumb."""

from functools import lru_cache
from math import log2

from bots.learning import habits
from bots.mind import Mind
from bots.postflop.texture import texture
from bots.preflop import raising_range
from bots.shares import clamp, shifted
from game.odds.combos import Floats
from game.odds.showdown import showdown
from game.rules.actions import Kind, Street
from game.rules.cards import Cards
from game.rules.view import SeatView

# Fear is the power to which a hand's promise is raised to give its weight in the range.
_FEAR_OF_A_BET, _FEAR_OF_A_RAISE, _FEAR_OF_A_CALL = 1.0, 2.5, 0.7
_FEAR_OF_SIZE = 1.0
_MOST_FEAR = 12.0
_BLUFFS = 0.05
"""The weight left to the weakest hands."""
_USUAL_RATE = 0.35
_KEPT_BY_A_RAISE = 0.3
_OPENS_HEADS_UP, _OPENS_AT_A_TABLE = 2.5, 1.0
_NARROWEST = 4
"""Halvings of the share of starting hands."""


def guess(view: SeatView, mind: Mind, rival: int) -> tuple[Floats, Floats]:
    """The rival's range, and each hand's chance to be ahead of it."""
    halvings = _halvings(view, mind, rival) if mind.reads else 0
    return _guess(view.board, halvings, round(2 * min(_fear(view, mind), _MOST_FEAR)) / 2)


def _fear(view: SeatView, mind: Mind) -> float:
    """How much strength the others have shown since the flop. The last bet counts by its size."""
    fear, last = 0.0, 0.0
    for acted in view.history:
        if acted.street is Street.PREFLOP or acted.seat == view.seat or not acted.added:
            continue
        if acted.kind is Kind.CALL:
            fear += _FEAR_OF_A_CALL * _rarity(-mind.lean(acted.seat, ("folds",)))
        else:
            raised = acted.kind is Kind.RAISE
            habit = ("raises",) if raised else ("bets", acted.street)
            last = _rarity(mind.lean(acted.seat, habit) + mind.bluffs(acted.seat) / 2)
            fear += last * (_FEAR_OF_A_RAISE if raised else _FEAR_OF_A_BET)
    return fear + last * _FEAR_OF_SIZE * habits.size_faced(view)


def _rarity(lean: float) -> float:
    """1 for a sound player's action, 0 for that of one who always takes it, and up to 3."""
    rate = shifted(_USUAL_RATE, lean)
    return min((1 / rate - 1) / (1 / _USUAL_RATE - 1), 3.0)


def _halvings(view: SeatView, mind: Mind, rival: int) -> int:
    """How narrow the rival's starting hands are. Only a player who learns thinks back to them."""
    early = [acted for acted in view.history if acted.street is Street.PREFLOP]
    share = _OPENS_HEADS_UP if len(view.setup.order) == 2 else _OPENS_AT_A_TABLE
    share = clamp(share * _KEPT_BY_A_RAISE ** sum(acted.aggressive for acted in early), 0, 0.8)
    if any(acted.seat == rival and acted.aggressive for acted in early):
        share = shifted(share, mind.lean(rival, ("raises early",)))
    else:
        share = shifted(share**0.5, -mind.lean(rival, ("folds early",)))
    return min(round(-log2(share)), _NARROWEST)


@lru_cache(maxsize=32)
def _guess(board: Cards, halvings: int, fear: float) -> tuple[Floats, Floats]:
    if not halvings and not fear:
        return texture(board).possible, texture(board).rank
    weights = (texture(board).promise ** fear + _BLUFFS) * _starting_hands(halvings)
    return weights, showdown(board, 0).equity(weights)


@lru_cache(maxsize=_NARROWEST + 1)
def _starting_hands(halvings: int) -> Floats:
    share = 0.5**halvings
    return raising_range(share) + share / 5
