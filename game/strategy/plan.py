"""What a player does with each of the 1,326 hands in one public situation."""

from dataclasses import dataclass

import numpy as np

from game.odds.combos import Floats
from game.rules.actions import Action, Kind


@dataclass(frozen=True, slots=True)
class Plan:
    actions: tuple[Action, ...]
    chances: Floats
    """1,326 rows, a column for each action. Each row adds up to 1."""

    def chance_of(self, kind: Kind) -> Floats:
        """Each hand's chance to fold, to call or to raise by any amount."""
        return self.chances @ np.array([action.kind is kind for action in self.actions], np.float32)

    def nearest(self, action: Action) -> int:
        """The place of the action that is most like this one."""
        apart = [(a.kind is not action.kind, abs(a.amount - action.amount)) for a in self.actions]
        return apart.index(min(apart))


@dataclass(frozen=True, slots=True)
class ValuedPlan(Plan):
    """A plan that also says what each action is worth, whether or not it is ever taken."""

    values: Floats
    """Shaped like `chances`: the chips won from here on, so that a fold is worth 0."""
