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
    """The player's own among them. Empty for a player who does not read hands."""
    earlier: Mapping[Street, Ranges]
    """The ranges at the start of each street that has seen an action."""
    unusual: frozenset[int] = frozenset()
    """The seats whose ranges have been bent by what is known of their habits."""

    def at_start_of(self, street: Street) -> Ranges:
        return self.earlier.get(street, self.ranges)

    def narrowed(self, view: SeatView, chances: Floats, *, unusual: bool) -> "Beliefs":
        """After the player in `view` has done what each hand does with these chances."""
        weights = self.ranges[view.seat] * chances
        return Beliefs(
            {**self.ranges, view.seat: weights / weights.max()},
            {view.street: self.ranges, **self.earlier},
            self.unusual | {view.seat} if unusual else self.unusual,
        )

    def without_reads(self) -> "Beliefs":
        return Beliefs(self.ranges, self.earlier)
