"""A chart's scores, corrected for how the real situation differs from the one that was solved.

The same model values a call in both. The difference covers another price, other ranges, more
opponents, another position and other prize pressure.
"""

from collections.abc import Mapping
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_SIZES, CLASSES, Floats
from game.strategy.preflop import charts, model
from game.strategy.preflop.charts import CALL, RAISE, SHOVE, Entry, Terms, Turn
from game.strategy.preflop.situation import Situation

_FACING_AN_OPEN = Turn(False, 1, False)
_FACING_A_LIMPERS_RAISE = Turn(True, 2, False)
_TRAP_HANDS, TRAP_CHANCE, _TRAP_DEFENCE = 0.025, 0.7, 0.6
_DEAD_MONEY_WON = 0.2  # of a small difference from the chart's, as the raise grows with the pot
_TYPICAL_RANGES = (0.5, 0.2, 0.08, 0.04)  # of a player who has put in none, one or more raises
_MOST_POTS_AT_RISK = 6
# In pots, and judged: a seat plays about as many hands behind one limper as it would open.
_UNSEEN_COST, _LIMPER_COST = 0.11, 0.04
_USUAL_RAISE = 1.0
_OVERSIZED, _OFF_THE_CHART = 1.15, 1.6  # times the chart's raise
_WHEEL_ACES = np.flatnonzero(model.IS_SUITED & (model.HIGH_RANK == 14) & (model.LOW_RANK <= 5))
_NOW_AND_THEN = 0.003  # a score this far below the best is chosen about three times in ten
_BLUFF_LOSS = 0.5  # the share of a raise that any two cards lose when it is answered


class Scored(NamedTuple):
    scores: Floats
    """By choice and class, in pots."""
    own_range: Floats
    raise_size: float
    least_defence: float
    """The share of the range that must go on, or any two cards would gain by raising."""
    off_chart: bool = False
    """Whether the last raise is one that no sound player makes."""


def score(situation: Situation, ranges: Mapping[int, Floats]) -> Scored:
    """`ranges` has 169 weights for each opponent who is known to differ from a sound player."""
    entry = charts.entry(situation.game, situation.turn, situation.pair) or _all_in_entry(situation)
    scores, (own_range, usual) = entry.scores.copy(), entry.ranges
    raise_size = entry.raise_size or _USUAL_RAISE
    if situation.villain is None:
        dead_money = situation.terms.pot - situation.terms.bet - (entry.terms.pot - entry.terms.bet)
        # A pot far smaller than the chart's costs more, because the smallest bet cannot shrink.
        gain = _DEAD_MONEY_WON * dead_money - min(dead_money, 0) ** 2 / 3
        scores[CALL:] += gain / (entry.terms.pot + 1)
        scores[RAISE] += model.CORRECTIONS.opening
        return Scored(scores, own_range, raise_size, 0)

    size = _size_against_usual(situation, entry)
    actual = ranges.get(situation.villain)
    if actual is None:
        actual = _likely_range(situation, entry, size)
    was, usual_equity = _call_value(situation._replace(terms=entry.terms, bystanders=()), usual, {})
    now, equity = _call_value(situation, actual, ranges)
    scores[CALL:] += now - was
    # A weaker range may not fold more, so only favourites raise it more. A stronger one
    # punishes the raises of underdogs, the more so the larger they are.
    scores[RAISE:] += np.maximum(equity - np.maximum(usual_equity, 0.5), 0)
    worse = np.minimum(equity - np.minimum(usual_equity, 0.5), 0)
    scores[RAISE] += worse
    scores[SHOVE] += worse * min(situation.terms.stack / situation.terms.pot, _MOST_POTS_AT_RISK)
    alone = not situation.bystanders and not situation.terms.behind
    if alone and situation.turn == _FACING_AN_OPEN and size <= _OFF_THE_CHART:
        depth = model.later_play(situation.terms.stack, situation.terms.pot) ** 2
        scores[CALL] += model.CORRECTIONS.closing_call * depth
        scores[RAISE] += model.CORRECTIONS.closing_raise * depth
    if situation.turn.raises:
        _bluff_with_wheel_aces(scores, model.CORRECTIONS.wheel_ace * situation.turn.raises)
    if not situation.turn.raises:
        # The charts count the blinds as dead money, but after limps they come along cheaply.
        limpers = 1 + len(situation.bystanders)
        scores[CALL:] -= _UNSEEN_COST * situation.terms.behind**0.5 / limpers
        scores[RAISE:] -= _LIMPER_COST * (limpers - 1)
    guarded = alone and situation.turn.raises > 0 and situation.villain not in ranges
    defence = _least_defence(situation) if guarded else 0
    off_chart = size > _OFF_THE_CHART or _smells_of_a_trap(situation)
    return Scored(scores, own_range, raise_size, defence, off_chart)


def _bluff_with_wheel_aces(scores: Floats, bonus: float) -> None:
    """The bonus can make a raise part of the mix, but never the main choice."""
    aces = scores[:, _WHEEL_ACES]
    lifted = np.minimum(aces[RAISE] + bonus, aces.max(axis=0) - _NOW_AND_THEN)
    scores[RAISE, _WHEEL_ACES] = np.maximum(aces[RAISE], lifted)


