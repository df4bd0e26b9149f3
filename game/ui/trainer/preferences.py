"""How the player likes to train."""

from dataclasses import dataclass
from typing import ClassVar

from game.play.bot import Cast
from game.ui.shell.remembered import Remembered
from game.ui.trainer import words


@dataclass(frozen=True)
class Preferences(Remembered):
    KEY = "trainer"
    ALLOWED: ClassVar = {"going_on": words.GOING_ON}

    opponent: str | None = None
    """In the ready-made spots. With none, the solver plays."""
    going_on: str = "wait"
    """What happens by itself after a decision that is no fault."""


def opponents(cast: Cast) -> dict[str | None, str]:
    named: dict[str | None, str] = {None: words.SOLVER}
    for character in cast.characters():
        named[character.name] = words.CHARACTER.format(name=character.name, level=character.level)
    return named
