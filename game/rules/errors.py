"""The ways in which the rules say no."""

from game.errors import FifthStreetError


class IllegalActionError(FifthStreetError):
    """An action that the rules forbid. The message names the rule."""


class UnknownCardsError(FifthStreetError):
    """A showdown that cannot be settled, because a card that matters is unknown."""


class SetupError(FifthStreetError):
    """A game that cannot be played as described. `field` names the setting at fault."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
