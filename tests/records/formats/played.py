"""Random finished hands as records, and what pokerkit makes of a file."""

import warnings
from datetime import UTC, datetime

from pokerkit import HandHistory

from game.records.formats.writing import PHH
from game.records.record import HandRecord
from game.rules.deck import shuffled
from game.rules.hand import Hand
from tests.rules.random_play import random_action

NOON = datetime(2025, 3, 4, 12, 0, 5, tzinfo=UTC)


def record_of(hand, **details):
    details = {"hero": hand.setup.order[0], "game_key": "a1", "number": "7"} | details
    return HandRecord(
        hand.setup, hand.deal.deck, hand.actions, hand.deal.terms, played_at=NOON, **details
    )


def played_out(setup, rng):
    hand = Hand.start(setup, shuffled(rng)).hand
    while not hand.finished:
        hand = hand.apply(random_action(rng, hand.legal_actions())).hand
    return hand


def pokerkit_stacks(path, format):
    """For each hand, the finishing stacks by name."""
    text = path.read_text(encoding="utf-8")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if format == PHH:
            histories = HandHistory.loads_all(text)
        else:
            histories = HandHistory.from_pokerstars(text, error_status=True)
        return [dict(zip(h.players, list(h)[-1].stacks, strict=True)) for h in histories]


def stacks_by_name(hand):
    return {hand.setup.names[seat]: hand.stacks[seat] for seat in hand.setup.order}
