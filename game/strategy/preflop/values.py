"""The charts' scores, read as values."""

from math import log

import numpy as np

from game.odds.combos import Floats
from game.strategy.preflop import model
from game.strategy.preflop.charts import BLINDS, CALL, FOLD, RAISE, TIE
from game.strategy.preflop.mixing import Mix
from game.strategy.preflop.scores import Scored
from game.strategy.preflop.situation import Situation

# These three are judged, not solved. The charts pit two players against each other, and so miss
# most of what a limp costs: it lets everybody in, and never wins the blinds unopposed.
_LIMP_COST = 0.17
_LIMP_FORGOES = 0.45  # of what a raise wins
_LIMP_RISKS = 0.75  # of what a raise loses

_CHECK_FORGOES = 0.5
"""Like `Corrections.call_forgoes` in an unraised pot, and judged: there is further to go."""


def chart_values(scored: Scored, mix: Mix, situation: Situation) -> Floats:
    """By choice and class, in the situation's units. A choice that is never made has -inf."""
    terms, scores = situation.terms, scored.scores.copy()
    if scored.least_defence:
        # An opponent who could gain with any two cards would bluff until these hands break even.
        scores[CALL:] -= min(mix.margin[mix.plays > 0].min(initial=0) + TIE, 0)
    # The first to act with no blind to pay checks where the chart would fold.
    unopened = situation.free and situation.villain is None
    best = scores[situation.free and not unopened :].max(axis=0)
    losses = np.sign(best - scores) * np.maximum(np.abs(best - scores) - TIE, 0)
    values = (losses[FOLD] - losses) * (terms.pot + terms.price - terms.bet)
    if terms.pressure > 1:
        values *= log(terms.pressure) / (terms.pressure - 1)  # so that a lost stack reads as chips
    if unopened:
        values[CALL] = np.maximum(values[CALL], 0)
    return np.asarray(values)


def slow_play(values: Floats, situation: Situation) -> Floats:
    """The value of a call or a check, given that of the raises that it passes up."""
    raised = values[RAISE:].max(axis=0)
    if np.isinf(values[CALL]).any():
        return _limp(raised, situation)
    forgone = model.CORRECTIONS.call_forgoes if situation.turn.raises else _CHECK_FORGOES
    # A bluff, which would lose by calling, has nothing to get in later.
    gap = np.where(values[CALL] < 0, 0, np.maximum(raised - values[CALL], 0))
    return np.asarray(values[CALL] + (1 - forgone) * gap)


def _limp(raised: Floats, situation: Situation) -> Floats:
    """The value of a limp where sound play has none. A cheaper one is less of an error."""
    terms = situation.terms
    dearness = min((terms.price - terms.bet) * BLINDS / terms.pot, 1)
    kept = np.where(raised > 0, 1 - _LIMP_FORGOES * dearness, _LIMP_RISKS * dearness)
    return np.asarray(kept * raised - _LIMP_COST * dearness)
