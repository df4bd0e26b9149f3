"""Small phrases that the table's parts share."""

from game.ui.shell.settings import DEFAULT_NAME


def does(name: str, verb: str) -> str:
    """For example "Tank folds", but "You fold"."""
    return f"{name} {verb}" if name == DEFAULT_NAME else f"{name} {verb}s"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if not number else "side pot" if pots == 2 else f"side pot {number}"
