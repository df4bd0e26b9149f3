"""Gives a recorded hand a whole deck, so that it can be played on along another line."""

from random import Random

from game.odds.combos import HANDS, hole_of, unblocked
from game.play.bot import Cast, as_strangers
from game.records.record import HandRecord
from game.rules.cards import Cards
from game.rules.deck import filled, stacked
from game.rules.hand import Hand, replay
from game.rules.view import view_of

_TRACE = 1e-9


def hand_from(record: HandRecord, index: int, cast: Cast, seed: int) -> Hand:
    """The hand just before the action at `index`. Every card that is known stays as it was."""
    record, actions = record.as_graded(), record.actions[:index]
    *_, before = replay(record.setup, record.deck, actions)
    *_, start = replay(record.setup, _whole_deck(before.hand, cast, Random(seed)), actions)
    return start.hand


def _whole_deck(hand: Hand, cast: Cast, rng: Random) -> Cards:
    """A hand that was never shown is drawn from those that would have been played this way."""
    holes = dict(enumerate(hand.holes))
    taken = {card for card in hand.deal.deck if card.known}
    hidden = [seat for seat in hand.round.live if not any(card.known for card in holes[seat])]
    if hidden:
        ranges = as_strangers(cast, len(holes)).ranges(view_of(hand, hand.round.waiting[0]))
        for seat in hidden:
            weights = (ranges[seat] + _TRACE) * unblocked(taken)
            (row,) = rng.choices(range(HANDS), weights.tolist())
            holes[seat] = hole_of(row)
            taken.update(holes[seat])
    return filled(stacked(hand.setup, holes, hand.deal.full_board), rng)
