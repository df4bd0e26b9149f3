"""What makes two records the same hand. Ids are stored, so a hand's id must never change."""

from hashlib import blake2b

from game.records.codec import dumps, write_cards
from game.records.record import POKERSTARS, HandRecord
from game.rules.deck import dealt_cards
from game.rules.hand import Hand

_PARTS_A_UNIT = 10**8
"""No file's smallest chip is finer. Amounts go in the file's unit, as formats differ on chips."""


def hand_id(record: HandRecord) -> int:
    """A hand against bots goes by its game and number, and any other by all that is known of it."""
    facts: list[object] = [record.number]
    if record.game_key and record.number and not record.real:
        return _digest([*facts, record.game_key])
    setup, parts = record.setup, _PARTS_A_UNIT // record.scale
    for seat in setup.order:
        facts += setup.names[seat], setup.stacks[seat] * parts
    facts += [action.amount * parts or action.kind for action in record.actions]
    facts.append(write_cards(dealt_cards(setup, record.deck)))
    if record.room not in ("", POKERSTARS):
        facts.append(record.room)
    return _digest(facts)


def number_key(record: HandRecord, hand: Hand) -> int | None:
    """What every player's view of a real hand shares: its room, its number and its betting.

    The betting is there because converters number each game from 1. With no room, the names
    stand in for it.
    """
    if not (record.real and record.number):
        return None
    where = record.room or [record.setup.names[seat] for seat in record.setup.order]
    return _digest([where, record.number, _betting(record, hand)])


def play_key(record: HandRecord, hand: Hand) -> int | None:
    """What a hand from no room keeps when its file ends before the names and the number."""
    if record.room or not record.real:
        return None
    setup, parts = record.setup, _PARTS_A_UNIT // record.scale
    seats = [(setup.stacks[seat] * parts, write_cards(hand.holes[seat])) for seat in setup.order]
    return _digest([seats, write_cards(hand.board), _betting(record, hand)])


def _betting(record: HandRecord, hand: Hand) -> list[object]:
    stacks, parts = record.setup.stacks, _PARTS_A_UNIT // record.scale
    return [(stacks[act.seat] * parts, act.kind, act.added * parts) for act in hand.history]


def _digest(facts: list[object]) -> int:
    return int.from_bytes(blake2b(dumps(facts).encode(), digest_size=8).digest(), signed=True)
