"""The player's preferences."""

from dataclasses import dataclass
from typing import ClassVar

from game.ui.shell.remembered import Remembered

DECKS = {"four": "Four colours", "two": "Two colours"}
BACKS = {"red": "Red", "blue": "Blue"}
FELTS = {"green": "Green", "blue": "Blue", "red": "Red", "slate": "Slate"}
SPEEDS = {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
DEFAULT_NAME = "You"
LONGEST_NAME = 24
FULL_VOLUME = 100

_PACES = {"relaxed": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}


@dataclass(frozen=True)
class Settings(Remembered):
    KEY = "settings"
    ALLOWED: ClassVar = {
        "deck": DECKS,
        "back": BACKS,
        "felt": FELTS,
        "speed": SPEEDS,
        "volume": range(FULL_VOLUME + 1),
    }

    name: str = DEFAULT_NAME
    deck: str = "four"
    back: str = "red"
    felt: str = "green"
    speed: str = "normal"
    volume: int = 60
    motion: bool = True
    muck: bool = True
    in_big_blinds: bool = False
    seat_figures: bool = False
    coach: bool = False
    full_screen: bool = False
    guided: bool = False  # The guided first hand has been played.

    @property
    def pace(self) -> float:
        """What the length of every pause and animation is multiplied by."""
        return _PACES[self.speed]
