"""The order of the deal: which card of the deck goes where."""

from collections.abc import Mapping
from random import Random

from game.rules.cards import ALL_CARDS, UNKNOWN, Cards
from game.rules.errors import SetupError
from game.rules.setup import Setup

# After the hole cards come a burn and three cards, a burn and one, a burn and one.
_BOARD_PLACES = (1, 2, 3, 5, 7)


def shuffled(rng: Random) -> Cards:
    """A full deck in random order.

    Python promises that `random()` repeats for a seed in every version, and does not promise
    it of `shuffle`. Challenge codes need the same cards everywhere.
    """
    return tuple(sorted(ALL_CARDS, key=lambda _: rng.random()))


def deal(setup: Setup, deck: Cards) -> tuple[tuple[Cards, ...], Cards]:
    """Each seat's hole cards, dealt one at a time from the left of the button, and the board."""
    order = setup.order
    players = len(order)
    if len(deck) <= 2 * players + _BOARD_PLACES[-1]:
        raise SetupError(f"{len(deck)} cards are too few to deal to {players} players.", "deck")
    holes: list[Cards] = [()] * len(setup.stacks)
    for place, seat in enumerate(order):
        holes[seat] = (deck[place], deck[players + place])
    return tuple(holes), tuple([deck[2 * players + place] for place in _BOARD_PLACES])


def stacked(setup: Setup, holes: Mapping[int, Cards], board: Cards = ()) -> Cards:
    """A deck that deals these cards. Every other card in it is unknown."""
    order = setup.order
    deck = [UNKNOWN] * len(ALL_CARDS)
    for place, seat in enumerate(order):
        for turn, card in enumerate(holes.get(seat, ())):
            deck[turn * len(order) + place] = card
    for place, card in zip(_BOARD_PLACES, board, strict=False):
        deck[2 * len(order) + place] = card
    return tuple(deck)


def filled(deck: Cards, rng: Random) -> Cards:
    """The deck with each unknown card drawn from those that it lacks."""
    spares = (card for card in shuffled(rng) if card not in deck)
    return tuple([card if card.known else next(spares) for card in deck])


def check_distinct(cards: Cards) -> None:
    if len(set(cards)) == len(cards):
        return
    seen = set()
    for card in cards:
        if card in seen and card.known:
            raise SetupError(f"The card {card} appears twice.", "deck")
        seen.add(card)
