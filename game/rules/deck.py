"""The order of the deal: which card of the deck goes where."""

from collections.abc import Mapping
from operator import itemgetter
from random import Random

from game.language import tr
from game.rules.cards import ALL_CARDS, FACE_DOWN, UNKNOWN, Cards
from game.rules.errors import SetupError
from game.rules.setup import Setup

# After the hole cards come a burn and three cards, a burn and one, a burn and one.
_BOARD_PLACES = (1, 2, 3, 5, 7)
_board_of = itemgetter(*_BOARD_PLACES)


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
        raise SetupError(
            tr(
                "{deck} cards are too few to deal to {players} players.",
                deck=len(deck),
                players=players,
            ),
            "deck",
        )
    holes: list[Cards] = [()] * len(setup.stacks)
    for place, seat in enumerate(order):
        holes[seat] = (deck[place], deck[players + place])
    return tuple(holes), _board_of(deck[2 * players :])


def second_board(setup: Setup, deck: Cards, shared: int) -> Cards:
    """The first `shared` cards of the board, and its later streets again, with their burns."""
    stub = deck[2 * len(setup.order) :]
    dealt = _BOARD_PLACES[shared - 1] + 1 if shared else 0
    return tuple(_board_of(stub[:dealt] + stub[_BOARD_PLACES[-1] + 1 :]))


def dealt_cards(setup: Setup, deck: Cards) -> Cards:
    """The hole cards and the board, in the order that they come."""
    holes = 2 * len(setup.order)
    return (*deck[:holes], *_board_of(deck[holes:]))


def stacked(setup: Setup, holes: Mapping[int, Cards], board: Cards = ()) -> Cards:
    """A deck that deals these cards. Every other card in it is unknown."""
    order = setup.order
    deck, players = [UNKNOWN] * len(ALL_CARDS), len(order)
    for place, seat in enumerate(order):
        deck[place], deck[players + place] = (holes.get(seat, ()) + FACE_DOWN)[:2]
    for place, card in zip(_BOARD_PLACES, board, strict=False):
        deck[2 * players + place] = card
    return tuple(deck)


def filled(deck: Cards, rng: Random) -> Cards:
    """The deck with each unknown card drawn from those that it lacks."""
    spares = (card for card in shuffled(rng) if card not in deck)
    return tuple([card if card.known else next(spares) for card in deck])


def check_distinct(cards: Cards) -> None:
    if len(set(cards) - {UNKNOWN}) + cards.count(UNKNOWN) < len(cards):
        card = next(card for at, card in enumerate(cards) if card.known and card in cards[:at])
        raise SetupError(tr("The card {card} appears twice.", card=card), "deck")
