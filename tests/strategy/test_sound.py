"""From a hand at a table to the solver, and back to legal actions."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from threading import Barrier

import numpy as np
import pytest

from game.odds.combos import combo_index
from game.odds.ranges import parse_range
from game.rules.actions import Action, Kind
from game.rules.cards import parse_cards
from game.rules.deck import filled, stacked
from game.rules.hand import Hand
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from game.strategy.cfr.tree import FOLD
from game.strategy.postflop import QUICK, solve
from game.strategy.postflop.building import forests
from game.strategy.reading import FLOOR, likelihood
from game.strategy.sound import Given, sound_play
from game.strategy.subgame import Subgame
from tests.rules.positions import deal, play, table

BOARD = "Kh9h4c2sTd"
NARROW = parse_range("22+,A2s+,KTs+,AJo+,76s")


def answer(hand, tried=None):
    return sound_play(view_of(hand, hand.actor), tried)


def narrowly(hand, tried=None, effort=QUICK):
    view = view_of(hand, hand.actor)
    return sound_play(
        view, tried, effort, Given(view.street, dict.fromkeys(hand.setup.order, NARROW))
    )


def on_the_flop(actions=""):
    return play(deal([1000] * 6, board=BOARD), f"22 f f 80 f f c {actions}")


def test_everyone_shares_one_solve_while_bets_keep_near_the_menu():
    first = answer(on_the_flop())
    third = first.plan.actions[1].amount
    later = answer(on_the_flop(f"c {third + 1}"))
    assert later.spot.key == first.spot.key


def test_another_size_is_solved_for():
    sound = answer(on_the_flop("c"), Action.raise_to(300))
    assert sound.spot.line == (0, 3000)
    assert Action.raise_to(300) in sound.plan.actions
    assert answer(on_the_flop("c 300")).spot.key == sound.spot.key


def test_ranges_pass_from_one_streets_solution_to_the_next():
    flop = answer(on_the_flop())
    bet = flop.plan.actions[1].amount
    turn = answer(on_the_flop(f"{bet} c")).spot
    expected = flop.spot.weights[0] * likelihood(flop.spot, solve(flop.spot), (10 * bet,))
    kept = (turn.weights[0] > 0) & (expected > 0)
    assert turn.weights[0][kept].sum() > 0.97 * turn.weights[0].sum()
    assert np.ptp(turn.weights[0][kept] / expected[kept]) < 1e-3
    assert turn.pot == flop.spot.pot + 20 * bet


def test_a_reading_favours_the_hands_that_take_an_action_and_rules_none_out():
    spot = narrowly(play(deal([1000] * 3, board=BOARD), f"{'c ' * 9}20 f")).spot
    solution, line = solve(spot), (200, FOLD, 200)
    read, calls = likelihood(spot, solution, line), solution.chances(line)
    assert read.min() >= FLOOR
    assert read[calls > 0.9].min() > 0.5 > read[calls < 0.1].max()


def test_a_crowds_street_is_one_solve_whoever_folds():
    river = play(deal([1000] * 3, board=BOARD), "c " * 9)
    first = narrowly(river)
    bet = first.plan.actions[1].amount
    assert narrowly(play(river, f"c {bet} f")).spot.key == first.spot.key


@pytest.mark.parametrize("players", [5, 10])
def test_whoever_is_asked_may_call_and_raise_however_many_have_called(players):
    hand = play(
        deal([1000] * players, board=BOARD), f"{'c ' * 3 * players}30 {'c ' * (players - 2)}"
    )
    kinds = [action.kind for action in narrowly(hand).plan.actions]
    assert kinds[:3] == [Kind.FOLD, Kind.CALL, Kind.RAISE]


def test_neither_the_suits_nor_the_chip_change_an_answer():
    def river(board, chip):
        hand = deal([400 * chip] * 6, Stakes(5 * chip, 10 * chip), board=board)
        return answer(play(hand, f"{22 * chip} f f {80 * chip} f f c c {61 * chip} c c c")).plan

    first, second = river("Kh9h4c2sTd", 1), river("Kc9c4d2hTs", 30)
    for hand, renamed in (("AhQh", "AcQc"), ("AsKd", "AhKs"), ("QdQc", "QsQd")):
        one, other = (combo_index(*parse_cards(cards)) for cards in (hand, renamed))
        assert first.chances[one].tolist() == second.chances[other].tolist()
        assert 30 * first.values[one] == pytest.approx(second.values[other], rel=1e-9)


@pytest.mark.parametrize("seed", range(14))
def test_any_betting_gets_legal_actions_and_bounded_values(seed):
    rng = Random(seed)
    stakes = Stakes(5, 10, rng.choice(list(Limit)), cap=rng.choice((2, 4, None)))
    setup = table(
        [rng.choice((37, 90, 400, 3000)) for _ in range(rng.choice((3, 3, 4, 5)))], stakes
    )
    setup = replace(setup, prizes=rng.choice(((), (65, 35))))
    hand = Hand.start(setup, filled(stacked(setup, {}, parse_cards(BOARD)), rng)).hand
    street = rng.choice((4, 5, 5))
    while len(hand.board) < street:
        hand = play(hand, "c")
    while not hand.finished:
        legal, action = hand.legal_actions(), Action.call()
        if rng.random() < 0.2:
            action = Action.fold()
        elif legal.can_raise and rng.random() < 0.5:
            size = (
                legal.min_raise_to + (legal.max_raise_to - legal.min_raise_to) * rng.random() ** 4
            )
            action = Action.raise_to(round(size))
        if rng.random() < 0.6:
            hand = hand.apply(action).hand
            continue
        plan = narrowly(hand, rng.choice((None, action)), QUICK._replace(length=0.2)).plan
        assert plan.chances.sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert any(each.kind is Kind.RAISE for each in plan.actions) == legal.can_raise
        for each, values in zip(plan.actions, plan.values.T, strict=True):
            assert values.min() >= -hand.round.apply(each)[1].added
            assert values.max() <= sum(setup.stacks)
        hand = hand.apply(action).hand


def test_a_hand_that_never_comes_this_way_is_shown_its_best_choice():
    play = answer(on_the_flop("c c c c"))
    solution, checked, faced = solve(play.spot), (0,), (0, 10 * play.plan.actions[1].amount)
    strays = (play.spot.weights[0] > 0) & (solution.chances(checked) < 0.001)
    node = solution.nodes[faced]
    assert strays.any()
    assert (node.chances[strays, node.values[strays].argmax(axis=1)] > 0.9).all()


@pytest.mark.parametrize(
    "stacks",
    [(990, 16, 27, 19, 990, 2990, 25, 19, 25, 14), (25, 28, 55, 96, 99, 990, 94, 36, 92, 93)],
)
def test_ten_short_stacks_are_not_too_many_to_solve(stacks):
    hand = play(deal(stacks, board=BOARD), "c " * 10)
    spot = Subgame(view_of(hand, hand.actor), dict.fromkeys(range(10), NARROW), [], 0).spot
    assert forests(spot, QUICK.crowded)[0].trees[0].size < 4000


def test_after_a_raising_war_the_nuts_still_have_an_opponent():
    hand = play(deal([5000] * 2, Stakes(5, 10, Limit.FIXED, cap=None), board=BOARD), "c " * 4)
    given = Given(hand.street, dict.fromkeys(range(2), NARROW))
    hand = play(hand, " ".join(str(20 * bets) for bets in range(1, 21)))
    assert len(sound_play(view_of(hand, hand.actor), given=given).spot.line) <= 5
    hand = play(hand, "c")
    plan = sound_play(view_of(hand, hand.actor), given=given).plan
    assert plan.values[combo_index(*parse_cards("KsKd"))].max() > 0.8 * hand.round.pot


def test_a_short_all_in_wins_only_what_it_matched_of_a_folded_bet():
    hand = play(deal([1000, 1000, 30, 1000], board=BOARD), f"{'c ' * 12}100 200 c 300 f")
    spot = Subgame(view_of(hand, hand.actor), dict.fromkeys(range(4), NARROW), [], 0).spot
    assert [(pot.amount, len(pot.seats)) for pot in spot.pots] == [(400, 3), (200, 3), (800, 2)]


def test_one_threads_solve_does_not_keep_another_waiting():
    hand, meeting = play(deal((1000, 1000), board=BOARD), "c c"), Barrier(2, timeout=20)
    view, ranges = view_of(hand, hand.actor), {0: NARROW, 1: NARROW}
    games = [Subgame(view, ranges, (), solver=lambda _: meeting.wait()) for _ in range(2)]
    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(lambda game: game.solution, games)) == {0, 1}
