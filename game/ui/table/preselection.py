"""An action chosen before one's turn."""

from dataclasses import dataclass

from game.rules.actions import Action


@dataclass(frozen=True, slots=True)
class Preselection:
    price: int | None = None
    """What the player agreed to call: 0 to check. None checks if that is free, and else folds."""

    def answer(self, to_call: int) -> Action | None:
        """None if the price is no longer the one agreed to."""
        if self.price is None:
            return Action.check_or_fold(to_call)
        return Action.call() if to_call == self.price else None


CHECK_OR_FOLD = Preselection()
