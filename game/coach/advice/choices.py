"""The choices that the coach weighs."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.coach.advice.reasons import Reason
from game.rules.actions import Action, Kind
from game.rules.betting import Round

_REGULARLY = 0.2
"""A choice taken this often with a hand is part of sound play."""
TOO_CLOSE = 0.005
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


def best_of(choices: Sequence[Choice], pot: int) -> Choice:
    """The most valuable choice, or the one taken most often among those too close to tell apart."""
    least = max(choice.value for choice in choices) - TOO_CLOSE * pot
    close = [choice for choice in choices if choice.value >= least]
    return max(close, key=lambda c: (c.frequency, c.value, c.move.kind is not Kind.FOLD))
