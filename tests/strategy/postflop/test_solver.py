"""The solver against counts and against games whose answer is known."""

from concurrent.futures import CancelledError
from dataclasses import replace
from itertools import count, islice

import numpy as np
import pytest

from game.odds.allin import equities
from game.odds.combos import combo_index
from game.odds.matchups import matchups
from game.odds.ranges import parse_range
from game.rules.cards import parse_cards
from game.rules.rake import Rake
from game.rules.stakes import Limit, Stakes
from game.strategy.cancelling import cancelled_by
from game.strategy.cfr.tree import FOLD
from game.strategy.payoffs import Prizes
from game.strategy.postflop import Lock, SpotError, refine, solve
from game.strategy.postflop.meetings import RiverMeeting
from game.strategy.postflop.sizes import Sizes
from tests.strategy.postflop.spots import mix, spot

MANY_SIZES = (Sizes(((0.2, 0.5, 1),) * 2, ((0.5, 1),) * 2, cap=4, all_in=0),) * 3
RIVER = "Kd9s7h4c2d"
WIDE = "22+,A2s+,K9s+,QTs+,JTs,T9s,98s,87s,76s,65s,ATo+,KQo", "TT-22,AQs-A2s,KTs+,JTs,87s,AJo,KQo"


def one_bet(share, streets=1):
    return (Sizes(((share,), ()), ((), ()), cap=1, all_in=0),) * streets


def test_matchups_equal_a_count_of_every_run_out():
    board = parse_cards("9h8h2s")
    for hands in ("AhKh QsQd", "7s6s 9c9d", "AsKd AcKh"):
        own, other = map(parse_cards, hands.split())
        share = matchups(board).equity(parse_range(hands.split()[1]))[combo_index(*own)]
        assert share == pytest.approx(equities([own, other], board)[0], abs=1e-6)


def test_a_wide_rivers_showdowns_equal_a_sum_over_every_pair_of_hands():
    table, rng = matchups(parse_cards("Kh9h7h7c2d")), np.random.default_rng(1)
    own, other = (np.flatnonzero(rng.random(len(table.hands)) < 0.7) for _ in range(2))
    weights = rng.random((3, len(other)), dtype=np.float32)
    quick = np.empty((3, len(own)), dtype=np.float32)
    RiverMeeting(table, own, other).beaten(weights, 0.3, quick)
    assert quick == pytest.approx(weights @ table.shares(0.3)[other][:, own], abs=0.01)


def test_nuts_or_air_against_a_bluff_catcher_matches_the_theory():
    solution = solve(spot(RIVER, "KsKh,6s5s,6h5h", "AsAh", sizes=one_bet(1)))
    # For a bet of the pot: one bluff to two value bets, and a call half of the time.
    assert mix(solution, (), "KsKh")[100] == pytest.approx(1, abs=0.01)
    assert mix(solution, (), "6s5s,6h5h")[100] == pytest.approx(0.25, abs=0.02)
    assert mix(solution, (100,), "AsAh")[100] == pytest.approx(0.5, abs=0.03)
    assert solution.values == pytest.approx((50, 50), abs=0.3)


@pytest.mark.parametrize(("board", "streets"), [("KdKc7h2s", 2), ("KdKc7h", 3)])
def test_each_street_to_come_lets_the_nuts_carry_half_as_many_bluffs_again(board, streets):
    first = "KsKh:0.2,5h4d:0.8"
    solution = solve(spot(board, first, "7s7c", stack=1300, sizes=one_bet(1, streets)))
    assert solution.values[0] == pytest.approx(100 * 0.2 * 1.5**streets, abs=3)


@pytest.mark.parametrize(("board", "most"), [(RIVER, 0.004), ("Kd9s7h4h", 0.006), ("Ts9s6d", 0.02)])
def test_a_solve_ends_near_equilibrium_and_values_every_hand(board, most):
    solution = solve(spot(board, *WIDE, stack=300))
    assert 0 < solution.distance < most
    assert sum(solution.values) == pytest.approx(100)
    for node in solution.nodes.values():
        assert node.chances.sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert np.isfinite(node.values).all()


def test_refining_comes_closer():
    first, *_, last = islice(refine(spot(RIVER, *WIDE, stack=300)), 10)
    assert last.distance < 0.002 < 0.01 < first.distance


def test_a_real_bet_joins_the_tree_and_hands_outside_the_range_answer_it_sensibly():
    solution = solve(spot(RIVER, "99-22,AK,QJs", "KQ,T9s,A5s,JTs", stack=900, line=(0, 777)))
    assert mix(solution, (0, 777), "KsKh")[FOLD] < 0.01
    assert mix(solution, (0, 777), "5s3s")[777] < 0.01


