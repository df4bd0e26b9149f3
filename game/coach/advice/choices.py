"""The choices that the coach weighs."""

from dataclasses import dataclass

import numpy as np

from game.coach.advice.reasons import Reason
from game.odds.combos import Integers
from game.rules.actions import Action, Kind
from game.rules.betting import Round
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan

_REGULARLY = 0.2
"""A choice taken this often with a hand is part of sound play."""
_TOO_CLOSE = 0.005
"""As a share of the pot: choices that sound play mixes differ by this much in a finite solve."""


@dataclass(frozen=True, slots=True)
class Move:
    """An action as it is named at the table."""

    action: Action
    kind: Kind
    amount: int
    """The chips to call, or the total of a bet or raise."""
    all_in: bool


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    value: float
    """The chips that it wins on average, against folding now."""
    frequency: float
    """How often sound play takes it with this hand."""
    reason: Reason
    """What speaks for it."""
    objection: Reason | None = None
    """What speaks against a bet or raise."""

    @property
    def is_regular(self) -> bool:
        return self.frequency >= _REGULARLY

    @property
    def action(self) -> Action:
        return self.move.action


def move_of(now: Round, action: Action) -> Move:
    _, acted = now.apply(action)
    amount = acted.amount if acted.aggressive else acted.added
    return Move(action, acted.kind, amount, acted.all_in and acted.aggressive)


def soundest(view: SeatView, plan: ValuedPlan) -> Integers:
    """For each hand, the place of the most valuable action or, among those that are too close to
    tell apart, of the one taken most often."""
    losses = plan.values.max(axis=1, keepdims=True) - plan.values
    losses /= view.round.pot_at_stake(view.seat)
    return np.asarray(np.where(losses <= _TOO_CLOSE, plan.chances - losses, -1).argmax(axis=1))
