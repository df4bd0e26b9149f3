"""The player's tags and notes, which travel with exported hands."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import msgspec

from game.records.identity import hand_id
from game.records.note import Note, Subject
from game.records.record import HandRecord

NOTES = "notes"
"""Their key in the extras of a record, while it is in a file."""


class Attached(msgspec.Struct, omit_defaults=True):
    hand: Note | None = None
    players: dict[str, Note] = {}


def with_notes(records: Iterable[HandRecord], notes: dict[Subject, Note]) -> Iterator[HandRecord]:
    """A note on a player goes with the first hand that they are in."""
    left = dict(notes)
    for record in records:
        players = {name: left.pop(name) for name in record.setup.names if name in left}
        own = left.pop(hand_id(record), None) if left else None
        if own or players:
            text = msgspec.json.encode(Attached(own, players)).decode()
            yield replace(record, extras={**record.extras, NOTES: text})
        else:
            yield record


def attached(text: str) -> Attached:
    return msgspec.json.decode(text, type=Attached)


def without_notes(record: HandRecord) -> tuple[HandRecord, dict[Subject, Note]]:
    """The hand as it is stored, and the notes that came with it."""
    if NOTES not in record.extras:
        return record, {}
    extras = dict(record.extras)
    came = attached(extras.pop(NOTES))
    notes: dict[Subject, Note] = {hand_id(record): came.hand} if came.hand else {}
    notes.update(came.players.items())
    return replace(record, extras=extras), notes
