"""What the sound preflop player wins heads-up from one who bets the same way with any two cards.

Every line and every pair of hands is summed exactly. A pot that sees a flop is split by equity.
"""

import numpy as np

from bots.preflop import preflop_plan
from game.odds.combos import CLASS_SIZES, by_class
from game.odds.preflop import class_equity_against
from game.rules.actions import Action, Street
from game.rules.view import view_of
from tests.rules.positions import deal


def raise_pots(pots):
    def act(view):
        if not view.can_raise:
            return Action.call()
        total = view.round.price + round(pots * (view.pot + view.to_call))
        return Action.raise_to(min(max(total, view.min_raise_to), view.max_raise_to))

    return act


def once(strategy):
    """Makes one raise, and gives up to any answer but a call."""

    def act(view):
        raised = any(acted.seat == view.seat for acted in view.history)
        return Action.fold() if raised else strategy(view)

    return act


ATTACKS = {
    "minimum raises": raise_pots(0),
    "pot raises": raise_pots(1),
    "raises of 3 pots": raise_pots(3),
    "raises of 10 pots": raise_pots(10),
    "all in": raise_pots(1000),
}
ATTACKS |= {f"{name}, once": once(attack) for name, attack in ATTACKS.items() if name != "all in"}


def winnings(attack, big_blinds, planner=preflop_plan):
    """Big blinds per 100 hands, over both seats."""
    hand = deal([10 * big_blinds] * 2)
    chips = sum(_value(hand, seat, attack, planner) for seat in (0, 1)) / 2
    return float(np.average(chips, weights=CLASS_SIZES)) * 10


def _value(hand, seat, attack, planner):
    if hand.finished and not hand.went_to_showdown:
        return np.full(169, hand.net(seat))
    if hand.street is not Street.PREFLOP:
        return (2 * class_equity_against(np.ones(169)) - 1) * hand.paid[seat]
    view = view_of(hand, hand.actor)
    if hand.actor != seat:
        return _value(hand.apply(attack(view)).hand, seat, attack, planner)
    plan = planner(view)
    return sum(
        by_class(chances) * _value(hand.apply(action).hand, seat, attack, planner)
        for action, chances in zip(plan.actions, plan.chances.T, strict=True)
    )
