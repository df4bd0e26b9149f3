"""What one player believes everyone holds, part of the way through a hand."""

from collections.abc import Mapping
from dataclasses import dataclass

from bots.plans import Ranges
from game.odds.combos import Floats
from game.rules.actions import Street
from game.rules.view import SeatView


@dataclass(frozen=True, slots=True, eq=False)
class Beliefs:
    ranges: Ranges
    """Before the flop, only of unusual opponents. After it, of everyone or of nobody."""
    earlier: Mapping[Street, Ranges]
    """The ranges at the start of each street that has seen an action."""

    def at_start_of(self, street: Street) -> Ranges:
        return self.earlier.get(street, self.ranges)

    def narrowed(self, view: SeatView, chances: Floats) -> "Beliefs":
        """After the player in `view` has done what each hand does with these chances."""
        weights = self.ranges[view.seat] * chances
        ranges = {**self.ranges, view.seat: weights / weights.max()}
        return Beliefs(ranges, {view.street: self.ranges, **self.earlier})
