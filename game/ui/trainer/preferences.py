"""How the player likes to train."""

from dataclasses import dataclass
from typing import ClassVar

from game.language import marked, tr
from game.rules.rake import NO_RAKE, Rake
from game.ui.shared.setup.opponents import Opponents, rank_of
from game.ui.shared.spelling import dotted
from game.ui.shell.remembered import Remembered
from game.ui.shell.services import Services
from game.ui.trainer.spelling import RAKES

GOING_ON = {
    "wait": marked("Wait"),
    "play": marked("Play the hand on"),
    "next": marked("Deal the next spot"),
}


@dataclass(frozen=True)
class Preferences(Remembered):
    KEY = "trainer"
    ALLOWED: ClassVar = {"going_on": GOING_ON}

    opponent: str | None = None
    """In the ready-made spots. With none, the solver plays."""
    going_on: str = "wait"
    """What happens by itself after a decision that is no fault."""
    rake_rate: float = 0.0
    rake_cap: int = 0

    @property
    def rake(self) -> Rake:
        """In the ready-made spots."""
        known = (rake for rake in RAKES if (rake.rate, rake.cap) == (self.rake_rate, self.rake_cap))
        return next(known, NO_RAKE)


def opponents(services: Services) -> dict[str | None, str]:
    named: dict[str | None, str] = {None: tr("The solver")}
    for character in (*services.cast.characters(), *Opponents(services).extras):
        named.setdefault(character.name, dotted(character.name, rank_of(character)))
    return named
