import pytest

from game.rules.errors import SetupError
from game.rules.setup import Post, PostKind
from game.rules.stakes import Limit, Stakes
from tests.rules.positions import check_down, deal, play, raise_bounds

BIG_BLIND_ANTE = Stakes(5, 10, ante=10, big_blind_ante=True)


def test_antes_are_dead_money():
    hand = deal([100] * 3, Stakes(5, 10, ante=2))
    assert (hand.round.pot, hand.legal_actions().to_call) == (21, 10)


def test_with_no_blinds_the_player_left_of_the_button_acts_first_and_may_check():
    for seats in (2, 4):
        hand = deal([100] * seats, Stakes(0, 0, ante=2, min_bet=10))
        assert (hand.actor, hand.legal_actions().to_call, raise_bounds(hand)) == (0, 0, (10, 98))


def test_a_player_all_in_on_the_ante_wins_only_that_much_from_each():
    hand = check_down(deal([100, 100, 1], Stakes(5, 10, ante=2), "7c2d 8c3d AsAh", "KdQd9s5h4h"))
    assert hand.stacks[2] == 3


def test_the_big_blind_pays_the_big_blind_ante_for_everyone():
    assert deal([100] * 3, BIG_BLIND_ANTE).stacks == (95, 80, 100)


def test_a_stack_too_short_for_blind_and_ante_pays_the_blind_first():
    hand = deal([100, 12, 100], BIG_BLIND_ANTE)
    assert (hand.round.bets[1], hand.deal.dead) == (10, 2)


def test_the_big_blind_is_live():
    hand = play(deal([100] * 3), "c c")
    assert (hand.actor, hand.legal_actions().to_call, raise_bounds(hand)) == (1, 0, (20, 100))


def test_a_big_blind_all_in_for_less_still_sets_the_full_price():
    hand = deal([100, 4, 100])
    assert (hand.legal_actions().to_call, raise_bounds(hand)) == (10, (20, 100))


def test_the_last_player_owes_a_short_big_blind_only_what_it_paid():
    assert deal([8, 100]).legal_actions().to_call == 3
    assert deal([4, 100]).finished


def test_a_straddle_moves_the_first_turn_and_sets_the_raise():
    kinds = (PostKind.SMALL_BLIND, PostKind.BIG_BLIND, PostKind.STRADDLE)
    hand = deal([100] * 4, posts=tuple(map(Post, range(3), kinds, (5, 10, 20))))
    assert (hand.actor, raise_bounds(hand)) == (3, (40, 100))
    assert play(hand, "c c c").actor == 2


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"small_blind": 20}, "small_blind"),
        ({"ante": -1}, "ante"),
        ({"small_blind": 0, "big_blind": 0}, "big_blind"),
        ({"small_blind": 0, "big_blind": 0, "ante": 1}, "min_bet"),
        ({"limit": Limit.FIXED, "river_bet": 15}, "river_bet"),
        ({"limit": Limit.FIXED, "cap": 0}, "cap"),
    ],
)
def test_impossible_stakes_name_the_setting_at_fault(settings, field):
    with pytest.raises(SetupError) as refusal:
        Stakes(**{"small_blind": 5, "big_blind": 10, **settings})
    assert refusal.value.field == field
