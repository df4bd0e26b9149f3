"""The bots' moods as plain JSON values. One that the bots could not think with is refused."""

from collections.abc import Iterable
from typing import Any

from msgspec import convert, to_builtins

from game.play.bot import Mood

_WIDEST_LEAN = 30
"""In log odds. No bot's image of a player comes near it."""


def write_moods(moods: Iterable[Mood | None]) -> list[Any]:
    """Bots that saw the same hands have the same image, which is longer than the hand itself.
    So an image that repeats the one before it is left out."""
    rows, image = [], None
    for mood in moods:
        rows.append(to_builtins(mood[:-1] if mood and mood.image == image else mood))
        image = mood.image if mood else image
    return rows


def read_moods(rows: Iterable[Any]) -> list[Mood | None]:
    moods, image = [], None
    for row in rows:
        mood = None if row is None else convert([*row, image][: len(Mood._fields)], Mood)
        moods.append(mood)
        image = mood.image if mood else image
    return moods


def check_moods(moods: Iterable[Mood | None], seats: int) -> None:
    for tilt, seat, image in filter(None, moods):
        leans = (abs(lean) <= _WIDEST_LEAN for _, lean in image)
        if not (0 <= tilt <= 1 and 0 <= seat < seats and all(leans)):
            raise ValueError("a mood is out of range")  # Not translated
