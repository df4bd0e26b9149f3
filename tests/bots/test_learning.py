"""Bots learn from what they see, and some lose their temper."""

import gc
from random import Random

import pytest

from bots.learning.read import MEMORY, Read, Sighting
from game.rules.actions import Kind
from game.rules.view import view_of
from tests.bots.seats import after_meeting, chance, seated, turn
from tests.bots.simple_players import (
    all_in_with_the_best_tenth,
    always_all_in,
    always_call,
    bet_when_checked_to,
)
from tests.rules.positions import deal, play

BOARD = "Ks9s5d3h8c"
HABIT = ("folds", "to a bet", "big")


def seen(*outcomes, habit=HABIT, read=None):
    return (read or Read()).after(Sighting(habit, shown, 0.5) for shown in outcomes)


def test_a_small_sample_is_doubted_and_a_glaring_one_is_believed():
    assert Read().lean(HABIT) == 0
    assert 0 < seen(True, True, False).lean(HABIT) < 0.3
    assert seen(*[True] * 15).lean(HABIT) > 2.5
    assert seen(*[True, False] * 50).lean(HABIT) == pytest.approx(0)


def test_the_general_stands_in_until_the_particular_is_seen():
    huge, caller = ("folds", "to a bet", "huge"), seen(*[False] * 40)
    assert caller.lean(huge) < -2
    assert seen(*[True] * 12, habit=huge, read=caller).lean(huge) > 1


def test_a_player_who_changes_gear_is_followed():
    assert seen(*[True] * 10 * MEMORY, *[False] * MEMORY).lean(HABIT) < 0


def test_it_stops_bluffing_a_caller_and_bets_thinner_and_bigger():
    view = turn("25 c c c c c c", BOARD)
    fresh, taught = seated("Vera"), after_meeting("Vera", always_call, hands=25)
    assert chance(taught, view, Kind.RAISE, "6c4c") < 0.03 < chance(fresh, view, Kind.RAISE, "6c4c")
    assert chance(taught, view, Kind.RAISE, "7d7h") > 0.7
    assert max(action.amount for action in taught.plan(view).actions) >= 3 * view.pot


@pytest.mark.parametrize(("name", "weak_pair"), [("Priya", "4c3c"), ("Vera", "6h5h")])
def test_it_calls_down_a_player_who_always_bets(name, weak_pair):
    view = turn("25 c 30 c 65 c 200", BOARD)
    fresh, taught = seated(name), after_meeting(name, bet_when_checked_to)
    assert chance(taught, view, Kind.FOLD, weak_pair) < 0.1
    assert chance(fresh, view, Kind.FOLD, weak_pair) > 0.35


@pytest.mark.parametrize("name", ["Priya", "Vera"])
def test_it_tells_one_player_who_moves_all_in_from_another(name):
    wild, tight = (after_meeting(name, p) for p in (always_all_in, all_in_with_the_best_tenth))
    view = turn("20 1000")
    assert chance(wild, view, Kind.FOLD, "Ad8c") < 0.1
    assert chance(tight, view, Kind.FOLD, "Ad8c") > 0.9
    assert chance(tight, turn(""), Kind.RAISE, "8d3c") > 0.9


@pytest.mark.parametrize(("name", "tilts"), [("Rio", True), ("Tank", True), ("Vera", False)])
def test_a_big_loss_tilts_some_for_a_while(name, tilts):
    bot, view = seated(name), turn("", stacks=(1000,) * 6, button=4)

    def plays():
        return 1 - bot.plan(view).chance_of(Kind.FOLD).mean()

    calm = plays()
    bot.observe(
        view_of(play(deal((1000, 1000), holes="AsAh KsKh", board="2c7d9h3s4d"), "1000 c"), 1)
    )
    assert (plays() > calm + 0.05) == tilts
    assert bot.decide(view, Random(0)).reason.startswith("On tilt") == tilts
    for _ in range(12):
        bot.observe(view_of(play(deal((1000, 1000)), "f"), 1))
    assert not bot.decide(view, Random(0)).reason.startswith("On tilt")


def test_what_a_bot_knew_in_earlier_hands_is_not_kept():
    def reads_alive():
        gc.collect()
        return sum(isinstance(thing, Read) for thing in gc.get_objects())

    before = reads_alive()
    after_meeting("Ines", always_call, hands=30)
    assert reads_alive() - before < 8
