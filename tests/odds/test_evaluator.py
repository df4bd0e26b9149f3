from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from game.odds.combos import COMBOS, unblocked
from game.odds.evaluator import category, evaluate, rank_all
from game.odds.runouts import every_runout, random_runouts, remaining
from game.odds.tables import tables
from game.rules.cards import parse_cards


def deals(cards, count, seed=1):
    return random_runouts(remaining([]), cards, count, np.random.default_rng(seed)).T


def test_all_five_card_hands_fall_into_7462_strengths_with_the_known_counts():
    strengths = evaluate(every_runout(remaining([]), 5).T)
    assert np.flatnonzero(np.bincount(strengths)).tolist() == list(range(1, 7463))
    known = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
    assert np.bincount(category(strengths)).tolist() == known


@pytest.mark.parametrize("size", [6, 7])
def test_the_best_five_cards_play(size):
    hands = deals(size, 30_000)
    fives = hands[:, list(combinations(range(size), 5))]
    assert (evaluate(hands) == evaluate(fives).max(axis=1)).all()


def test_hands_rank_in_order():
    weakest_first = """7s5d4c3h2s AsKdQcJh9s 2s2d5c4h3s 2s2dAc4h3s AsAdKcQhJs 3s3d2c2h4s KsKdQcQhAs
        AsAd2c2h3s 2s2d2c4h3s As2d3c4h5s 2d3c4h5s6s AsKdQcJhTs 7s5s4s3s2s AsKsQsJs9s 2s2d2cAhAs
        3s3d3c2h2s 2s2d2c2hAs 3s3d3c3h2s As2s3s4s5s AsKsQsJsTs"""
    strengths = evaluate([parse_cards(hand) for hand in weakest_first.split()]).tolist()
    assert strengths == sorted(set(strengths))


def test_a_straight_does_not_wrap_round_the_ace():
    assert category(evaluate(parse_cards("QsKdAc2h3s"))) == 0


@pytest.mark.parametrize("size", [3, 4, 5])
def test_ranking_all_hands_at_once_agrees_with_ranking_each(size):
    awkward = [parse_cards(text)[:size] for text in ("AsAhAdAc2s", "8s8h8d8c2s", "5h6h7h8h9h")]
    boards = np.vstack([awkward, deals(size, 40)])
    for board, strengths in zip(boards, rank_all(boards), strict=True):
        live = unblocked(board)
        hands = np.hstack([COMBOS[live], np.tile(board, (live.sum(), 1))])
        assert (strengths[live] == evaluate(hands)).all()
        assert not strengths[~live].any()


def test_other_numbers_of_cards_are_refused():
    with pytest.raises(ValueError, match="five to seven"):
        evaluate(parse_cards("AsKsQsJs"))


def test_the_tables_take_under_a_megabyte():
    assert sum(table.nbytes for table in tables()) < 2**20


def test_random_runouts_are_different_cards_and_equally_likely():
    drawn = random_runouts(np.arange(6), 3, 40_000, np.random.default_rng(2))
    counts = Counter(map(frozenset, drawn.T.tolist()))
    assert set(counts) == set(map(frozenset, combinations(range(6), 3)))
    assert all(abs(count - 2000) < 180 for count in counts.values())
