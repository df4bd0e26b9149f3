"""The player's preferences."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any, ClassVar

from game.career.shop import for_sale
from game.language import marked_in
from game.ui.shell.remembered import Remembered

DECKS = {
    "four": marked_in("deck", "Four colours"),
    "two": marked_in("deck", "Two colours"),
    "clear": marked_in("deck", "Colour-blind"),
}
BACKS = {"red": marked_in("card backs", "Red"), "blue": marked_in("card backs", "Blue")}
FELTS = {
    "green": marked_in("felt", "Green"),
    "blue": marked_in("felt", "Blue"),
    "red": marked_in("felt", "Red"),
    "slate": marked_in("felt", "Slate"),
}
PORTRAITS = ("you", *(f"guest-{number}" for number in range(1, 7)))
SPEEDS = {
    "relaxed": marked_in("speed", "Relaxed"),
    "normal": marked_in("speed", "Normal"),
    "fast": marked_in("speed", "Fast"),
    "instant": marked_in("speed", "Instant"),
}
MULTIPLES = (2, 2.1, 2.2, 2.3, 2.4, 2.5, 2.75, 3, 3.25, 3.5, 3.75, 4, 4.5, 5, 6)
POT_SHARES = (10, 20, 25, 30, 33, 40, 50, 60, 67, 70, 75, 80, 90, 100, 125, 150, 200, 300)
"""Percent."""
TEXT_SIZES = (100, 115, 130, 150)
"""Percent."""
DEFAULT_NAME = "You"  # Not translated: hands are stored under it.
LONGEST_NAME = 24
FULL_VOLUME = 100

NEWCOMER = {"plain_coach": True, "wait": True}
"""What a new player starts with. Someone who played an earlier release keeps the defaults."""

_PACES = {"relaxed": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}


@dataclass(frozen=True)
class _EachIn:
    options: Container[Any]

    def __contains__(self, values: Any) -> bool:
        return all(value in self.options for value in values)


@dataclass(frozen=True)
class Settings(Remembered):
    KEY = "settings"
    ALLOWED: ClassVar = {
        "portrait": (*PORTRAITS, *for_sale("portrait")),
        "text_size": TEXT_SIZES,
        "deck": DECKS,
        "back": (*BACKS, *for_sale("back")),
        "felt": (*FELTS, *for_sale("felt")),
        "speed": SPEEDS,
        "volume": range(FULL_VOLUME + 1),
        "opens": _EachIn(MULTIPLES),
        "reraises": _EachIn(MULTIPLES),
        "pot_shares": _EachIn(POT_SHARES),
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
    coach: bool = False  # At the table.
    plain_coach: bool = False
    full_screen: bool = False
    guided: bool = False  # The first release's guided hand was played.
    explain: bool = True  # A poker word explains itself when it is pointed at.
    replay_coach: bool = False
    portrait: str = "you"
    wait: bool = False  # For a click, between hands.
    talk: bool = True
    tall_log: bool = False
    positions: bool = True
    top_up: bool = False
    opens: tuple[float, ...] = (2.5, 3)
    reraises: tuple[float, ...] = (2.5, 3)
    pot_shares: tuple[int, ...] = (33, 50, 75, 100)
    language: str = ""  # The system's, until one is chosen.
    text_size: int = 100

    @property
    def pace(self) -> float:
        """What the length of every pause and animation is multiplied by."""
        return _PACES[self.speed]
