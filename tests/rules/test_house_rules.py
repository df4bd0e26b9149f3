"""Straddles, bomb pots, running it twice, showing a winner, and the rake."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.rules.actions import Street
from game.rules.cards import ALL_CARDS, spell
from game.rules.deck import shuffled
from game.rules.errors import IllegalActionError, SetupError
from game.rules.events import Exposed, RunDealt, RunsChosen
from game.rules.hand import Hand
from game.rules.house import HouseRules, Straddle
from game.rules.rake import Rake
from game.rules.showdown import Terms
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.rules.against_pokerkit import HOUSE_RULES, compare_under
from tests.rules.positions import check_down, deal, events, play, raise_bounds, table
from tests.rules.random_play import random_action, random_table

STRADDLES = HouseRules(Straddle.ALWAYS)
BOMBS = HouseRules(bomb_pot_every=1, bomb_pot_ante=2)
RAKED = Stakes(5, 10, rake=Rake(0.05, 30))
TWICE = Terms(twice=frozenset(range(10)))


def start(house, stacks, stakes=Stakes(5, 10), straddlers=()):  # noqa: B008
    return Hand.start(house.applied(table(stacks, stakes), 1, straddlers), ALL_CARDS).hand


def test_a_straddler_pays_two_big_blinds_and_acts_last():
    hand = start(STRADDLES, [500] * 4)
    assert (hand.round.bets, hand.round.waiting) == ((5, 10, 20, 0), (3, 0, 1, 2))
    assert raise_bounds(play(hand, "c c c")) == (40, 500)


@pytest.mark.parametrize("stacks", [[500, 500], [500, 500, 20, 500]])
def test_nobody_straddles_heads_up_or_all_in(stacks):
    assert max(start(STRADDLES, stacks).round.bets) == 10


def test_an_optional_straddle_is_the_choice_of_the_seat_left_of_the_big_blind():
    house = HouseRules(Straddle.OPTIONAL)
    assert start(house, [500] * 4, straddlers={0, 1, 3}).round.price == 10
    assert start(house, [500] * 4, straddlers={2}).round.price == 20


def test_a_bomb_pot_has_antes_alone_and_starts_on_the_flop():
    hand = start(replace(BOMBS, straddle=Straddle.ALWAYS), [500, 15, 500], Stakes(5, 10, ante=1))
    assert (hand.street, hand.history, hand.round.waiting) == (Street.FLOP, (), (0, 2))
    assert [pot.amount for pot in hand.pots] == [45, 10]
    assert raise_bounds(hand) == (10, 480)
    assert raise_bounds(start(BOMBS, [500] * 3, Stakes(5, 10, Limit.POT))) == (10, 60)


@pytest.mark.parametrize(
    ("actions", "places"),
    [
        ("100 c", (13, 14, 15, 17, 19)),
        ("c c 90 c", (5, 6, 7, 13, 15)),
        ("c c c c 90 c", (5, 6, 7, 9, 13)),
    ],
)
def test_the_second_board_comes_next_from_the_deck_with_its_own_burns(actions, places):
    hand = play(Hand.start(table([100, 100]), ALL_CARDS, TWICE).hand, actions)
    board = tuple(ALL_CARDS[place] for place in places)
    assert [award.board for award in hand.awards] == [hand.board, board]
    again = [card for event in events(hand, RunDealt) for card in event.cards]
    assert again == [card for card in board if card not in hand.board]
    assert list(hand.steps())[-1].hand == hand


def test_the_first_board_gets_the_odd_chip():
    hand = play(deal([100] * 3, terms=TWICE), "100 f c")
    assert [sum(chips for _, chips in award.shares) for award in hand.awards] == [103, 102]


@pytest.mark.parametrize(("agreeing", "chosen"), [({1, 2}, (2, ())), ({0, 2}, (1, (1,)))])
def test_running_it_twice_needs_everyone_still_in_and_nobody_else(agreeing, chosen):
    hand = play(deal([100] * 3, terms=Terms(twice=frozenset(agreeing))), "100 f c")
    assert events(hand, RunsChosen) == [chosen]
    assert len(hand.awards) == chosen[0]


def test_an_all_in_on_the_river_or_with_betting_left_is_run_once():
    assert len(play(deal([100, 100], terms=TWICE), "c c c c c c 90 c").awards) == 1
    hand = check_down(play(deal([100, 100, 50], terms=TWICE), "50 c c"))
    assert hand.deal.terms.later_boards == ()


def test_only_the_player_that_everyone_folded_to_may_show():
    hand = play(deal([100] * 3, holes="AsAd KsKd 7c2d"), "30 f f")
    assert [seat for seat in range(3) if hand.may_expose(seat)] == [2]
    shown, (event,) = hand.expose(2)
    assert spell(event.cards) == "7c2d" and events(shown, Exposed) == [event]
    assert shown.stacks == hand.stacks and not shown.went_to_showdown
    with pytest.raises(IllegalActionError):
        shown.expose(2)


def test_the_board_that_would_have_come_waits_for_the_end_of_the_hand():
    hand = play(deal([100, 100], board="2c7h9d4c3s"), "c c 10")
    assert hand.undealt == ()
    assert spell(play(hand, "f").undealt) == "4c3s"


@pytest.mark.parametrize(
    ("actions", "rake"),
    [
        ("100 300 f f", 0),  # No flop, no drop.
        ("f 50 c 500 f", 5),  # The bet that nobody called is not raked.
        ("f 59 c 500 f", 5),  # 5.9 is rounded down.
        ("f 1000 c", 30),
    ],
)
def test_the_rake_is_a_share_of_the_matched_pot_up_to_the_cap(actions, rake):
    hand = play(deal([1000] * 3, RAKED), actions)
    assert hand.rake == rake == 3000 - sum(hand.stacks)
    assert view_of(hand, 0).stakes.rake == Rake(0.05, 30)


def test_one_cap_covers_the_main_pot_and_then_the_side_pots():
    hand = play(deal([100, 1000, 1000], RAKED), "1000 c c")
    assert {award.pot: award.rake for award in hand.awards} == {0: 15, 1: 15}


def test_an_ante_that_nobody_matched_is_not_raked():
    house = replace(BOMBS, bomb_pot_ante=20)
    assert start(house, [1000, 50], RAKED).rake == 5


def test_a_rate_that_floats_cannot_hold_still_takes_its_whole_chips():
    assert Rake(0.29, 100).taken(100) == 29


@pytest.mark.parametrize(("rate", "cap"), [(1, 5), (-0.1, 5), (float("nan"), 5), (0.05, -1)])
def test_an_impossible_rake_is_refused(rate, cap):
    with pytest.raises(SetupError, match="rake"):
        Rake(rate, cap)


def test_with_every_rule_on_no_chip_or_card_is_made_or_lost():
    rng, seen = Random(4), Counter()
    house = HouseRules(Straddle.ALWAYS, bomb_pot_every=3)
    for number in range(300):
        usual = random_table(rng)
        usual = replace(usual, stakes=replace(usual.stakes, rake=RAKED.rake))
        setup = house.applied(usual, number)
        hand = Hand.start(setup, shuffled(rng), TWICE).hand
        while not hand.finished:
            hand = hand.apply(random_action(rng, hand.legal_actions())).hand
        assert sum(hand.stacks) + hand.rake == sum(setup.stacks) and 0 <= hand.rake <= 30
        again = [card for event in events(hand, RunDealt) for card in event.cards]
        cards = [*sum(hand.holes, hand.board), *again]
        assert len(set(cards)) == len(cards)
        seen.update(twice=bool(again), capped=hand.rake == 30)
    assert min(seen.values()) > 20


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_pokerkit_agrees(rule):
    rng = Random(rule)
    assert sum(not compare_under(rng, rule) for _ in range(12)) > 5
