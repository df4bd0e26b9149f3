"""Turns scores into how often each class of hand makes each choice."""

from typing import NamedTuple

import numpy as np

from game.odds.combos import CLASS_SIZES, Floats
from game.strategy.preflop.charts import CALL, FOLD, RAISE, SHARPNESS, SHOVE
from game.strategy.preflop.scores import Scored
from game.strategy.preflop.situation import Situation

IMPOSSIBLE = -9.0


class Mix(NamedTuple):
    """Three decisions in a row, each a chance for every class."""

    plays: Floats
    raises: Floats
    """Given that the hand is played."""
    shoves: Floats
    """Given that it raises."""
    margin: Floats
    """What playing gains over folding, in pots."""
    scores: Floats
    """By choice and class; IMPOSSIBLE for a choice that is never made here."""

    def by_choice(self) -> Floats:
        plays, raising = self.plays, self.plays * self.raises
        shoving = raising * self.shoves
        return np.array([1 - plays, plays - raising, raising - shoving, shoving])


def sound_mix(scored: Scored, situation: Situation) -> Mix:
    scores = np.maximum(scored.scores, IMPOSSIBLE)
    if situation.free and situation.villain is None:
        # With no blinds, a hand that is not worth a bet checks.
        scores[CALL] = np.maximum(scores[FOLD], scores[CALL])
    if situation.free:
        scores[FOLD] = IMPOSSIBLE
    best_raise = scores[RAISE:].max(axis=0)
    margin = np.maximum(best_raise, scores[CALL]) - scores[FOLD]
    plays, raises = preference(margin), preference(best_raise - scores[CALL])
    if scored.least_defence:
        plays = _defend(plays, margin, scored)
    return Mix(plays, raises, preference(scores[SHOVE] - scores[RAISE]), margin, scores)


def preference(margin: Floats) -> Floats:
    """The chance of the first of two choices, with the faint tails cut off."""
    return np.asarray(0.5 + 0.52 * np.tanh(SHARPNESS / 2 * margin)).clip(0, 1)


def _defend(plays: Floats, margin: Floats, scored: Scored) -> Floats:
    """Add the best of the folded hands until enough of the range goes on."""
    held = scored.own_range * CLASS_SIZES
    missing = scored.least_defence * held.sum() - held @ plays
    if missing <= 0:
        return plays
    best_first = np.argsort(-margin, kind="stable")
    folded = (held * (1 - plays))[best_first]
    added = np.clip((missing - folded.cumsum() + folded) / (folded + 1e-9), 0, 1)
    defended = plays.copy()
    defended[best_first] += added * (1 - plays[best_first])
    return defended
