"""The one policy: from a public situation to a plan for all 1,326 hands."""

import numpy as np

from bots.mind import Mind
from bots.opening import opening_plan
from bots.plans import Thought, blend, plan_of
from bots.postflop import solving
from bots.postflop.betting import bets
from bots.postflop.calling import calls
from bots.postflop.sizing import totals
from bots.postflop.spot import Spot, assess
from bots.shares import unit
from game.odds.combos import HANDS, Floats
from game.rules.actions import Action, Street
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.tracker import Beliefs


def policy(view: SeatView, mind: Mind, beliefs: Beliefs, taken: Action | None = None) -> Thought:
    """`taken` is an action already seen, whose size the plan must have a place for."""
    if view.street is Street.PREFLOP:
        return Thought(opening_plan(view, mind, beliefs))
    spot = assess(view, mind, beliefs.ranges)
    trust = solving.trust(spot)
    if trust == 1:
        plan = solving.solved_plan(spot, beliefs)
    else:
        plan = _judged_plan(spot, taken)
        if trust:
            plan = blend(plan, solving.solved_plan(spot, beliefs), trust)
    return Thought(plan, spot.ahead, spot.equity)


def _judged_plan(spot: Spot, taken: Action | None) -> Plan:
    amounts = totals(spot)
    if taken and taken.amount:
        amounts = sorted({*amounts, taken.amount})
    by_size = bets(spot, amounts) if amounts else np.zeros((0, HANDS), dtype=np.float32)
    raises = by_size.sum(axis=0)
    rest = unit(1 - raises)
    columns: dict[Action, Floats] = {Action.call(): rest}
    if spot.view.to_call:
        calling = rest * calls(spot, raises)
        columns = {Action.fold(): rest - calling, Action.call(): calling}
    return plan_of(columns | dict(zip(map(Action.raise_to, amounts), by_size, strict=True)))
