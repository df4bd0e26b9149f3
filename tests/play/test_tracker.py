"""Each statistic counts what trackers count."""

import pytest

from game.play.tracker import Rate, Tally, tally
from game.rules.stakes import Stakes
from tests.rules.positions import check_down, deal, play

SB, BB, CO, BTN = range(4)


def counts(actions, stacks=(1000,) * 4, **options):
    return tally(check_down(play(deal(stacks, **options), actions)))


def rates(seats, name):
    return [tuple(seats[seat].rate(name)) for seat in sorted(seats)]


def test_a_walk_is_a_hand_but_no_chance_to_play():
    seats = counts("f f f")
    assert (seats[BB].hands, seats[BB].rate("vpip"), seats[BB].net_bb) == (1, (0, 0), 0.5)
    assert (seats[SB].rate("vpip"), seats[BB].flops) == ((0, 1), 0)


def test_completing_the_small_blind_is_voluntary_and_checking_the_big_is_not():
    seats = counts("f f c c")
    assert rates(seats, "vpip") == [(1, 1), (0, 1), (0, 1), (0, 1)]
    assert rates(seats, "pfr") == [(0, 1)] * 4
    assert rates(seats, "wtsd") == [(1, 1), (1, 1), (0, 0), (0, 0)]


def test_a_three_bet_is_the_second_raise():
    seats = counts("30 c 120 f f 400 f")
    assert rates(seats, "three_bet") == [(1, 1), (0, 0), (0, 0), (0, 1)]
    assert rates(seats, "fold_to_three_bet") == [(0, 0), (0, 0), (1, 1), (0, 0)]
    assert rates(seats, "pfr") == [(1, 1), (0, 1), (1, 1), (1, 1)]


def test_facing_an_all_in_is_a_chance_to_three_bet_only_if_a_raise_is_possible():
    seats = counts("100 f f c", (1000, 1000, 100, 80))
    assert rates(seats, "three_bet") == [(0, 1), (0, 0), (0, 0), (0, 0)]


def test_a_continuation_bet_is_the_last_raisers_first_bet_on_the_flop():
    seats = counts("30 c c c  c c 50 f 150 f f")
    assert rates(seats, "cbet") == [(0, 0), (0, 0), (1, 1), (0, 0)]
    assert rates(seats, "fold_to_cbet") == [(0, 1), (0, 0), (0, 0), (1, 1)]
    assert rates(seats, "aggression") == [(1, 1), (0, 1), (1, 2), (0, 1)]
    assert counts("30 f f c  c c")[CO].rate("cbet") == (0, 1)
    assert counts("30 f f c  20 60")[CO].rate("cbet") == (0, 0)


def test_an_all_in_counts_at_its_equity_pot_by_pot():
    # On the turn, the kings have two outs among 42 cards and the queens two more.
    options = {"holes": "AsAh KdKc QdQh", "board": "2c7d9h3sQs"}
    hand = play(deal((500, 500, 100), **options), "c c c  c c c  490 c c")
    seats = tally(hand)
    assert [seats[seat].net_bb for seat in range(3)] == [30, -50, 20]
    expected = [30 * 38 / 42 + 80 * 40 / 42 - 50, 110 * 2 / 42 - 50, 30 * 2 / 42 - 10]
    assert [seats[seat].adjusted_bb for seat in range(3)] == pytest.approx(expected)
    assert rates(seats, "wsd") == [(1, 1), (0, 1), (1, 1)]


def test_rake_comes_off_both_results():
    hand = play(deal((100, 100), holes="AsAh KdKc", board="2c7d9h3sQs"), "c c  c c  90 c")
    seats = tally(hand, fees=(10, 0))
    assert (seats[0].net_bb, seats[0].adjusted_bb) == pytest.approx((9, 19 * 42 / 44 - 10))
    assert seats[0].adjusted_bb + seats[1].adjusted_bb == pytest.approx(-1)


@pytest.mark.parametrize(("river", "fees"), [("Qs", (50, 0)), ("Ks", (-150, 10))])
def test_a_cash_out_changes_the_result_and_nobodys_equity(river, fees):
    hand = play(deal((100, 100), holes="AsAh KdKc", board=f"2c7d9h3s{river}"), "c c  c c  90 c")
    seats = tally(hand, fees, rake=10)
    assert seats[0].net_bb == 5
    expected = [19 * 42 / 44 - 10, 19 * 2 / 44 - 10]
    assert [seats[seat].adjusted_bb for seat in (0, 1)] == pytest.approx(expected)
    assert sum(seat.adjusted_bb for seat in tally(hand, fees).values()) < 0


def test_a_river_showdown_has_no_luck_to_take_out():
    assert all(seat.net_bb == seat.adjusted_bb for seat in counts("30 c c c").values())


def test_a_hand_that_the_blinds_end_sees_a_flop_and_a_showdown():
    seats = counts("", (5, 5), stakes=Stakes(5, 10), holes="AsAh KdKc")
    assert (seats[0].rate("vpip"), seats[0].rate("wtsd")) == ((0, 0), (1, 1))
    assert seats[0].adjusted_bb == pytest.approx(0.81255 - 0.5, abs=0.02)


def test_intervals():
    both = Tally(hands=1, net_bb=3, net_squares=9) + Tally(hands=1, net_bb=-1, net_squares=1)
    assert (both.bb_per_100, both.ci95) == pytest.approx((100, 392), abs=0.01)
    assert (Tally().bb_per_100, Tally(hands=1).ci95, Rate(0, 0).value) == (0, None, None)
    assert Rate(20, 100).interval == pytest.approx((0.1334, 0.2888), abs=1e-4)


def taken(actions, name, **options):
    return [tuple(seat.rate(name)) for _, seat in sorted(counts(actions, **options).items())]


NONE, MISSED, TAKEN = (0, 0), (0, 1), (1, 1)


@pytest.mark.parametrize(
    ("actions", "name", "expected"),
    [
        ("f 30 f f", "rfi", [NONE, NONE, MISSED, TAKEN]),
        ("c 40 f f f", "rfi", [NONE, NONE, MISSED, NONE]),
        ("f f 30 f", "steal", [TAKEN, NONE, MISSED, MISSED]),
        ("f 30 f c", "fold_to_steal", [TAKEN, MISSED, NONE, NONE]),
        ("f 30 c f", "fold_to_steal", [MISSED, NONE, NONE, NONE]),
        ("30 c f f", "fold_to_steal", [NONE] * 4),
        ("30 90 f f 200 f", "four_bet", [MISSED, MISSED, TAKEN, NONE]),
        ("30 1000 f f f", "four_bet", [NONE] * 4),
        ("f 30 c c  c c 50 150 f f", "check_raise", [TAKEN, MISSED, NONE, NONE]),
        ("f 30 f c  c 970 f", "check_raise", [NONE] * 4),
        ("f 30 c c  c c c  c 50 f f", "turn_bet", [MISSED, TAKEN, NONE, NONE]),
        ("f 30 f c  c c  c c  c 20 f", "river_bet", [NONE, MISSED, NONE, TAKEN]),
        ("f 30 f c  c 20 f", "wwsf", [NONE, MISSED, NONE, TAKEN]),
        ("f 30 f f", "wwsf", [NONE] * 4),
    ],
)
def test_further_rates(actions, name, expected):
    assert taken(actions, name) == expected
