"""Pots of three or more, against a best response by brute force and against counts."""

import numpy as np
import pytest

from game.odds.allin import equities
from game.odds.combos import combo_index
from game.odds.icm import icm
from game.rules.cards import parse_cards
from game.strategy.payoffs import Prizes
from game.strategy.postflop import SpotError, solve
from tests.strategy.postflop.spots import best_response_gains, spot

RIVER = "Kd9s7h4c2d"


@pytest.mark.parametrize(
    ("ranges", "stacks"),
    [
        (("AA,KQs,T8s", "AKs,99,JTs", "KJs,QQ,A5s"), (40, 400, 150)),
        (("AKs,65s", "AKs,77", "AKs,A9s"), (90, 90, 90)),
        (("KK,QJs", "AKs,T8s", "KQs,44", "A9s,AQs"), (400, 40, 150, 90)),
        (("AA,65s", "KQs,QJs", "KJs,T9s", "K9s,JTs"), (200, 0, 200, 30)),
    ],
)
def test_nobody_gains_a_hundredth_of_the_pot_by_a_best_response_over_every_deal(ranges, stacks):
    river = spot(RIVER, *ranges, stack=stacks)
    solution = solve(river)
    assert solution.every_deal
    assert max(best_response_gains(river, solution)) < 0.01


def test_wide_ranges_with_independent_opponents_are_as_close():
    ranges = "22+,A2s+", "55+,K9s+,QTs+,J9s+", "88-22,ATs+,T8s+,97s+,86s+,65s"
    river = spot(RIVER, *ranges, stack=(60, 300, 150))
    solution = solve(river)
    assert not solution.every_deal
    assert max(best_response_gains(river, solution)) < 0.01


def test_a_board_that_all_must_play_is_split_evenly():
    solution = solve(spot("AsKsQsJsTs", *["random"] * 4, pot=120))
    assert solution.nodes[()].values[combo_index(*parse_cards("2c3d")), 0] == pytest.approx(
        30, 0.02
    )


@pytest.mark.parametrize("board", ["9h8h2s", "9h8h2s3c"])
def test_calling_two_all_ins_is_worth_about_its_exact_share(board):
    hands = "AcAd", "7s6s", "KhQh"
    game = spot(board, *hands, stack=20, line=(20, 20))
    share = equities([parse_cards(hand) for hand in hands], parse_cards(board))[2]
    value = solve(game).nodes[20, 20].values[combo_index(*parse_cards(hands[2])), 1]
    assert (value + 20) / 160 == pytest.approx(share, abs=0.04)


def test_ten_players_are_solved_with_few_callers():
    solution = solve(spot(RIVER, *["22+,A2s+,K9s+,QTs+"] * 10, stack=1000))
    assert solution.distance < 0.01
    assert sum(solution.values) == pytest.approx(100)
    assert solution.nodes[60, 60, 60].choices == (-1,)
    assert all(np.isfinite(node.values).all() for node in solution.nodes.values())


def test_a_crowd_can_raise_so_the_last_player_does_not_bet_every_hand():
    limped = "TT-22,A9s-A2s,K9s+,Q9s+,J9s+,T8s+,97s+,87s,76s,ATo,KTo+,QTo+,JTo"
    turn = spot("Ks9s5d2c", *[limped] * 4, "22+,A2s+,K9s+,QTs+,ATo+,KJo+", stack=700)
    solution = solve(turn)
    assert solution.frequency(turn, (0, 0, 0, 0, 50)) < 0.7
    assert len(solution.nodes[0, 0, 0, 0, 50].choices) == 3


def test_three_ranges_that_need_five_aces_are_refused():
    with pytest.raises(SpotError, match="cannot all be dealt"):
        spot(RIVER, "AA", "AA", "AQ")


@pytest.mark.parametrize("hands", ["22-44", "22-99,54,76,98"])
@pytest.mark.parametrize("stacks", [(100, 100, 100), (300, 100, 200)])
def test_with_prizes_a_board_that_plays_is_worth_its_share_to_a_third_all_in(hands, stacks):
    prizes, line = Prizes((50, 30, 20), others=(40,)), (stacks[2], stacks[1])
    river = spot("AsKsQsJsTs", *[hands] * 3, pot=30, stack=stacks, prizes=prizes, line=line)
    called, folded = (
        icm([*np.add(stacks, won), 40], prizes.payouts)[2] for won in ((10, 10, 10), (15, 15, 0))
    )
    _, rate = river.payoffs.in_chips(river.after(line))
    expected = rate * (called - folded) * (sum(stacks) + 70) / 100
    values = solve(river).nodes[line].values[combo_index(*parse_cards("3h3d"))]
    assert values[1] == pytest.approx(expected, abs=0.05)
    assert expected > 0


def test_a_weight_too_small_to_count_is_left_out():
    river = spot(RIVER, f"AA,QQ:{1e-40:.40f}", "JJ", "TT")
    assert solve(river).values[0] == pytest.approx(100, abs=0.1)
