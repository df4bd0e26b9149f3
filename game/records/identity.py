"""What makes two records the same hand. Ids are stored, so this must never change."""

from hashlib import blake2b

from game.records.codec import dumps, write_cards
from game.records.record import HandRecord
from game.rules.deck import dealt_cards

_PARTS_A_UNIT = 10**8
"""No file's smallest chip is finer."""


def hand_id(record: HandRecord) -> int:
    """A hand against bots goes by its game and number, and any other by what happened in it."""
    facts: list[object] = [record.number]
    if record.game_key and record.number and not record.real:
        facts.append(record.game_key)
    else:
        # Seats go in dealing order and amounts in the file's unit, as formats differ on both.
        setup, parts = record.setup, _PARTS_A_UNIT // record.scale
        for seat in setup.order:
            facts += setup.names[seat], setup.stacks[seat] * parts
        facts += [action.amount * parts or action.kind for action in record.actions]
        facts.append(write_cards(dealt_cards(setup, record.deck)))
    return int.from_bytes(blake2b(dumps(facts).encode(), digest_size=8).digest(), signed=True)
