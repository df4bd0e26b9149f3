"""Why one hand of a file cannot be used."""

from game.errors import FifthStreetError

_LONGEST_QUOTE = 80


class HistoryError(FifthStreetError):
    """A fault in one hand. `line` is the line of the file, or 0 for the hand as a whole."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def quoted(value: object) -> str:
    """Part of a file, made short and safe to print in a message."""
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def printable(name: str) -> str:
    """A name as it is, unless it could upset a terminal."""
    return name if name.isprintable() else quoted(name)


def other_game(name: str) -> HistoryError:
    return HistoryError(f"the game is {name}, and only Texas hold'em can be replayed")
