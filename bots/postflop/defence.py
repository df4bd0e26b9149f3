"""Calling often enough that a bet with any two cards does not pay.

Large bets are read as people make them, with few bluffs. That read alone would fold to them
nearly always, and so reward anybody who noticed.
"""

import numpy as np

from bots.mind import Mind
from bots.postflop.exploits import lean_to_betting
from bots.postflop.judgement import Judgement
from bots.postflop.network import SHARPNESS, in_a_crowd
from bots.shares import clamp
from game.rules.actions import FLOP, RIVER, TURN
from game.rules.view import SeatView

_MAY_ALSO_FOLD = {FLOP: 0.35, TURN: 0.08, RIVER: 0.08}
"""Of the hands that would just stop any bluff. The solver, too, folds more than that on a flop."""
_MOST_EQUITY_ADDED = 0.25
_HONEST = 0.5
"""A lean against betting at which a player is simply believed."""


def defended(view: SeatView, sound: Judgement, mind: Mind) -> Judgement:
    if not view.to_call or in_a_crowd(view) or view.setup.by_prizes:
        return sound
    pot = view.round.pot_at_stake(view.seat)
    bet = view.history[-1]
    risked = bet.added - (view.pot - pot)
    needed = (1 - risked / pot) * (1 - _MAY_ALSO_FOLD[view.street])
    # The best of the range calls, with as sharp an edge for a small share of it as for a large.
    wanted = SHARPNESS / 2 * (1 - (1 - sound.standing.place) / needed)
    missing = np.clip(wanted - sound.calls, 0, SHARPNESS * _MOST_EQUITY_ADDED)
    doubt = clamp(1 + lean_to_betting(view, mind) / _HONEST)
    return sound._replace(calls=sound.calls + doubt * missing)
