"""All that a bot brings to a decision, besides what is on the table."""

from typing import NamedTuple

from bots.learning.habits import SHOWS_BLUFFS, Habit
from bots.learning.image import Sketch
from bots.learning.read import Read
from bots.shares import clamp
from bots.traits import Traits
from game.play.bot import Mood

_TEMPERAMENT = 0.6
"""How much of a reluctance to raise before the flop is taken for a reluctance to bluff."""


class Mind(NamedTuple):
    traits: Traits
    reads: tuple[Read | Sketch, ...] = ()
    """By seat. Empty for a bot that does not learn."""

    @classmethod
    def in_mood(cls, traits: Traits, mood: Mood | None, seats: int) -> "Mind":
        if mood is None:
            return cls(traits)
        reads = (Sketch.of(mood.image if seat == mood.seat else ()) for seat in range(seats))
        return cls(traits.tilted(mood.tilt), tuple(reads) if mood.image else ())

    def lean(self, seat: int, habit: Habit) -> float:
        """The log odds by which it believes a seat to show a habit more than is sound."""
        return self.traits.learning * self.reads[seat].lean(habit) if self.reads else 0.0

    def bluffs(self, seat: int) -> float:
        """The same for bluffing. Showdowns are rare, so temperament is evidence too."""
        timidity = clamp(self.lean(seat, ("raises early",)) + 0.5, -3, 0)  # Not translated
        return self.lean(seat, SHOWS_BLUFFS) + _TEMPERAMENT * timidity
