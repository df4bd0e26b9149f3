import numpy as np
import pytest

from game.rules.actions import Action
from game.rules.cards import ALL_CARDS
from game.rules.errors import IllegalActionError
from game.rules.events import Returned
from game.rules.hand import Hand
from game.rules.seating import Positions
from game.rules.setup import Setup
from game.rules.stakes import Limit, Stakes
from tests.rules.positions import deal, events, play, raise_bounds

POT_LIMIT = Stakes(5, 10, Limit.POT)
FIXED_LIMIT = Stakes(5, 10, Limit.FIXED)


def flop(stacks, stakes=None):
    """Everyone has called the big blind, and has these stacks behind."""
    hand = deal([chips + 10 for chips in stacks], stakes or Stakes(5, 10))
    return play(hand, "c " * len(stacks))


def test_the_smallest_bet_is_the_big_blind():
    assert raise_bounds(flop([500] * 3)) == (10, 500)


def test_a_raise_adds_at_least_the_largest_bet_or_raise_of_the_round():
    hand = play(deal([500] * 3), "35")
    assert raise_bounds(hand) == (60, 500)
    with pytest.raises(IllegalActionError, match="the minimum raise is to 60"):
        play(hand, "59")


def test_nobody_bets_more_than_their_stack():
    with pytest.raises(IllegalActionError, match="all in is 500"):
        play(deal([500] * 3), "501")


def test_a_short_all_in_does_not_reopen_the_betting_for_a_player_who_has_acted():
    hand = play(flop([1000, 150, 1000]), "100 150 c")
    assert (hand.legal_actions().to_call, raise_bounds(hand)) == (50, None)
    with pytest.raises(IllegalActionError, match="does not reopen"):
        play(hand, "400")


def test_a_player_yet_to_act_may_raise_a_short_all_in():
    assert raise_bounds(play(flop([1000, 150, 1000]), "100 150")) == (250, 1000)


def test_short_all_ins_add_up():
    hand = play(flop([1000, 150, 210, 1000]), "100 150 210 c")
    assert (hand.legal_actions().to_call, raise_bounds(hand)) == (110, (310, 1000))


def test_short_all_ins_add_up_for_each_player_from_when_they_acted():
    hand = play(flop([1000, 150, 1000, 210]), "100 150 c 210 c")
    assert (hand.actor, raise_bounds(hand)) == (2, None)


def test_nobody_may_raise_when_every_other_player_is_all_in():
    hand = play(flop([100, 1000, 1000]), "100 f")
    with pytest.raises(IllegalActionError, match="every other player is all in"):
        play(hand, "200")


def test_the_part_of_a_bet_that_nobody_matched_goes_back_at_once():
    assert events(play(flop([1000, 60, 500]), "400 c f"), Returned) == [Returned(0, 340)]


def test_the_pot_limit_is_a_call_plus_the_pot_after_that_call():
    hand = deal([1000] * 4, POT_LIMIT)
    assert raise_bounds(hand) == (20, 35)
    assert raise_bounds(play(hand, "35")) == (60, 120)
    with pytest.raises(IllegalActionError, match="pot limit the maximum raise is to 35"):
        play(hand, "36")


@pytest.mark.parametrize(
    "stacks",
    [(0, 5000, 5000, 5000), (100, 100, 5000, 5000), (30, 5000, 5000, 5000), (0, 1, 5000, 5000)],
    ids=["dead small blind", "short big blind", "short small blind", "both"],
)
def test_before_the_flop_the_pot_limit_counts_a_dead_or_short_blind_in_full(stacks):
    setup = Setup(Stakes(100, 200, Limit.POT), tuple("ABCD"), stacks, Positions(3, 0, 1))
    hand = Hand.start(setup, ALL_CARDS).hand
    assert raise_bounds(hand) == (400, 700)
    assert raise_bounds(play(hand, "700")) == (1200, 2400)
    assert raise_bounds(play(hand, "600")) == (1000, 2100)


def test_after_the_flop_the_pot_limit_counts_only_real_chips():
    hand = play(deal([100, 50, 5000, 5000], Stakes(100, 200, Limit.POT)), "c c")
    assert raise_bounds(hand) == (200, 550)


@pytest.mark.parametrize(("river_bet", "sizes"), [(0, [10, 20, 20]), (40, [10, 20, 40])])
def test_fixed_limit_bets_small_then_big_and_may_bet_more_on_the_river(river_bet, sizes):
    hand = deal([500] * 2, Stakes(5, 10, Limit.FIXED, river_bet=river_bet))
    assert raise_bounds(hand) == (20, 20)
    for size in sizes:
        hand = play(hand, "c c")
        assert raise_bounds(hand) == (size, size)


def test_fixed_limit_allows_a_bet_and_three_raises():
    with pytest.raises(IllegalActionError, match="capped at 4"):
        play(flop([500] * 3, FIXED_LIMIT), "10 20 30 40 50")


def test_the_big_blind_counts_as_the_bet_towards_the_cap():
    assert raise_bounds(play(deal([500] * 3, FIXED_LIMIT), "20 30 40")) is None


def test_the_cap_is_a_table_setting():
    hand = play(deal([500] * 3, Stakes(5, 10, Limit.FIXED, cap=5)), "20 30 40")
    assert raise_bounds(hand) == (50, 50)


def test_a_fixed_limit_all_in_of_half_a_bet_counts_as_a_bet_and_reopens():
    assert raise_bounds(play(flop([500, 15, 500], FIXED_LIMIT), "10 15 c")) == (25, 25)


def test_a_fixed_limit_all_in_under_half_a_bet_does_not_reopen():
    assert raise_bounds(play(flop([500, 14, 500], FIXED_LIMIT), "10 14 c")) is None


def test_the_next_player_may_complete_a_short_fixed_limit_all_in():
    hand = play(flop([500, 14, 500], FIXED_LIMIT), "10 14")
    assert raise_bounds(hand) == (20, 20)
    assert raise_bounds(play(hand, "20")) == (30, 30)


def test_nobody_acts_once_the_hand_is_over():
    with pytest.raises(IllegalActionError, match="the hand is over"):
        play(deal([100] * 3), "f f c")


@pytest.mark.parametrize("amount", [30.0, np.int64(30)])
def test_any_whole_number_is_an_amount(amount):
    assert play(deal([100] * 3), "c").apply(Action.raise_to(amount)).hand.round.price == 30


@pytest.mark.parametrize("amount", [22.5, "30", None, float("inf"), float("nan")])
def test_chips_are_whole(amount):
    with pytest.raises(IllegalActionError, match="whole number of chips"):
        Action.raise_to(amount)


def test_the_effective_stack_is_what_some_opponent_can_match():
    now = play(flop([500, 200, 80]), "100").round
    assert [now.effective_stack(seat) for seat in range(3)] == [200, 200, 80]


def test_bets_beyond_a_short_stack_are_not_at_stake_for_it():
    now = play(flop([500, 200, 80]), "100 c").round
    assert (now.pot_at_stake(0), now.pot_at_stake(2)) == (230, 190)


def test_the_nearest_raise_keeps_to_the_rules():
    now = play(flop([500, 500], POT_LIMIT), "20").round
    assert [now.nearest_raise(total).amount for total in (1, 55.4, 900)] == [40, 55, 80]
    assert play(flop([500, 15]), "20").round.nearest_raise(60) == Action.call()
