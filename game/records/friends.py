"""Hands from a friend's file. Their hero is the friend, so they never count as the player's."""

from dataclasses import replace

from game.records.record import HandRecord

FRIEND = "friend"
"""The key of the friend's name in a record's extras."""
_RENAMED = "was_hero"
_EVERY_OWNER = "Hero"  # Not translated
"""What some rooms call the owner of every file."""


def friend_of(record: HandRecord) -> str:
    """Empty for a hand from one of the player's own files."""
    return str(record.extras.get(FRIEND, ""))


def from_friend(record: HandRecord, friend: str) -> HandRecord:
    """As a hand of this friend's or, with no name, of the player's own again."""
    names, hero = list(record.setup.names), record.hero
    extras = {key: value for key, value in record.extras.items() if key not in (FRIEND, _RENAMED)}
    if friend:
        extras[FRIEND] = friend
    if hero is not None and (names[hero] == _EVERY_OWNER or _RENAMED in record.extras):
        names[hero] = friend or _EVERY_OWNER
        if friend:
            extras[_RENAMED] = 1
    return replace(record, setup=replace(record.setup, names=tuple(names)), extras=extras)
