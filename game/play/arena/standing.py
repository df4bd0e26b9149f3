"""How one entrant, or one team, has done."""

from typing import NamedTuple

from game.play.tracker import Tally, per_100_margin

KEPT_FAULTS = 3


class Standing(NamedTuple):
    """Standings add up. Results count each all-in at its equity."""

    tally: Tally = Tally()
    deals: int = 0
    deal_squares: float = 0.0
    """The sum of the squares of each deal's result, over all its rotations."""
    faults: int = 0
    first_faults: tuple[str, ...] = ()
    """The first few that differ."""

    def __add__(self, other: "Standing") -> "Standing":  # type: ignore[override]
        return Standing(
            self.tally + other.tally,
            self.deals + other.deals,
            self.deal_squares + other.deal_squares,
            self.faults + other.faults,
            tuple(dict.fromkeys(self.first_faults + other.first_faults))[:KEPT_FAULTS],
        )

    @property
    def bb_per_100(self) -> float:
        return self.tally.adjusted_per_100

    @property
    def ci95(self) -> float | None:
        """Half the interval's width, over deals. A single deal has only its hands to go by."""
        margin = per_100_margin(self.deals, self.tally.adjusted_bb, self.deal_squares)
        if margin is None:
            return self.tally.adjusted_ci95
        return margin * self.deals / self.tally.hands
