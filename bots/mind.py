"""All that a bot brings to a decision, besides what is on the table."""

from typing import NamedTuple

from bots.learning.habits import Habit
from bots.learning.read import Read
from bots.traits import Traits


class Mind(NamedTuple):
    traits: Traits
    reads: tuple[Read, ...] = ()
    """By seat. Empty for a bot that does not learn."""

    def lean(self, seat: int, habit: Habit) -> float:
        """The log odds by which it believes a seat to show a habit more than is sound."""
        return self.traits.learning * self.reads[seat].lean(habit) if self.reads else 0.0
