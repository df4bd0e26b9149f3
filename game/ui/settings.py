"""The player's preferences."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Self

DECKS = {"four": "Four colours", "two": "Two colours"}
BACKS = {"red": "Red", "blue": "Blue"}
FELTS = {"green": "Green", "blue": "Blue", "red": "Red", "slate": "Slate"}
SPEEDS = {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
DEFAULT_NAME = "You"
LONGEST_NAME = 24

_PACES = {"relaxed": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
_CHOICES = {"deck": DECKS, "back": BACKS, "felt": FELTS, "speed": SPEEDS}


@dataclass(frozen=True)
class Settings:
    """The field names are the stored format."""

    name: str = DEFAULT_NAME
    deck: str = "four"
    back: str = "red"
    felt: str = "green"
    speed: str = "normal"
    volume: float = 0.6
    motion: bool = True
    muck: bool = True
    in_big_blinds: bool = False
    seat_figures: bool = False
    coach: bool = False
    guided: bool = False  # The guided first hand has been played.

    @property
    def pace(self) -> float:
        """What the length of every pause and animation is multiplied by."""
        return _PACES[self.speed]

    @classmethod
    def read(cls, stored: object) -> Self:
        """Takes each stored value that makes sense, and the default for the rest."""
        given = stored if isinstance(stored, Mapping) else {}
        return cls(
            **{
                field.name: given[field.name]
                for field in fields(cls)
                if type(given.get(field.name)) is type(field.default)
                and _allowed(field.name, given[field.name])
            }
        )


def _allowed(name: str, value: object) -> bool:
    if name in _CHOICES:
        return value in _CHOICES[name]
    if isinstance(value, str):
        return 0 < len(value.strip()) <= LONGEST_NAME
    return not isinstance(value, float) or 0 <= value <= 1
