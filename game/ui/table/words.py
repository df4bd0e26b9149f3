"""Small phrases that the table's parts share."""

from game.ui.shell.settings import DEFAULT_NAME


def does(name: str, verb: str) -> str:
    """For example "Tank folds", but "You fold"."""
    return f"{name} {verb}" if name == DEFAULT_NAME else f"{name} {verb}s"


def ordinal(place: int) -> str:
    last = 0 if place % 100 in (11, 12, 13) else place % 10
    return f"{place:,}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if not number else "side pot" if pots == 2 else f"side pot {number}"
