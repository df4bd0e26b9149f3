"""What holds over random legal play, in every structure."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.rules.actions import Action
from game.rules.cards import ALL_CARDS, UNKNOWN
from game.rules.deck import shuffled
from game.rules.errors import IllegalActionError
from game.rules.hand import Hand, replay
from game.rules.stakes import Limit
from game.rules.view import view_of
from game.strategy.moments import past
from tests.rules.random_play import random_action, random_table

MOST_ACTIONS = 1000


@pytest.fixture(scope="module", params=Limit)
def hands(request):
    """Each hand as the list of all its states."""
    rng = Random(request.param.value)
    played = []
    for _ in range(150):
        states = [Hand.start(random_table(rng, request.param), shuffled(rng)).hand]
        while not states[-1].finished and len(states) < MOST_ACTIONS:
            states.append(states[-1].apply(random_action(rng, states[-1].legal_actions())).hand)
        played.append(states)
    return played


def test_every_hand_ends(hands):
    assert all(states[-1].finished for states in hands)


def test_chips_are_conserved(hands):
    for hand in (hand for states in hands for hand in states):
        assert sum(hand.stacks) + hand.round.pot == sum(hand.setup.stacks)
        assert min(hand.stacks) >= 0
        if not hand.finished:
            assert sum(pot.amount for pot in hand.pots) + sum(hand.round.bets) == hand.round.pot


def test_nobody_wins_more_from_a_player_than_they_risked(hands):
    for *_, hand in hands:
        stacks = hand.setup.stacks
        for seat, mine in enumerate(stacks):
            assert hand.stacks[seat] <= sum(min(mine, other) for other in stacks) + hand.deal.dead


def test_no_card_appears_twice(hands):
    for *_, hand in hands:
        cards = sum(hand.holes, hand.deal.full_board)
        assert len(set(cards)) == len(cards) == 2 * len(hand.holes) + 5


def test_an_illegal_action_changes_nothing(hands):
    for states in hands:
        for hand, following in pairwise(states):
            legal = hand.legal_actions()
            for amount in (legal.min_raise_to - 1, legal.max_raise_to + 1, -5):
                with pytest.raises(IllegalActionError):
                    hand.apply(Action.raise_to(amount))
            assert hand.apply(following.actions[-1]).hand == following


def test_no_view_depends_on_an_unseen_card(hands):
    rng = Random(0)
    for states in hands:
        hand = rng.choice(states)
        seat = rng.randrange(len(hand.holes))
        seen = {*hand.board, *(c for s in (seat, *hand.shown) for c in hand.holes[s])}
        unseen = [card for card in ALL_CARDS if card not in seen]
        swap = dict(zip(unseen, unseen[7:] + unseen[:7], strict=True))
        deck = tuple(swap.get(card, card) for card in hand.deal.deck)
        # A mucked hand has to stay mucked, even if its new cards would have won.
        mucks = frozenset(hand.round.live) - frozenset(hand.shown) if hand.shown else frozenset()
        terms = hand.deal.terms._replace(mucks=mucks)
        *_, changed = replay(hand.setup, deck, hand.actions, terms)
        assert view_of(changed.hand, seat) == view_of(hand, seat)


def test_a_view_gives_back_each_earlier_view_without_its_cards(hands):
    for states in hands[:60]:
        earlier = [moment.view for moment, _ in past(view_of(states[-1], 0))]
        real = [view_of(hand, hand.actor) for hand in states[:-1]]
        assert earlier == [replace(view, hole=(UNKNOWN, UNKNOWN)) for view in real]
