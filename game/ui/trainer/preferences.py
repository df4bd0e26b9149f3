"""How the player likes to train."""

from dataclasses import dataclass
from typing import ClassVar

from game.ui.shared.setup.opponents import Opponents, rank_of
from game.ui.shared.words import dotted
from game.ui.shell.remembered import Remembered
from game.ui.shell.services import Services
from game.ui.trainer import words


@dataclass(frozen=True)
class Preferences(Remembered):
    KEY = "trainer"
    ALLOWED: ClassVar = {"going_on": words.GOING_ON}

    opponent: str | None = None
    """In the ready-made spots. With none, the solver plays."""
    going_on: str = "wait"
    """What happens by itself after a decision that is no fault."""


def opponents(services: Services) -> dict[str | None, str]:
    named: dict[str | None, str] = {None: words.SOLVER}
    for character in (*services.cast.characters(), *Opponents(services).made):
        named.setdefault(character.name, dotted(character.name, rank_of(character)))
    return named
