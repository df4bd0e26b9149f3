"""What makes two records the same hand. Ids are stored, so this must never change."""

from hashlib import blake2b

from game.records.codec import dumps, write_cards
from game.records.record import HandRecord
from game.rules.deck import deal


def hand_id(record: HandRecord) -> int:
    """A hand against bots goes by its game and number, and any other by what happened in it."""
    facts: list[object] = [record.number]
    if record.game_key and record.number and not record.real:
        facts.append(record.game_key)
    else:
        # Seats go in dealing order and amounts in the file's unit, as formats differ on both.
        setup, scale = record.setup, record.scale
        holes, board = deal(setup, record.deck)
        facts += [
            [(setup.names[s], setup.stacks[s] / scale, write_cards(holes[s])) for s in setup.order],
            [(action.kind, action.amount / scale) for action in record.actions],
            write_cards(board),
        ]
    return int.from_bytes(blake2b(dumps(facts).encode(), digest_size=8).digest(), signed=True)
