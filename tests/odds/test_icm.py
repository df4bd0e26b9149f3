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


def test_the_other_tables_count_as_their_stacks_would():
    table, prizes = [900, 0, 4000, 25], [100 / place for place in range(1, 31)]
    elsewhere = (300, 12), (2000, 15), (9000, 1)
    everyone = table + [chips for chips, players in elsewhere for _ in range(players)]
    assert icm(table, prizes, elsewhere) == pytest.approx(icm(everyone, prizes)[:4])
    assert icm(everyone, prizes).sum() == pytest.approx(sum(prizes))


def test_a_large_field_agrees_with_places_drawn_one_by_one():
    rng = np.random.default_rng(1)
    stacks, prizes = rng.lognormal(8, 1, 60), np.linspace(30, 10, 12)
    chips, won = np.tile(stacks, (6000, 1)), np.zeros((6000, 60))
    for prize in prizes:
        summed = chips.cumsum(axis=1)
        taker = (summed < rng.random((6000, 1)) * summed[:, -1:]).sum(axis=1)
        won[range(6000), taker], chips[range(6000), taker] = prize, 0
    assert (abs(icm(stacks, prizes) - won.mean(axis=0)) < 4 * won.std(axis=0) / 6000**0.5).all()


def test_each_row_is_a_case_of_its_own():
    cases, prizes = [[500, 0, 1500], [1, 999, 1000], [0, 0, 2000]], [50, 30, 20]
    assert icm(cases, prizes) == pytest.approx(np.array([icm(case, prizes) for case in cases]))
