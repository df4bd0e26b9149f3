"""The cards of a file's owner, in a hand that does not say which player that is."""

from contextlib import suppress
from dataclasses import replace

from game.errors import FifthStreetError
from game.records.record import HandRecord
from game.rules.cards import FACE_DOWN, Cards, parse_cards
from game.rules.deck import deal, stacked

OWN_CARDS = "own_cards"
"""Their key in a record's extras."""


def claimed(record: HandRecord, player: str | None) -> HandRecord:
    """As this player's own hand, unless they are not in it or the cards cannot be theirs."""
    if player is None or record.hero is not None or OWN_CARDS not in record.extras:
        return record
    setup = record.setup
    holes, _ = deal(setup, record.deck)
    for seat in setup.order:
        if setup.names[seat].casefold() == player.casefold() and holes[seat] == FACE_DOWN:
            with suppress(FifthStreetError):
                theirs = _with_hole(record, seat, parse_cards(record.extras[OWN_CARDS]))
                if theirs.final().stacks == record.final().stacks:
                    return replace(theirs, hero=seat)
    return record


def unclaimed(record: HandRecord) -> HandRecord:
    """As the file had it."""
    if record.hero is None or OWN_CARDS not in record.extras:
        return record
    return replace(_with_hole(record, record.hero, ()), hero=None)


def _with_hole(record: HandRecord, seat: int, cards: Cards) -> HandRecord:
    holes, board = deal(record.setup, record.deck)
    dealt = {other: holes[other] for other in record.setup.order} | {seat: cards}
    return replace(record, deck=stacked(record.setup, dealt, board))
