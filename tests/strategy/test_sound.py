"""From a hand at a table to the solver, and back to legal actions."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.odds.combos import unblocked
from game.odds.ranges import parse_range
from game.rules.actions import Action, Kind
from game.rules.cards import parse_cards
from game.rules.deck import filled, stacked
from game.rules.hand import Hand
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from game.strategy.reading import FLOOR, likelihood
from game.strategy.solver import solve
from game.strategy.sound import is_known, sound_play
from tests.rules.positions import deal, play, table

BOARD = "Kh9h4c2sTd"
NARROW = parse_range("77+,AJs+,KQs,76s")


def crowded(view):
    return dict.fromkeys(view.round.live, NARROW * unblocked(view.board))


def answer(hand, tried=None):
    return sound_play(view_of(hand, hand.actor), crowded, tried)


def on_the_flop(actions=""):
    return play(deal([1000] * 6, board=BOARD), f"22 f f 80 f f c {actions}")


def test_everyone_shares_one_solve_while_bets_keep_near_the_menu():
    first = answer(on_the_flop())
    third = first.plan.actions[1].amount
    later = answer(on_the_flop(f"c {third + 1}"))
    assert solve(later.spot) is solve(first.spot)


def test_another_size_is_solved_for():
    sound = answer(on_the_flop("c"), Action.raise_to(300))
    assert sound.spot.line == (0, 300)
    assert Action.raise_to(300) in sound.plan.actions
    assert solve(answer(on_the_flop("c 300")).spot) is solve(sound.spot)


def test_ranges_pass_from_one_streets_solution_to_the_next():
    flop = answer(on_the_flop())
    bet = flop.plan.actions[1].amount
    turn = answer(on_the_flop(f"{bet} c")).spot
    expected = flop.spot.weights[0] * likelihood(flop.spot, solve(flop.spot), (bet,))
    kept = (turn.weights[0] > 0) & (expected > 0)
    assert turn.weights[0][kept].sum() > 0.97
    assert np.ptp(turn.weights[0][kept] / expected[kept]) < 1e-3
    assert (turn.pot, turn.stack) == (flop.spot.pot + 2 * bet, flop.spot.stack - bet)


def test_a_reading_favours_the_hands_that_take_an_action_and_rules_none_out():
    spot = answer(play(deal([1000] * 3, board=BOARD), f"{'c ' * 9}20 f")).spot
    solution, line = solve(spot), (20, 20)
    read, calls = likelihood(spot, solution, line), solution.chances(line)
    assert read.min() >= FLOOR
    assert read[calls > 0.9].min() > 0.5 > read[calls < 0.1].max()


@pytest.mark.parametrize(
    ("actions", "line", "pot"),
    [("20 f", (20,), 30), ("c c 20 f", (0, 20), 30), ("20 c 60 f", (20, 60), 50)],
)
def test_a_street_is_solved_from_where_the_third_player_folds(actions, line, pot):
    spot = answer(play(deal([1000] * 3, board=BOARD), f"{'c ' * 9}{actions}")).spot
    assert (spot.line, spot.given, spot.pot) == (line, len(line), pot)


@pytest.mark.parametrize("seed", range(30))
def test_any_betting_gets_legal_actions_and_bounded_values(seed):
    rng = Random(seed)
    stakes = Stakes(5, 10, rng.choice(list(Limit)), cap=rng.choice((2, 4, None)))
    setup = table([rng.choice((37, 90, 400, 3000)) for _ in range(3)], stakes)
    setup = replace(setup, prizes=rng.choice(((), (65, 35))))
    hand = Hand.start(setup, filled(stacked(setup, {}, parse_cards(BOARD)), rng)).hand
    hand = play(hand, "c " * rng.choice((6, 9, 9)) + rng.choice(("f", "20 f", "c 20 f")))
    while not hand.finished:
        legal, action = hand.legal_actions(), Action.call()
        if legal.can_raise and rng.random() < 0.7:
            size = (
                legal.min_raise_to + (legal.max_raise_to - legal.min_raise_to) * rng.random() ** 4
            )
            action = Action.raise_to(round(size))
        assert is_known(view_of(hand, hand.actor))
        plan = answer(hand, rng.choice((None, action))).plan
        assert plan.chances.sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert any(each.kind is Kind.RAISE for each in plan.actions) == legal.can_raise
        for each, values in zip(plan.actions, plan.values.T, strict=True):
            assert values.min() >= -hand.round.apply(each)[1].added
            assert values.max() <= sum(setup.stacks)
        hand = hand.apply(action).hand


def test_a_hand_that_never_comes_this_way_is_shown_its_best_choice():
    play = answer(on_the_flop("c c c c"))
    solution, checked, faced = solve(play.spot), (0,), (0, play.plan.actions[1].amount)
    strays = (play.spot.weights[0] > 0) & (solution.chances(checked) < 0.001)
    node = solution.nodes[faced]
    assert strays.any()
    assert (node.chances[strays, node.values[strays].argmax(axis=1)] > 0.9).all()
