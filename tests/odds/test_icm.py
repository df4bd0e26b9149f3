from itertools import permutations

import numpy as np
import pytest

from game.odds.icm import bubble_factor, icm


def test_prize_equity_equals_a_sum_over_every_finishing_order():
    stacks, prizes = [500, 3000, 1200, 40, 2260], [50, 30, 20]
    expected = np.zeros(5)
    for order in permutations(range(5)):
        left = [stacks[player] for player in order]
        chance = np.prod([left[place] / sum(left[place:]) for place in range(5)])
        expected[list(order[:3])] += chance * np.array(prizes)
    assert icm(stacks, prizes) == pytest.approx(expected)


def test_ten_equal_stacks_share_ten_prizes_equally():
    assert icm([1500] * 10, range(10, 0, -1)) == pytest.approx([5.5] * 10)


def test_players_without_chips_share_the_last_places():
    assert icm([0, 900, 0, 100], [50, 30, 20]) == pytest.approx([10, 48, 10, 32])


def test_chips_are_worth_their_face_when_the_winner_takes_all():
    assert bubble_factor([100, 300, 600], [1], 0, 2) == pytest.approx(1)
    assert bubble_factor([100, 300], [65, 35], 0, 1) == pytest.approx(1)


def test_the_bubble_presses_the_covered_stack_hardest():
    stacks, prizes = [6000, 3000, 3000, 500], [50, 30, 20]
    assert bubble_factor(stacks, prizes, 1, 0) > 2 > bubble_factor(stacks, prizes, 0, 1) > 1
