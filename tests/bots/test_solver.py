import numpy as np
import pytest

from bots.solver import FOLD, Spot, solve
from bots.solver.contests import Groups, Hands
from bots.solver.games import River
from bots.solver.tree import Betting
from game.odds.combos import HOLDS
from game.odds.evaluator import rank_all
from game.odds.ranges import parse_range
from game.rules.cards import parse_cards
from game.rules.stakes import Limit
from tests.bots.solver_spots import random_spot

RIVER = parse_cards("Kd9s7h4c2d")


def mean(solution, line, hands):
    amounts, chances = solution.strategy(line)
    return dict(zip(amounts, np.average(chances, axis=0, weights=hands), strict=True))


def test_sorted_sums_equal_a_sum_over_every_pair_of_hands():
    board = parse_cards("Kh9h7h7c2d")
    weights = np.random.default_rng(1).random((2, 1326), dtype=np.float32)
    contest = Hands(board, weights)
    holds, strengths = HOLDS[:, contest.hands], rank_all(board)[contest.hands].astype(int)
    apart, rows = holds.T.astype(float) @ holds == 0, weights[:, contest.hands]
    ahead = np.sign(strengths - strengths[:, None])
    assert contest.met(0, rows) == pytest.approx(rows @ apart, abs=0.01)
    assert contest.margin(0, rows) == pytest.approx(rows @ (apart * ahead), abs=0.01)


@pytest.mark.parametrize("seed", range(12))
def test_the_river_ends_within_one_percent_of_the_pot(seed):
    assert 0 < solve(random_spot(seed)).game.exploitability() < 0.01


def test_a_river_that_groups_cannot_solve_is_finished_hand_by_hand():
    games = [solve(random_spot(seed)).game for seed in range(12)]
    assert {type(game.first.contest) for game in games} == {Groups, Hands}


def test_an_unsolved_river_is_far_from_equilibrium():
    spot = random_spot(0)
    betting = Betting(spot.pot, spot.stack, spot.min_bet, spot.limit, spot.cap, ((1,),))
    assert River(spot.board, spot.ranges, betting, groups=8).exploitability() > 0.1


def test_nuts_or_air_against_a_bluff_catcher_matches_the_theory():
    nuts, air, catcher = map(parse_range, ("KsKh", "6s5s,6h5h", "AsAh"))
    spot = Spot(RIVER, (nuts + air, catcher), pot=100, stack=100, min_bet=100)
    solution = solve(spot)
    # For a bet of the pot: one bluff to two value bets, and a call half of the time.
    assert mean(solution, (), nuts)[100] == pytest.approx(1, abs=0.02)
    assert mean(solution, (), air)[100] == pytest.approx(0.25, abs=0.04)
    assert mean(solution, (100,), catcher)[100] == pytest.approx(0.5, abs=0.05)


def test_a_real_bet_joins_the_tree_and_hands_outside_the_range_answer_it_sensibly():
    ranges = parse_range("99-22,AK,QJs"), parse_range("KQ,T9s,A5s,JTs")
    solution = solve(Spot(RIVER, ranges, 100, 900, 10, line=(0, 777)))
    assert mean(solution, (0, 777), parse_range("KsKh"))[FOLD] < 0.01
    assert mean(solution, (0, 777), parse_range("5s3s"))[777] < 0.01


@pytest.mark.parametrize(
    ("limit", "line", "choices"),
    [
        (Limit.NO, (), (0, 33, 75, 150, 500)),
        (Limit.NO, (9999,), (FOLD, 500)),
        (Limit.NO, (20, 40, 60, 80), (FOLD, 80, 500)),
        (Limit.POT, (), (0, 33, 100)),
        (Limit.POT, (50,), (FOLD, 50, 250)),
        (Limit.FIXED, (0, 20), (FOLD, 20, 40)),
        (Limit.FIXED, (20, 40, 60, 80), (FOLD, 80)),
    ],
)
def test_choices_keep_to_the_limit(limit, line, choices):
    spot = Spot(RIVER, (parse_range("random"),) * 2, 100, 500, 20, limit, line=line)
    assert solve(spot).strategy(line)[0] == choices


def test_on_the_turn_a_draw_calls_all_in_only_at_the_right_price():
    board, draw, made = parse_cards("Kh9h4c2d"), parse_range("7h6h"), parse_range("KsQs")
    for stack, calls in ((20, 1), (100, 0)):
        solution = solve(Spot(board, (made, draw), 100, stack, 10, line=(stack,)))
        assert mean(solution, (stack,), draw)[stack] == pytest.approx(calls, abs=0.02)
