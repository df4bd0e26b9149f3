from itertools import product
from random import Random

import pytest

from game.rules.cards import ALL_CARDS, parse_cards, spell
from game.rules.deck import shuffled
from game.rules.errors import SetupError
from game.rules.hand import Hand
from game.rules.seating import Positions, high_card_seat, next_positions, positions_from
from game.rules.setup import Setup
from game.rules.stakes import Stakes
from tests.rules.positions import FIVE_TEN, deal, play, table

HOUSE_RULE = Stakes(5, 10, dealer_posts_big_blind=True)


def test_a_table_has_two_to_ten_seats():
    assert [len(deal([100] * seats).holes) for seats in (2, 10)] == [2, 10]
    with pytest.raises(SetupError, match="2 to 10 seats"):
        table([100] * 11)


def test_the_high_card_takes_the_first_button():
    assert high_card_seat(parse_cards("Ks Ac 2s")) == 1


def test_a_tie_for_the_button_goes_spades_hearts_diamonds_clubs():
    draws = ["Ac Ad Ah As", "Ac Ah Ad", "Ad Ac"]
    assert [high_card_seat(parse_cards(draw)) for draw in draws] == [3, 1, 0]


def test_cards_go_out_one_at_a_time_from_the_left_of_the_button():
    hand = Hand.start(table([100] * 3, button=0), ALL_CARDS).hand
    assert hand.holes == ((2, 5), (0, 3), (1, 4))


def test_one_card_burns_before_the_flop_the_turn_and_the_river():
    assert Hand.start(table([100] * 3), ALL_CARDS).hand.deal.full_board == (7, 8, 9, 11, 13)


def test_a_card_cannot_be_dealt_twice():
    with pytest.raises(SetupError, match="2c appears twice"):
        Hand.start(table([100] * 3), ALL_CARDS[:1] + ALL_CARDS[:51])


def test_a_seed_shuffles_the_same_in_every_release():
    assert spell(shuffled(Random("deck 1 1"))[:4]) == "TsAhAdQs"


def test_heads_up_the_dealer_has_the_small_blind_and_acts_first_only_before_the_flop():
    hand = deal([100, 100], button=1)
    assert (hand.round.bets, hand.actor) == ((10, 5), 1)
    assert play(hand, "c c").actor == 0


def test_under_the_house_rule_the_dealer_has_the_big_blind_and_always_acts_last():
    hand = deal([100, 100], HOUSE_RULE, button=1)
    assert (hand.round.bets, hand.actor) == ((5, 10), 0)
    assert play(hand, "c c").actor == 0


def test_the_button_moves_one_seat_to_the_left():
    assert next_positions(Positions(3, 0, 1), [9] * 4, FIVE_TEN) == Positions(0, 1, 2)


def test_the_small_blind_is_dead_when_the_last_big_blind_leaves():
    stacks = (90, 0, 90, 90)
    positions = next_positions(Positions(3, 0, 1), stacks, FIVE_TEN)
    assert positions == Positions(0, 1, 2)
    setup = Setup(FIVE_TEN, tuple("ABCD"), stacks, positions)
    hand = Hand.start(setup, ALL_CARDS).hand
    assert (hand.round.bets, hand.actor) == ((0, 0, 10, 0), 3)


def test_the_button_is_dead_when_the_last_small_blind_leaves():
    assert next_positions(Positions(3, 0, 1), (0, 9, 9, 9), FIVE_TEN) == Positions(0, 1, 2)


@pytest.mark.parametrize("stakes", [FIVE_TEN, HOUSE_RULE])
def test_nobody_skips_a_big_blind_or_posts_it_twice_running(stakes):
    for seats in (3, 4, 5):
        for stacks in (s for s in product((0, 1), repeat=seats) if sum(s) >= 2):
            positions = positions_from(seats - 1, [1] * seats, stakes)
            due = [s % seats for s in range(2, 2 + 2 * seats) if stacks[s % seats]]
            for seat in due:
                positions = next_positions(positions, stacks, stakes)
                assert positions.big_blind == seat != positions.small_blind


def test_when_three_become_two_the_last_big_blind_takes_the_button():
    assert next_positions(Positions(2, 0, 1), (9, 9, 0), FIVE_TEN) == Positions(1, 1, 0)


@pytest.mark.parametrize(
    "names",
    ["BB BTN", "SB BB BTN", "SB BB UTG HJ CO BTN", "SB BB UTG UTG+1 UTG+2 LJ HJ CO BTN"],
)
def test_positions_have_their_usual_names(names):
    setup = table([100] * len(names.split()))
    assert " ".join(setup.position_name(seat) for seat in setup.order) == names
