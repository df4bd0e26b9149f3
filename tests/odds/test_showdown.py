import numpy as np
import pytest

from game.odds.allin import equities
from game.odds.combos import HOLDS, combo_index, unblocked
from game.odds.evaluator import rank_all
from game.odds.ranges import parse_range, single
from game.odds.runouts import balanced_boards
from game.odds.showdown import showdown
from game.rules.cards import parse_cards


@pytest.mark.parametrize("text", ["9h8h2sKd3h", "AsKsQsJsTs", "7c7d7h2s2d", "Qc8s8h"])
def test_equity_equals_a_sum_over_every_pair_of_hands(text):
    board = parse_cards(text)
    weights = np.random.default_rng(1).random(1326, dtype=np.float32) ** 4
    strengths, live = rank_all(board).astype(int), unblocked(board)
    meets = (HOLDS.T.astype(np.float32) @ HOLDS == 0) * weights * live
    won = (np.sign(strengths[:, None] - strengths) + 1) / 2
    expected = (won * meets).sum(axis=1) / meets.sum(axis=1) * live
    assert showdown(board, runouts=0).equity(weights) == pytest.approx(expected, abs=1e-5)


def test_all_48_rivers_make_the_turn_exact():
    board, hero, villain = map(parse_cards, ("9h8h2sKd", "AhQh", "9c9d"))
    equity = showdown(board, 48).equity(single(villain))[combo_index(*hero)]
    assert equity == pytest.approx(equities([hero, villain], board)[0])


def test_a_flop_sample_is_close_to_the_truth_for_a_draw():
    board, hero = parse_cards("9h8h2s"), parse_cards("AhKh")
    equity = showdown(board).equity(parse_range("QcQd"))[combo_index(*hero)]
    assert equity == pytest.approx(equities([hero, parse_cards("QcQd")], board)[0], abs=0.08)


def test_a_balanced_sample_deals_no_card_twice_before_it_has_dealt_the_rest():
    board = parse_cards("9h8h2s")
    dealt = balanced_boards(board, 24)[:, 3:].ravel().tolist()
    assert len(set(dealt) - set(board)) == 48


def test_even_the_smallest_sample_values_every_live_hand():
    board = parse_cards("9h8h2s")
    equity = showdown(board, 1).equity(parse_range("random"))
    assert equity[parse_range("AA") > 0].min() > 0.5


def test_a_hand_that_blocks_the_whole_range_counts_as_even():
    equity = showdown(parse_cards("9h8h2sKd3h")).equity(parse_range("AsAd") * 1e-20)
    assert equity[combo_index(*parse_cards("AsQd"))] == 0.5
    assert equity[combo_index(*parse_cards("QhJh"))] == 1
