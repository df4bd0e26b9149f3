"""A player who adapts solves the river over the ranges as she has read them."""

from bots.mind import Mind
from bots.postflop.exploits import leans_to_folding
from bots.shares import clamp
from game.rules.actions import RIVER
from game.rules.view import SeatView
from game.strategy.moments import past
from game.strategy.plan import Plan
from game.strategy.resolving import resolved_street
from game.strategy.tracker import Beliefs

_NEARLY_SOUND, _FAR_FROM_SOUND = 0.35, 0.7
"""Leans. An equilibrium loses to nobody, but neither does it punish a known mistake."""


def trust(view: SeatView, mind: Mind) -> float:
    """From 0 to 1: how far to follow a solution here."""
    if not mind.traits.solves_river or view.street is not RIVER:
        return 0.0
    players = {*view.round.live, *(acted.seat for acted in view.history if acted.street is RIVER)}
    if len(players) > 2:
        return 0.0
    (rival,) = players - {view.seat}
    if view.to_call:
        oddness = abs(mind.lean(rival, ("bets", RIVER)) + mind.bluffs(rival)) / 2
    else:
        oddness = sum(map(abs, leans_to_folding(view, mind, ("small", "big")))) / 2
    return clamp((_FAR_FROM_SOUND - oddness) / (_FAR_FROM_SOUND - _NEARLY_SOUND))


def solved_plan(view: SeatView, beliefs: Beliefs) -> Plan:
    steps = [(moment, acted) for moment, acted in past(view) if acted.street is view.street]
    return resolved_street(view, steps, beliefs.at_start_of(view.street)).plan
