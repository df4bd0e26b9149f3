"""Turns a decision of a recorded hand into a one-hand game, to try another line."""

from dataclasses import replace
from random import Random

from game.odds.combos import COMBOS, HANDS, unblocked
from game.play.bot import Cast, Character
from game.play.config import MAX_STACK, GameConfig, Seat
from game.play.state import Game
from game.records.record import HandRecord
from game.rules.cards import Card, Cards
from game.rules.deck import shuffled, stacked
from game.rules.hand import Hand, replay
from game.rules.view import view_of

_GUESTS = 6
_TRACE = 1e-9


def game_from(record: HandRecord, index: int, cast: Cast, seed: int) -> Game:
    """Whoever took the action at `index` plays. Every card that is known stays as it was."""
    actions = record.actions[:index]
    *_, before = replay(record.setup, record.deck, actions)
    *_, start = replay(record.setup, _whole_deck(before.hand, cast, Random(seed)), actions)
    hero, setup = start.hand.actor, record.setup
    names = setup.names
    if len(set(names)) < len(names):
        names = tuple(f"{name} ({seat + 1})" for seat, name in enumerate(names))
    seats = tuple(
        Seat(name, min(max(stack, 1), MAX_STACK), None if s == hero else _bot(record, s, cast))
        for s, (name, stack) in enumerate(zip(names, setup.stacks, strict=True))
    )
    return Game.around(GameConfig(setup.stakes, seats, hands=1), start.hand)


def _whole_deck(hand: Hand, cast: Cast, rng: Random) -> Cards:
    """A hand that was never shown is drawn from those that would have been played this way."""
    holes = dict(enumerate(hand.holes))
    taken = {card for card in hand.deal.deck if card.known}
    hidden = [seat for seat in hand.round.live if not any(card.known for card in holes[seat])]
    if hidden:
        ranges = cast.reader([None] * len(holes)).ranges(view_of(hand, hand.round.waiting[0]))
        for seat in hidden:
            weights = (ranges[seat] + _TRACE) * unblocked(taken)
            (row,) = rng.choices(range(HANDS), weights.tolist())
            holes[seat] = tuple(Card(card) for card in COMBOS[row][::-1])
            taken.update(holes[seat])
    deck = stacked(hand.setup, holes, hand.deal.full_board)
    spares = iter([card for card in shuffled(rng) if card not in deck])
    return tuple(card if card.known else next(spares) for card in deck)


def _bot(record: HandRecord, seat: int, cast: Cast) -> Character:
    """The same bot again. The strongest stands in for a person, or a bot that is not at hand."""
    built_in = cast.characters()
    was = record.characters[seat] if record.characters else None
    if was is None:
        return replace(built_in[-1], portrait=f"guest-{seat % _GUESTS + 1}")
    if was.plugin:
        at_hand = any(was.plugin == each.plugin for each in cast.plugins())
    else:
        at_hand = bool(was.sliders) or any(was.name == each.name for each in built_in)
    return was if at_hand else replace(built_in[-1], portrait=was.portrait)
