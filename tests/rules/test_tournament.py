from itertools import pairwise

import pytest

from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Finish, Pace, Tournament, finishes, level_stakes


def test_blinds_rise_by_hands_played():
    turbo = Tournament(pace=Pace.TURBO)
    assert [turbo.level(hands, 9999) for hands in (0, 5, 6, 12)] == [1, 1, 2, 3]


def test_blinds_rise_by_minutes_of_play():
    timed = Tournament(pace=Pace.TURBO, by_minutes=True, first_level=4)
    assert [timed.level(99, seconds) for seconds in (0, 179.9, 180)] == [4, 4, 5]


def test_the_schedule_keeps_to_round_blinds():
    blinds = [level_stakes(Stakes(10, 20), level).big_blind for level in range(1, 10)]
    assert blinds == [20, 30, 40, 60, 100, 150, 200, 300, 400]


@pytest.mark.parametrize(
    "first",
    [Stakes(0, 1), Stakes(1, 1, Limit.FIXED, river_bet=2), Stakes(0, 0, ante=1, min_bet=3)],
)
def test_the_smallest_stakes_scale_to_every_level(first):
    units = [level_stakes(first, level).unit for level in range(1, 40)]
    assert all(before <= after for before, after in pairwise(units))
    assert units[-1] > 1_000_000


@pytest.mark.parametrize("entrants", range(2, 11))
def test_prizes_add_up_to_the_buy_ins(entrants):
    prizes = Tournament(buy_in=33).prizes(entrants)
    assert sum(prizes) == 33 * entrants
    assert list(prizes) == sorted(prizes, reverse=True)


def test_of_two_players_out_on_one_hand_the_larger_stack_finishes_higher():
    assert finishes([10, 20, 70], [0, 0, 100], [50, 30, 20]) == [
        Finish(2, 1, 50),
        Finish(1, 2, 30),
        Finish(0, 3, 20),
    ]


def test_equal_stacks_tie_and_share_the_prizes():
    assert finishes([10, 10, 40, 40], [0, 0, 60, 40], [50, 30, 21]) == [
        Finish(0, 3, 11),
        Finish(1, 3, 10),
    ]
