"""We agree with pokerkit, except where a card-room rule says otherwise."""

from collections import Counter
from random import Random

import pytest

from game.rules.stakes import Limit, Stakes
from tests.rules.against_pokerkit import compare, pokerkit_apply, pokerkit_legal, pokerkit_state
from tests.rules.positions import check_down, deal, play, raise_bounds
from tests.rules.random_play import random_table


def in_pokerkit(hand):
    state = pokerkit_state(hand)
    for action in hand.actions:
        pokerkit_apply(state, hand, action)
    return state


@pytest.mark.parametrize("limit", Limit)
def test_random_hands_have_the_same_legal_actions_and_payouts(limit):
    rng = Random(limit.value)
    outcomes = Counter(not compare(rng, random_table(rng, limit)) for _ in range(100))
    assert outcomes[True] > 50


def test_our_short_big_blind_sets_the_full_price():
    hand = deal([100, 4, 100, 100])
    assert hand.legal_actions().to_call == 10
    assert pokerkit_legal(in_pokerkit(hand)).to_call == 5


def test_our_pot_limit_counts_a_short_blind_in_full():
    hand = deal([2, 100, 100, 100], Stakes(5, 10, Limit.POT))
    assert raise_bounds(hand) == (20, 35)
    assert pokerkit_legal(in_pokerkit(hand)).max_raise_to == 32


def test_our_short_big_blind_pays_the_blind_before_the_ante():
    hand = deal([100, 12, 100], Stakes(5, 10, ante=10, big_blind_ante=True))
    assert hand.round.bets[1] == 10
    assert in_pokerkit(hand).bets[1] == 2


def test_our_all_in_under_the_smallest_bet_does_not_reopen_for_a_player_who_checked():
    hand = play(deal([100, 14, 100]), "c c c  c 4 c")
    assert raise_bounds(hand) is None
    assert pokerkit_legal(in_pokerkit(hand)).can_raise


def test_our_fixed_limit_completes_a_short_all_in():
    hand = play(deal([14, 100, 100], Stakes(5, 10, Limit.FIXED)), "c c c  4")
    assert raise_bounds(hand) == (10, 10)
    assert pokerkit_legal(in_pokerkit(hand)).min_raise_to == 14


def test_our_odd_chips_go_one_each():
    hand = check_down(play(deal([100] * 4, board="AsKsQsJsTs"), "c c f"))
    assert hand.stacks == (95, 102, 102, 101)
    assert in_pokerkit(hand).stacks == [95, 103, 101, 101]
