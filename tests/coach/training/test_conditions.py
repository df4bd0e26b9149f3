"""A decision from a real hand is trained at that hand's table."""

from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.coach.training.dealing import deal, deal_like
from game.coach.training.entries import enter, nearest_possible, why_impossible
from game.coach.training.exercises import READY_MADE, exercise_of, save_spot, saved_spots
from game.coach.training.scenario import Pot, scenario_of
from game.coach.training.table import Case
from game.records.store import Store
from game.rules.actions import FLOP
from game.rules.hand import Hand
from game.rules.rake import Rake
from game.rules.stakes import Limit, Stakes
from tests.coach.spots import turn_of
from tests.rules import positions as hands

CAST = Roster()


def table_of(setup):
    """In big blinds."""
    stakes = setup.stakes
    stacks = {setup.position_name(seat): setup.stacks[seat] / stakes.unit for seat in setup.order}
    ante = stakes.ante / stakes.unit, stakes.big_blind_ante
    return stakes.limit, ante, stacks, setup.prizes, stakes.rake.cap / stakes.unit


def big_blind_against_a_raise(stacks, stakes=hands.FIVE_TEN, prizes=()):
    hand = hands.deal(stacks, stakes, button=1)
    return hands.play(Hand.start(replace(hand.setup, prizes=prizes), hand.deal.deck).hand, "f 20 f")


@pytest.mark.parametrize(
    ("stacks", "stakes", "prizes"),
    [
        ([1000] * 4, Stakes(5, 10, Limit.FIXED), ()),
        ([1000] * 4, Stakes(5, 10, rake=Rake(0.05, 30)), ()),
        ([370] * 4, Stakes(5, 10, Limit.POT, ante=1), ()),
        ([35, 300, 0, 120, 155], Stakes(5, 10, ante=10, big_blind_ante=True), (50, 30, 20)),
    ],
)
def test_the_limit_antes_stacks_and_prizes_are_those_of_the_hand(stacks, stakes, prizes):
    hand = big_blind_against_a_raise(stacks, stakes, prizes)
    spot, store = nearest_possible(scenario_of(turn_of(hand))), Store()
    dealt = deal(spot, 0, 1, CAST)
    again = deal_like(Case.of(dealt.table, dealt.hand), 2, CAST)
    assert table_of(dealt.hand.setup) == table_of(again.hand.setup) == table_of(hand.setup)
    assert scenario_of(dealt.advice.view) == spot
    save_spot(store, "Mine", spot)
    assert saved_spots(store) == {"Mine": spot}


def test_uneven_stacks_count_for_the_same_score_and_another_limit_does_not():
    def key(stacks, limit):
        hand = hands.play(hands.deal(stacks, Stakes(5, 10, limit)), "f f f 20 f")
        return exercise_of(scenario_of(turn_of(hand)), "").key

    assert key([990, 1020, 400, 1000, 2500, 1100], Limit.NO) == READY_MADE[0].key
    assert key([1000] * 6, Limit.POT) != READY_MADE[0].key


@pytest.mark.parametrize("stacks", [[1000, 22, 1000, 1000], [1000, 1000, 1000, 22]])
def test_no_flop_is_dealt_with_the_short_stack_already_all_in(stacks):
    spot = scenario_of(turn_of(big_blind_against_a_raise(stacks)))
    later = replace(spot, street=FLOP, pot=Pot.THREE_BET, depth=5)
    assert "all in before" in why_impossible(later)
    hand = enter(nearest_possible(later), Random(0)).hand
    assert (hand.street, hand.finished) == (FLOP, False)
