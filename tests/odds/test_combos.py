from itertools import combinations

import numpy as np

from game.odds import combos
from game.odds.ranges import parse_range
from game.rules.cards import parse_cards


def test_hands_are_in_the_order_of_combinations():
    assert list(map(tuple, combos.COMBOS.tolist())) == list(combinations(range(52), 2))
    assert combos.combo_index(51, 50) == combos.combo_index(50, 51) == 1325


def test_the_chart_has_aces_top_left_and_suited_hands_above_the_diagonal():
    chart = combos.by_class(parse_range("AA,AKs,3s2d")).reshape(13, 13)
    assert (chart[0, 0], chart[0, 1], chart[1, 0], chart[12, 11]) == (1, 1, 0, 1 / 12)
    assert combos.CLASS_NAMES[combos.CLASS_OF[combos.combo_index(*parse_cards("7h2c"))]] == "72o"


def test_cards_block_the_hands_that_hold_them():
    assert combos.unblocked(parse_cards("AsKd2c")).sum() == 49 * 48 // 2
    left = combos.compatible(parse_range("AA"))
    hands = [combos.combo_index(*parse_cards(hand)) for hand in ("AsAh", "AsKs", "7h2c")]
    assert np.array_equal(left[hands], [1, 3, 6])
