"""What the player has written about a hand or an opponent."""

from typing import NamedTuple

from msgspec import convert

from game.records.codec import Json, checked, loads

Subject = int | str
"""A hand's id, or a player's name."""


class Note(NamedTuple):
    tags: tuple[str, ...] = ()
    text: str = ""

    def __str__(self) -> str:
        return " · ".join(filter(None, (*self.tags, self.text)))


@checked
def note_from(row: Json) -> Note:
    tags, text = row
    return convert((loads(tags), text), Note)
