"""What the betting rounds still to come add to a hand's share of the pot, or take from it.

A hand that will be very strong wins more bets, a middling one pays them or is pushed out, and a
hopeless one loses nothing more. So a draw is worth more than a weak pair of the same equity.
"""

from collections.abc import Sequence
from math import log1p, sqrt
from typing import NamedTuple

import numpy as np

from game.coach.advice.prospects import TINY, Prospects, Range, by_runout
from game.odds.combos import DECK, Floats
from game.rules.actions import Street
from game.rules.betting import Round
from game.rules.cards import Cards
from game.rules.stakes import Limit

USUAL_BET = 0.75
"""As a share of the pot."""
FIXED_LIMIT_BETS = 1.3
DEEP = 12
"""With this many pots behind, deeper stacks change little."""
PREFLOP_ERROR, POSTFLOP_ERROR = 0.07, 0.07
"""How far off the model may be, as a share of the pot, with deep stacks."""

# Before the flop, what changes the part of its equity that a hand keeps.
_PER_EQUITY, _PREMIUM_FROM, _PREMIUM = 0.8, 0.6, 4.5
_POSITION, _PAIR, _SUITED, _OFFSUIT, _BROADWAY = 0.10, 0.05, 0.06, -0.09, 0.04
_BY_GAP, _UNCONNECTED = {1: 0.07, 2: 0.04, 3: 0.0}, -0.05
_TEN = 10


class Curve(NamedTuple):
    """Bets won in one round by a hand of equity x: wins * x**power - pays * x * (1 - x)."""

    power: int
    wins: float
    pays: float
    position: float
    """How much less the last to act pays, and how much more the first."""


_NEXT_TURN = Curve(5, 0.35, 0.70, 0.15)
_NEXT_RIVER = Curve(6, 0.50, 0.75, 0.15)
_LATER_RIVER = Curve(6, 0.52, 0.50, 0.15)


class Gain(NamedTuple):
    """As shares of the pot."""

    mean: float
    error: float


def later_gain(prospects: Prospects, ended: Round, seat: int, ranges: Sequence[Range]) -> Gain:
    """For `seat`, when a round has just ended and `ranges` are still in against it."""
    others = [other for other in ended.live if other != seat and ended.stacks[other]]
    if ended.street is Street.RIVER or not others or not ended.stacks[seat]:
        return Gain(0.0, 0.0)
    behind = min(ended.stacks[seat], max(ended.stacks[other] for other in others)) / ended.pot
    before = sum(ended.live.index(other) < ended.live.index(seat) for other in others)
    position = 2 * before / len(others) - 1
    if ended.street is Street.PREFLOP:
        if ended.stakes.limit is Limit.FIXED:
            behind = min(behind, 2 * len(Street) * ended.stakes.unit / ended.pot)
        depth = min(1.0, log1p(behind) / log1p(DEEP))
        share = prospects.share(ranges)
        change = _preflop_change(prospects.hole, share, len(ranges), position)
        return Gain(depth * min(share * change, behind), depth * PREFLOP_ERROR * sqrt(2 * share))

    rounds = 2 if ended.street is Street.FLOP else 1
    bet = min(USUAL_BET, ((1 + 2 * behind) ** (1 / rounds) - 1) / 2)
    if ended.stakes.limit is Limit.FIXED:
        bet = min(bet, FIXED_LIMIT_BETS * ended.stakes.bet_size(Street.TURN) / ended.pot)
    won, met = by_runout(ranges)
    if rounds == 1:
        bets = _bets_won(_NEXT_RIVER, won, met, len(others), position)
    else:
        cards = prospects.runouts.ravel()
        turn_won, turn_met = (
            np.bincount(cards, part.repeat(2), DECK).astype(float) for part in (won, met)
        )
        bets = _bets_won(_NEXT_TURN, turn_won, turn_met, len(others), position)
        bets += (1 + bet) * _bets_won(_LATER_RIVER, won, met, len(others), position)
    return Gain(bet * bets, POSTFLOP_ERROR * sqrt(rounds) * bet / USUAL_BET)


def _bets_won(curve: Curve, won: Floats, met: Floats, opponents: int, position: float) -> float:
    equity = (won / (met + TINY)).clip(0, 1)
    wins = curve.wins * sqrt(opponents) * equity**curve.power
    pays = (curve.pays - curve.position * position) * equity * (1 - equity)
    return float((wins - pays) @ met / (met.sum() + TINY))


def _preflop_change(hole: Cards, share: float, opponents: int, position: float) -> float:
    """0 for a hand that keeps just its equity, -0.3 for one that keeps 70% of it."""
    against_one = 1 / (1 + (1 / share - 1) / opponents)
    strength = _PER_EQUITY * (against_one - 0.5)
    strength += _PREMIUM * max(0.0, against_one - _PREMIUM_FROM) ** 1.5 / sqrt(opponents)
    low, high = sorted(hole)
    if low.rank == high.rank:
        shape = _PAIR
    else:
        shape = _SUITED if low.suit == high.suit else _OFFSUIT
        shape += _BROADWAY if low.rank >= _TEN else _BY_GAP.get(high.rank - low.rank, _UNCONNECTED)
    return float(strength + _POSITION * position + shape * sqrt(opponents))