@pytest.mark.parametrize(
    ("limit", "line", "choices"),
    [
        (Limit.NO, (), (0, 33, 75, 150)),
        (Limit.NO, (75,), (FOLD, 75, 250, 500)),
        (Limit.NO, (150,), (FOLD, 150, 500)),
        (Limit.NO, (500,), (FOLD, 500)),
        (Limit.NO, (20, 40, 60, 80), (FOLD, 80, 262, 500)),
        (Limit.POT, (), (0, 33, 75, 100)),
        (Limit.POT, (50,), (FOLD, 50, 190)),
        (Limit.FIXED, (0, 20), (FOLD, 20, 40)),
        (Limit.FIXED, (20, 40, 60, 80), (FOLD, 80)),
    ],
)
def test_choices_keep_to_the_limit(limit, line, choices):
    game = spot(RIVER, "AA", "QQ", stack=500, stakes=Stakes(0, 20, limit, big_bet=20), line=line)
    assert game.choices(line) == choices


def test_a_real_size_takes_the_place_of_one_like_it():
    assert spot(RIVER, "AA", "QQ", stack=500, line=(70,)).choices(()) == (0, 33, 70, 150)


@pytest.mark.parametrize(("stack", "calls"), [(20, 1), (100, 0)])
def test_on_the_turn_a_draw_calls_all_in_only_at_the_right_price(stack, calls):
    solution = solve(spot("Kh9h4c2d", "KsQs", "7h6h", stack=stack, line=(stack,)))
    assert mix(solution, (stack,), "7h6h")[stack] == pytest.approx(calls, abs=0.02)


def test_the_player_who_risks_a_prize_is_bluffed_more():
    chips = spot(RIVER, "KsKh,6s5s,6h5h", "AsAh", sizes=one_bet(1))
    bubble = replace(
        chips, start=chips.start._replace(stacks=(850, 100)), prizes=Prizes((65, 35), (20,))
    )
    bluffs = [mix(solve(game), (), "6s5s,6h5h")[100] for game in (chips, bubble)]
    assert bluffs[1] > 2 * bluffs[0]


def test_nobody_on_the_bubble_folds_a_sure_split():
    game = spot("AsKsQsJsTs", "22,33", "44,55", stack=(900, 100), prizes=Prizes((50, 50), (5,)))
    assert mix(solve(replace(game, line=(100,))), (100,), "44,55")[FOLD] < 0.01


def test_rake_is_taken_from_the_matched_pot_and_makes_the_nuts_bluff_less():
    raked = Stakes(0, 1, rake=Rake(0.1, 1000))
    solution = solve(spot(RIVER, "KsKh,6s5s,6h5h", "AsAh", sizes=one_bet(1), stakes=raked))
    # A call risks 100 for 170, and a bluff 100 for 90.
    assert mix(solution, (), "6s5s,6h5h")[100] == pytest.approx(100 / 170 / 2, abs=0.02)
    assert mix(solution, (100,), "AsAh")[100] == pytest.approx(90 / 190, abs=0.03)


@pytest.mark.parametrize("board", [RIVER, "Kd9s7h4c"])
def test_a_lock_holds_for_its_hands_and_the_other_player_answers_it(board):
    locked = np.outer(parse_range("AsAh"), [1, 0]).astype(np.float32)
    sizes = one_bet(1) + one_bet(1, 5 - len(board) // 2)
    game = spot(board, "KsKh,3s2s", "AsAh,AsAc", sizes=sizes, locks=(Lock((100,), locked),))
    solution = solve(game)
    assert mix(solution, (100,), "AsAh")[FOLD] == pytest.approx(1, abs=1e-5)
    assert mix(solution, (100,), "AsAc")[FOLD] < 0.1
    assert mix(solution, (), "3s2s")[100] > 0.45


def test_the_same_spot_is_solved_once_however_it_is_written():
    first, reports = solve(spot("Kd9s7h4c2d", "AA,6s5s", "KQ")), []
    same = spot("9hKc7s4d2c", "6h5h:0.5,AA:0.5", "KQ")
    second = solve(same, progress=lambda *report: reports.append(report))
    assert not reports
    assert mix(second, (), "6h5h") == mix(first, (), "6s5s")


def test_a_cancelled_solve_stops_part_way_and_is_not_remembered():
    game, asked = spot(RIVER, "AA,T8s", "KJ"), count()
    with pytest.raises(CancelledError), cancelled_by(lambda: next(asked) > 5):
        solve(game)
    assert next(asked) == 7
    assert solve(game).distance < 0.01


@pytest.mark.parametrize(
    ("board", "first", "second", "terms", "cause"),
    [
        ("Kd9s", "AA", "QQ", {}, "3, 4 or 5 cards"),
        ("Kd9sKd", "AA", "QQ", {}, "Kd twice"),
        ("Kd9s7h", "KdQd", "QQ", {}, "no hand of range 1"),
        ("Kd9s7h", "AsAh", "AsKs,AhKh", {}, "always share a card"),
        ("Kd9s7h", "AA", "QQ", {"pot": 0}, "pot must be above 0"),
        ("Kd9s7h", "AA", "QQ", {"stack": 10**6, "sizes": MANY_SIZES}, "too many lines"),
    ],
)
def test_refusals_name_their_cause(board, first, second, terms, cause):
    with pytest.raises(SpotError, match=cause):
        solve(spot(board, first, second, **terms))
