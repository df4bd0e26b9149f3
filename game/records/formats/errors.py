"""Why one hand of a file cannot be used."""

from typing import NamedTuple

from game.errors import FifthStreetError, UsageError
from game.language import tr
from game.records.record import HandRecord

MAX_NESTING = 20
_LONGEST_QUOTE = 80
_LONGEST_NAME = 200


class HistoryError(FifthStreetError):
    """A fault in one hand. `line` is the line of the file, or 0 for the hand as a whole."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class CutShortError(HistoryError):
    """A hand whose end is missing. The room may still be writing it."""

    def __init__(self, lack: str) -> None:
        super().__init__(tr("the hand is cut short: {lack}", lack=lack))


class SummaryError(UsageError):
    """A whole file that sums up a tournament. Rooms keep these beside the hands."""


class Stopped(NamedTuple):
    """A hand that is in order as far as it goes, with somebody to act."""

    record: HandRecord
    seats: tuple[int, ...]
    """The seat of each player, in the file's order."""


class StoppedError(HistoryError):
    def __init__(self, message: str, stopped: Stopped) -> None:
        super().__init__(message)
        self.stopped = stopped


def quoted(value: object) -> str:
    """Part of a file, made short and safe to print in a message."""
    try:
        text = str(value)
    except ValueError:  # Python will not spell a number of thousands of digits.
        return tr("a number of thousands of digits")
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def printable(name: str) -> str:
    """A name as it is, unless it could upset a terminal or flood it."""
    return name if name.isprintable() and len(name) <= _LONGEST_NAME else quoted(name)


def other_game(name: str) -> HistoryError:
    return HistoryError(tr("the game is {name}, and only Texas hold'em can be replayed", name=name))


def too_deep() -> HistoryError:
    return HistoryError(
        tr("the hand is nested deeper than the limit of {limit} levels", limit=MAX_NESTING)
    )
