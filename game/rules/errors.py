"""The ways in which the rules say no."""

from game.errors import FifthStreetError
from game.language import tr


class IllegalActionError(FifthStreetError):
    """An action that the rules forbid. The message names the rule."""


class IllegalAmountError(IllegalActionError):
    """`rule` is a marked message, whose `amount` a caller may fill in with another unit."""

    def __init__(self, rule: str, chips: int = 0) -> None:
        super().__init__(tr(rule, amount=chips))
        self.rule, self.chips = rule, chips


class UnknownCardsError(FifthStreetError):
    """A showdown that cannot be settled, because a card that matters is unknown."""


class SetupError(FifthStreetError):
    """A game that cannot be played as described. `field` names the setting at fault."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
