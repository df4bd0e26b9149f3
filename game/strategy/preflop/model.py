"""What a starting hand is worth once the betting before the flop is over.

With no chips behind, a hand takes its all-in equity. With chips behind, strong hands win more
than that, as do hands that flop well and the player who acts last.
"""

from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_OF, CLASS_SIZES, CLASSES, HANDS, Floats, Weights
from game.odds.preflop import class_equities, class_equity_against, class_matchups

_ROW, _COLUMN = np.divmod(np.arange(CLASSES), 13)
HIGH_RANK, LOW_RANK = 14 - np.minimum(_ROW, _COLUMN), 14 - np.maximum(_ROW, _COLUMN)
IS_PAIR, IS_SUITED = _ROW == _COLUMN, _ROW < _COLUMN

_OTHER_HANDS = 1225
_HALF_DEEP = 2.0
"""The stack, in pots, at which play after the flop has half of its full effect."""
_INTRUDES_FOR, _PREMIUMS = 0.4, 0.035
"""Fewer hands come in as the bet grows: 4% at ten big blinds, and never fewer than the premiums."""
FIXED_LIMIT_REACH = 7.0
"""The big blinds that fixed limit puts in play after the flop: three bets and a raise."""


class Realisation(NamedTuple):
    """Shares of the pot at very deep stacks, which build/fit_preflop.py fits to strong players."""

    edge: float = 0.215
    """For each point of equity over a half."""
    domination: float = 1.62
    """For the cube of the same: a hand far ahead wins a big pot."""
    position: float = 0.058
    reraiser: float = 0.015
    """For having made the last of several raises."""
    suited: float = 0.118
    suited_picture: float = 0.015
    """For drawing to one of the best flushes."""
    suited_ace: float = 0.01
    connected: float = 0.098
    adjacent: float = 0.029
    suited_adjacent: float = 0.051
    two_pictures: float = 0.021
    """Tens count as pictures here."""
    pair: float = 0.167
    small_pair: float = 0.025
    """Added to twos and taken from aces, whose equity already holds most of their worth."""
    squeeze: float = 0.308
    """How much each player still to act threatens a call with a premium hand."""
    cold_raise: float = 0.133
    """The same for a raise or an all-in."""
    openers_part: float = 0.86
    """How much of those two risks the opener runs as well."""


REALISATION = Realisation()


class Corrections(NamedTuple):
    """What the model leaves out, in pots. The same script fits the first two."""

    opening: float = 0.003
    closing_call: float = 0.052
    """For a big blind who answers a single opponent."""
    closing_raise: float = 0.02
    """The same for a raise. Fitted to values it is 0, and the big blind re-raises too seldom."""
    wheel_ace: float = 0.05
    """For each raise so far, when a small suited ace raises again. It is the usual bluff of
    standard play; Pluribus's hands are too few to tell this from 0."""
    call_forgoes: float = 0.1
    """The share of a raise's lead that a call really loses, since the money can go in later."""


CORRECTIONS = Corrections()


def top_share(order: Floats, share: float, softness: float = 0.15) -> Floats:
    """The best `share` of all hands by some measure, as 169 weights with a soft edge."""
    return soft_cut(percentiles(order), share, softness)


def percentiles(order: Floats) -> Floats:
    """For each class, the share of all hands that come before its middle, highest first."""
    best_first = np.argsort(-order, kind="stable")
    sizes = CLASS_SIZES[best_first]
    places = np.empty(CLASSES, dtype=np.float32)
    places[best_first] = (sizes.cumsum() - sizes / 2) / HANDS
    return places


def soft_cut(places: Floats, share: float, softness: float) -> Floats:
    width = softness * min(share, 1 - share) + 1e-4
    return np.asarray(0.5 + 0.5 * np.tanh((share - places) / width), dtype=np.float32)


@cache
def strength() -> Floats:
    """Equity against the better hands, which is how players rank hands worth raising."""
    against_any = class_equity_against(np.ones(CLASSES))
    return class_equity_against(top_share(against_any, 0.35, 1.0)) + 0.02 * IS_SUITED


def raising_range(share: float) -> Weights:
    """The best `share` of all hands, as a player who raises that often would pick them."""
    return np.asarray(top_share(strength(), share)[CLASS_OF], dtype=np.float32)


@cache
def limping_range() -> Floats:
    """People limp middling hands, and a few of the best as a trap."""
    return top_share(strength(), 0.55, 0.4) - 0.7 * top_share(strength(), 0.1, 0.5)


@cache
def premium_risk() -> Floats:
    """The share of a bet that each class loses when a player behind has a premium hand."""
    return 1 - 2 * class_equity_against(top_share(strength(), 0.06))


@cache
def payoff_tables() -> Floats:
    """Weights times this give, by class: the weight met, the equity, and the gain in later play."""
    straights = sum(
        ((low <= LOW_RANK) & (low + 5 > HIGH_RANK)).astype(int) for low in range(1, 11)
    ) + ((HIGH_RANK == 14) & (LOW_RANK <= 5))
    adjacent = (HIGH_RANK - LOW_RANK == 1) * (straights == 4)
    flops_well = (
        REALISATION.suited * IS_SUITED
        + REALISATION.suited_picture * IS_SUITED * (HIGH_RANK >= 12)
        + REALISATION.suited_ace * IS_SUITED * (HIGH_RANK == 14)
        + REALISATION.connected * np.sqrt(straights / 4) * ~IS_PAIR
        + (REALISATION.adjacent + REALISATION.suited_adjacent * IS_SUITED) * adjacent
        + REALISATION.two_pictures * (LOW_RANK >= 10) * ~IS_PAIR
        + (REALISATION.pair + REALISATION.small_pair * (8 - HIGH_RANK) / 6) * IS_PAIR
    )
    lead = class_equities() - 0.5
    later = (
        REALISATION.edge * lead
        + REALISATION.domination * lead**3
        + flops_well[:, None]
        - flops_well
    )
    met = class_matchups() / _OTHER_HANDS
    return np.hstack([met.T, (met * class_equities()).T, (met * later).T]).astype(np.float32)


def intrusion(bet: Floats | float) -> Floats:
    """How much each player still to act threatens a bet of so many big blinds."""
    return np.asarray(np.clip(_INTRUDES_FOR / np.maximum(bet, 1), _PREMIUMS, REALISATION.squeeze))


def later_play(behind: Floats | float, pot: Floats | float) -> Floats | float:
    """How much play after the flop matters: 0 all in, towards 1 with deep stacks."""
    return behind / (behind + _HALF_DEEP * pot)


def utility(chips: Floats | float, stack: float, bubble_factor: float) -> Floats | float:
    """The worth of a gain or loss, bent so that losing the stack hurts by the bubble factor."""
    aversion = log(bubble_factor) / stack
    if abs(aversion) < 1e-6:
        return chips
    return -np.expm1(-aversion * chips) / aversion
