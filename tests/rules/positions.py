"""Short ways to set up a hand and play it, so that a test reads as a position."""

from game.rules.actions import Action
from game.rules.cards import ALL_CARDS, parse_cards
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.showdown import DEFAULT_TERMS
from game.rules.stakes import Stakes

FIVE_TEN = Stakes(5, 10)


def table(stacks, stakes=FIVE_TEN, button=None, posts=None):
    """Seats are named A, B, C... The button is last unless given."""
    button = len(stacks) - 1 if button is None else button
    names = tuple("ABCDEFGHIJK"[: len(stacks)])
    return Setup(stakes, names, tuple(stacks), positions_from(button, stacks, stakes), posts)


def deal(stacks, stakes=FIVE_TEN, holes="", board="", terms=DEFAULT_TERMS, **options):
    """`holes` is like "AsKd QhQc", by seat. Cards that are not given come from the spares."""
    setup = table(stacks, stakes, **options)
    given = dict(enumerate(parse_cards(hole) for hole in holes.split()))
    deck = stacked(setup, given, parse_cards(board))
    spares = (card for card in ALL_CARDS if card not in deck)
    return Hand.start(setup, tuple(c if c.known else next(spares) for c in deck), terms).hand


def play(hand, actions):
    """`actions` is like "f c 35": fold, check or call, raise to 35."""
    for word in actions.split():
        simple = {"f": Action.fold(), "c": Action.call()}
        hand = hand.apply(simple.get(word) or Action.raise_to(int(word))).hand
    return hand


def check_down(hand):
    while not hand.finished:
        hand = play(hand, "c")
    return hand


def events(hand, *kinds):
    return [event for step in hand.steps() for event in step.events if isinstance(event, kinds)]


def raise_bounds(hand):
    legal = hand.legal_actions()
    return (legal.min_raise_to, legal.max_raise_to) if legal.can_raise else None
