"""Vera's play in positions where sound poker has a clear answer."""

from dataclasses import replace

import numpy as np
import pytest

from bots.player import Player
from bots.traits import SOUND
from game.odds.combos import combo_index, unblocked
from game.odds.matchups import matchups
from game.rules.actions import Kind
from game.rules.cards import parse_cards
from game.rules.stakes import Limit, Stakes
from game.strategy.sound import sound_play
from tests.bots.seats import CAST, chance, seated, turn

VERA = seated("Vera")
READER = CAST.reader([CAST.find("Vera")] * 2)
BOARD = "Ks9s5d3h8c"


def share(view, kind):
    held = READER.ranges(view)[view.seat]
    return float(held @ VERA.plan(view).chance_of(kind) / held.sum())


@pytest.mark.parametrize("street", ["", "c c", "c c c c"], ids=["flop", "turn", "river"])
@pytest.mark.parametrize("bet", [10, 25, 50, 150, 975])
def test_it_defends_about_enough_against_any_size(street, bet):
    break_even = bet / (bet + 50)
    folds = share(turn(f"25 c {street} {bet}", BOARD), Kind.FOLD)
    assert break_even - 0.25 < folds < break_even + 0.15


def test_it_bets_value_and_draws_and_checks_middling_hands():
    view = turn("25 c c 30 c c", BOARD)
    bets = {hole: chance(VERA, view, Kind.RAISE, hole) for hole in ("AhKd", "7s6s", "6h5h")}
    assert bets["AhKd"] > 0.7
    assert bets["7s6s"] > 0.5
    assert bets["6h5h"] < 0.3


def test_each_river_size_in_use_has_bluffs_in_proportion():
    view = turn("25 c c c c c c", BOARD)
    plan, held = VERA.plan(view), READER.ranges(view)[view.seat]
    hopeless = held * (VERA.plan(turn("25 c c c c c 10", BOARD)).chances[:, 0] > 0.5)
    used = [c for a, c in zip(plan.actions, plan.chances.T, strict=True) if a.amount]
    used = [column for column in used if held @ column > 0.03 * held.sum()]
    assert len(used) > 1
    assert all(0.05 < (hopeless @ column) / (held @ column) < 0.5 for column in used)


def test_it_bluffs_less_into_a_crowd():
    alone = turn("f f f 25 f c c", BOARD, stacks=(1000,) * 6)
    crowd = turn("c c c 25 c c c c c c c c c c", BOARD, stacks=(1000,) * 6)
    assert chance(VERA, crowd, Kind.RAISE, "QhJd") < chance(VERA, alone, Kind.RAISE, "QhJd")


def test_it_calls_off_less_on_the_bubble():
    cash = turn("f 25 f c 375", BOARD, stacks=(20, 400, 100, 400))
    bubble = replace(cash, setup=replace(cash.setup, prizes=(50, 30, 20)))
    folds = [VERA.plan(view).chance_of(Kind.FOLD).mean() for view in (cash, bubble)]
    assert folds[1] > folds[0]


def test_a_strangers_all_in_over_two_raises_is_more_than_aces():
    view = turn("25 80 1000", stacks=(1000,) * 6)
    weights = CAST.reader([None] * 6).ranges(view)[4]
    assert weights[combo_index(*parse_cards("KsKh"))] > 0.5


def test_it_keeps_the_second_best_flush_in_a_crowd():
    view = turn("c c c c " + "c c c c " * 2 + "60", "Kh8h2dJd3h", stacks=(1000,) * 4)
    assert chance(VERA, view, Kind.FOLD, "QhTh") < 0.05


def test_a_bet_narrows_a_range_to_value_and_draws():
    before, after = (
        CAST.reader([None, None]).ranges(turn(line, BOARD))[1]
        for line in ("25 c c 30 c c", "25 c c 30 c c 100")
    )
    kept = {
        hole: after[hand] / before[hand]
        for hole in ("9h9d", "7s6s", "6h5h")
        for hand in [combo_index(*parse_cards(hole))]
    }
    assert min(kept["9h9d"], kept["7s6s"]) > 3 * kept["6h5h"] > 0


@pytest.mark.parametrize("line", ["", "c", "25", "25 c", "25 f f f f", "25 90 f f f f"])
@pytest.mark.parametrize("stack", [1000, 2000])
def test_deep_before_the_flop_it_raises_short_of_all_in(line, stack):
    plan = VERA.plan(turn(line, stacks=(stack,) * 6))
    assert 0 < max(action.amount for action in plan.actions) < stack / 2


def test_in_fixed_limit_the_big_blind_folds_its_worst_hands_to_an_early_raise():
    view = turn("20 f f f f", stacks=(1000,) * 6, stakes=Stakes(5, 10, Limit.FIXED))
    assert chance(VERA, view, Kind.FOLD, "9h2d") > 0.9
    assert chance(VERA, view, Kind.FOLD, "9h8h") == 0


@pytest.mark.parametrize("bet", [65, 148])
def test_it_keeps_a_straight_draw_with_overcards_in_a_three_bet_pot(bet):
    view = turn(f"f f f 22 f 96 c {bet}", "Ts9s6d", stacks=(1000,) * 6)
    assert chance(VERA, view, Kind.FOLD, "QdJd") == 0


def test_the_raiser_bets_a_dry_flop_and_the_caller_checks_to_her():
    assert share(turn("25 c c", "Kh7d2c"), Kind.RAISE) > 0.6
    assert share(turn("f f f 25 f c", "Kh7d2c", stacks=(1000,) * 6), Kind.RAISE) < 0.2


def test_any_two_cards_gain_little_by_betting_twice_the_pot_into_her():
    def folds(bot):
        line, board = "c 35 c c c c 140", "Th7h2s4d9c"
        held = unblocked(parse_cards(board)[:4])
        for before, kind in (("c", Kind.RAISE), ("c 35 c", Kind.CALL), ("c 35 c c c", Kind.CALL)):
            held = held * bot.plan(turn(before, board)).chance_of(kind)
        return np.average(bot.plan(turn(line, board)).chance_of(Kind.FOLD), weights=held)

    assert folds(seated("Vera")) < 0.73 < folds(Player(SOUND))


def test_she_folds_in_a_crowd_much_as_the_solver_does():
    view = turn("c c c 15", BOARD, stacks=(1000,) * 3)
    held = CAST.reader([None] * 3).ranges(view)[view.seat]
    ours, solved = (plan.chance_of(Kind.FOLD) for plan in (VERA.plan(view), sound_play(view).plan))
    assert np.average(abs(ours - solved), weights=held) < 0.12


def test_top_pair_top_kicker_is_no_fold_to_a_cold_callers_lead():
    stacks = (560, 1000, 1000, 1000, 1000, 1000)
    view = turn("30 f f 60 c f c 180 f", "4c9hQc2sJs", stacks, button=5)
    held = CAST.reader([None] * 6).ranges(view)[0]
    assert matchups(view.board).equity(held)[combo_index(*parse_cards("AhQd"))] > 0.45
