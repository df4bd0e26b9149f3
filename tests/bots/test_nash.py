"""Level 6 plays the solver's strategy, and never adapts."""

from random import Random

import numpy as np

from game.odds.combos import unblocked
from game.rules.actions import Kind
from game.rules.cards import parse_cards
from game.rules.view import view_of
from game.strategy.resolving import resolved_play
from game.strategy.sound import sound_play
from tests.bots.any_two import ATTACKS, winnings
from tests.bots.seats import chance, seated, turn
from tests.rules.positions import deal, play

NASH = seated("Nash")
BOARD = "Ks9s5d3h8c"


def same(first, second):
    return first.actions == second.actions and np.array_equal(first.chances, second.chances)


def test_he_solves_for_the_very_size_that_was_bet():
    view = turn("25 90 c 17", BOARD, stacks=(300, 300))
    solved = sound_play(view)
    assert solved.spot.line == (170,)
    assert same(NASH.plan(view), solved.plan)
    assert NASH.decide(view, Random(0)).reason.endswith(".")


def test_he_solves_a_crowd():
    view = turn("c c c c", BOARD, (1000,) * 3)
    assert NASH.plan(view).actions == sound_play(view).plan.actions
    assert same(NASH.plan(view), sound_play(view).plan)
    assert chance(NASH, turn("c c c c 200", BOARD, (1000,) * 3), Kind.FOLD, "7h2c") > 0.99


def test_a_size_off_the_menu_does_not_change_what_he_checked_before_it():
    start, stacks = "25 c c c c c", (300, 300)
    checks = NASH.plan(turn(start, BOARD, stacks)).chance_of(Kind.CALL)
    before, after = (
        resolved_play(turn(line, BOARD, stacks)).ranges[0] for line in (start, f"{start} c 275")
    )
    possible = unblocked(parse_cards(BOARD))
    expected, after = before * checks * possible, after * possible
    assert np.abs(after / after.sum() - expected / expected.sum()).sum() < 0.03
    assert np.abs(before / before.sum() - expected / expected.sum()).sum() > 0.2


def test_he_never_rules_a_hand_out_for_how_it_was_played():
    before, after = (
        resolved_play(turn(line, BOARD)).ranges[0] for line in ("25 c c", "25 c c 17 60")
    )
    held = (before > 0) & unblocked(parse_cards(BOARD)[:3])
    kept = (after / (after @ held))[held] / (before / (before @ held))[held]
    assert 0.14 < kept.min() < 0.5


def test_he_steals_no_more_from_a_player_who_always_folds():
    plans = {}
    for name in ("Nash", "Vera"):
        bot = seated(name)
        fresh = bot.plan(turn(""))
        for _ in range(30):
            bot.observe(view_of(play(deal((1000, 1000)), "25 f"), 1))
        plans[name] = fresh, bot.plan(turn(""))
    assert same(*plans["Nash"])
    assert not same(*plans["Vera"])


def test_any_two_cards_cannot_run_him_over_before_the_flop():
    assert winnings(ATTACKS["raises of 10 pots"], 50, NASH.plan) > 0
