"""Reading and combining plans: the matrices of hands by actions that the policy makes."""

from collections.abc import Mapping
from math import log

import numpy as np

from game.odds.combos import Floats
from game.rules.actions import Action
from game.strategy.plan import Plan
from game.strategy.tracker import ALL_HANDS

SURPRISE = 0.03
"""The share of any action that is taken to come from any hand, so that no range is ever empty."""
_SLIP = 1e-4
"""Keeps every hand in a range, in case its player had a reason that the plan does not know."""


def column(plan: Plan, action: Action) -> Floats:
    """Each hand's chance to take an action, or the most like it that the plan has."""
    alike = [at for at, planned in enumerate(plan.actions) if planned.kind is action.kind]
    if not alike:
        return ALL_HANDS
    if action.amount:
        alike.sort(key=lambda at: abs(log(plan.actions[at].amount / action.amount)))
    chances: Floats = plan.chances[:, alike[0]]
    return chances + _SLIP * (float(chances.max()) + _SLIP)


def plan_of(columns: Mapping[Action, Floats]) -> Plan:
    return Plan(tuple(columns), np.array(list(columns.values()), dtype=np.float32).T)


def blend(first: Plan, second: Plan, share: float) -> Plan:
    """Follow the second plan `share` of the time, and otherwise the first."""
    columns: dict[Action, Floats] = {}
    for plan, weight in ((first, 1 - share), (second, share)):
        for action, chances in zip(plan.actions, plan.chances.T, strict=True):
            columns[action] = columns.get(action, 0) + weight * chances
    return plan_of(columns)
