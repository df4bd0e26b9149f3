"""A read in a few round numbers, which can be stored with a hand and given to the coach."""

from dataclasses import dataclass, field
from functools import lru_cache

from bots.learning.habits import Habit
from bots.learning.read import Read
from game.play.bot import Image

_STEP = 0.2
_WORTH_A_NOTE = 0.3
"""In log odds: how far a habit must stand out from the more general one."""


@dataclass(frozen=True, slots=True)
class Sketch:
    """Stands in for the read that the image was taken from."""

    image: Image
    _leans: dict[str, float] = field(compare=False)

    @classmethod
    def of(cls, image: Image) -> "Sketch":
        return cls(image, dict(image))

    def lean(self, habit: Habit) -> float:
        return _noted(self._leans, habit)


def image_of(read: Read) -> Image:
    leans: dict[str, float] = {}
    for habit in sorted(read.counts):  # The general comes before the particular.
        if abs(read.lean(habit) - _noted(leans, habit)) > _WORTH_A_NOTE:
            leans[_names(habit)[0]] = round(_STEP * round(read.lean(habit) / _STEP), 1)
    return tuple(leans.items())


def _noted(leans: dict[str, float], habit: Habit) -> float:
    return next((leans[name] for name in _names(habit) if name in leans), 0.0)


@lru_cache(maxsize=512)
def _names(habit: Habit) -> tuple[str, ...]:
    """Its own, then those of its generalisations."""
    return tuple("/".join(habit[:detail]) for detail in range(len(habit), 0, -1))
