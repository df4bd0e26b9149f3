"""Hands from a friend's file. Their hero is the friend, so they never count as the player's."""

from collections.abc import Iterable
from dataclasses import replace

from game.play.bot import Character
from game.records.record import HandRecord

FRIEND = "friend"
"""The key of the friend's name in a record's extras."""
_NAME_IN_FILE = "name_in_file"
_EVERY_OWNER = "Hero"  # Not translated
"""What some rooms call the owner of every file."""


def friend_of(record: HandRecord) -> str:
    """Empty for a hand from one of the player's own files."""
    return str(record.extras.get(FRIEND, ""))


def is_taken(name: str, characters: Iterable[Character]) -> bool:
    """Statistics go by name, so a friend would add up with the bot who has theirs."""
    return any(each.name.casefold() == name.casefold() for each in characters)


def from_friend(record: HandRecord, friend: str) -> HandRecord:
    """As a hand of this friend's or, with no name, of the player's own again."""
    names, extras, hero = list(record.setup.names), dict(record.extras), record.hero
    extras.pop(FRIEND, None)
    if hero is not None:
        names[hero] = extras.pop(_NAME_IN_FILE, names[hero])
        # Against bots, too, everybody starts with the same name.
        if friend and (names[hero] == _EVERY_OWNER or not record.real):
            extras[_NAME_IN_FILE], names[hero] = names[hero], friend
    if friend:
        extras[FRIEND] = friend
    return replace(record, setup=replace(record.setup, names=tuple(names)), extras=extras)
