"""The question before quitting would lose what could not be saved."""

from collections.abc import Callable

from game.language import tr
from game.ui.kit.widgets import Choice, Dialog


def unsaved_dialog(why: str, try_again: Callable[[], object], quit: Callable[[], object]) -> Dialog:
    message = tr(
        "Your latest hands and changes could not be saved: {why}. They are kept for as long as "
        "the game stays open, so you can put that right and try again.",
        why=why,
    )
    choices = [
        Choice(tr("Quit and lose them"), quit, "danger"),
        Choice(tr("Stay")),
        Choice(tr("Try again"), try_again, "primary"),
    ]
    return Dialog(tr("Not everything is saved"), message, choices)