def _all_in_entry(situation: Situation) -> Entry:
    """The latest all-in that the chart has, for betting that went on past its end."""
    for raises in range(situation.turn.raises, 0, -1):
        turn = situation.turn._replace(raises=raises, facing_all_in=True)
        if entry := charts.entry(situation.game, turn, situation.pair):
            return entry
    raise AssertionError(f"every chart has an all-in before {situation.turn}")


def _size_against_usual(situation: Situation, entry: Entry) -> float:
    """The last raise over the chart's, both measured against the pot before them."""

    def in_pots(terms: Terms) -> float:
        return (terms.price - terms.bet) / max(terms.pot - terms.price + terms.bet, 1e-3)

    if not situation.turn.raises:
        return 1.0
    return min(
        in_pots(situation.terms) / in_pots(entry.terms), situation.terms.price / entry.terms.price
    )


def _likely_range(situation: Situation, entry: Entry, size: float) -> Floats:
    """The villain's range. The larger a raise, the more it looks like that of an all-in."""
    usual: Floats = entry.ranges[1]
    if _smells_of_a_trap(situation):
        return _blend(usual, model.top_share(model.strength(), _TRAP_HANDS), TRAP_CHANCE)
    if size <= _OVERSIZED or entry.terms.price >= entry.terms.stack or situation.game.fixed_limit:
        return usual
    toward_all_in = min(log(size) / log(entry.terms.stack / entry.terms.price), 1) ** 2
    return _blend(usual, _all_in_entry(situation).ranges[1], toward_all_in)


def _smells_of_a_trap(situation: Situation) -> bool:
    """Whether the villain limped where no sound player would, and has now raised."""
    return (
        situation.turn == _FACING_A_LIMPERS_RAISE and situation.pair[0] > charts.SMALL_BLIND_OPENER
    )


def _blend(first: Floats, second: Floats, share: float) -> Floats:
    """The range that is the second with this chance, and otherwise the first."""
    return np.asarray(
        (1 - share) * first / (first @ CLASS_SIZES) + share * second / (second @ CLASS_SIZES)
    )


def _call_value(
    situation: Situation, villain: Floats, ranges: Mapping[int, Floats]
) -> tuple[Floats, Floats]:
    """What a call gains over a fold, in pots, and the equity against the villain."""
    terms, constants = situation.terms, model.REALISATION
    equity, later = _against(villain)
    # A raise that commits the stacks is answered as the all-in that it will become.
    price = terms.stack if situation.turn.facing_all_in else terms.price
    winnings = terms.pot - terms.bet + price - terms.price
    pot = winnings + price
    odds_against, crowd = 1 / equity - 1, 1.0
    for other in situation.bystanders:
        known = ranges.get(other.seat)
        versus = _typical(other.raises_met) if known is None else _against(known)[0]
        odds_against += other.stays * (1 / versus - 1)
        winnings += other.stays * other.owes
        crowd += other.stays

    behind = model.FIXED_LIMIT_REACH if situation.game.fixed_limit else terms.stack - price
    edge = (later + constants.position * terms.in_position) * 2 / (1 + crowd)
    share = 1 / (1 + odds_against) + model.later_play(behind, winnings + price) * edge
    win, loss, fold = (
        model.utility(chips, terms.stack, terms.pressure)
        for chips in (winnings, -price, -terms.bet)
    )
    rate = constants.cold_raise if situation.turn.facing_all_in else constants.squeeze
    crowding = rate * terms.behind * loss * model.premium_risk()
    return (share * (win - loss) + loss - fold + crowding) / pot, equity


def _against(weights: Floats) -> tuple[Floats, Floats]:
    """Each class's equity against a range, and what later play adds to it."""
    weights = (weights / (weights.max() + 1e-30) + 1e-6).astype(np.float32)
    met, equity, later = (weights @ model.payoff_tables()).reshape(3, CLASSES)
    return equity / met, later / met


@cache
def _typical(raises_met: int) -> Floats:
    share = _TYPICAL_RANGES[min(raises_met, len(_TYPICAL_RANGES) - 1)]
    # Most of the very best hands would have raised again.
    weights = model.top_share(model.strength(), share, 0.5)
    return _against(weights - 0.6 * model.top_share(model.strength(), share / 5, 0.5))[0]


def _least_defence(situation: Situation) -> float:
    terms = situation.terms
    if terms.pressure > 1:
        return 0
    risk = terms.price - situation.villain_bet
    reward = terms.pot - (terms.price - situation.villain_bet)
    # A short all-in risks little, so the price alone decides.
    if situation.turn.facing_all_in and risk <= reward:
        return 0
    may_fold = _BLUFF_LOSS * risk / (reward + _BLUFF_LOSS * risk)
    share = float(1 - may_fold ** (1 / situation.defenders))
    return share * _TRAP_DEFENCE if _smells_of_a_trap(situation) else share
