import numpy as np
import pytest

from game.odds import equity as module
from game.odds.allin import equities, pot_shares
from game.odds.equity import ImpossibleDealError, range_equity
from game.odds.preflop import class_equities
from game.odds.ranges import parse_range
from game.rules.cards import parse_cards


def equity(hands, board="", **options):
    ranges = [parse_range(hand) for hand in hands.split()]
    return range_equity(ranges, parse_cards(board), **options)


@pytest.mark.parametrize(
    ("hands", "board", "known"),
    [
        ("AsAh KdKc", "", [0.81255, 0.18745]),
        ("AhKh QsQd", "", [0.46214, 0.53786]),
        ("AhKh 9c9d 7s6s", "9h8h2s", [0.25471, 0.57254, 0.17276]),
        ("AsAh random", "", [0.85204, 0.14796]),
        ("random 72o", "", [0.65416, 0.34584]),
        ("2c3d 2h3c random", "AsKsQsJsTs", [1 / 3] * 3),
    ],
)
def test_known_equities_are_exact(hands, board, known):
    shares, exact = equity(hands, board)
    assert exact
    assert shares == pytest.approx(known, abs=6e-6)


@pytest.mark.parametrize(("hands", "board"), [("AKs QQ", ""), ("AA,T9s 99,AKs", "9h8h2sKd")])
def test_the_short_cuts_for_two_ranges_agree_with_dealing_everything(hands, board):
    ranges = module._possible([parse_range(hand) for hand in hands.split()], parse_cards(board))
    dealt = module._enumerated(ranges, parse_cards(board))
    assert equity(hands, board).shares == pytest.approx(dealt / dealt.sum(), abs=1e-6)


def test_sampling_is_fair_to_ranges_that_block_each_other(monkeypatch):
    hands, board = "AA,76s AA,KK,AKs AA,KK,33", "Qh8h2sJd"
    truth = equity(hands, board)
    monkeypatch.setattr(module, "_EXACT_DEALS", 0)
    sampled = equity(hands, board, samples=60_000)
    assert (truth.exact, sampled.exact) == (True, False)
    assert sampled.shares == pytest.approx(truth.shares, abs=0.007)
    assert sampled == equity(hands, board, samples=60_000)


def test_ten_ranges_that_barely_fit_one_deck_are_still_dealt():
    assert equity("TT+ " * 10, samples=8000).shares == pytest.approx([0.1] * 10, abs=0.02)


@pytest.mark.parametrize(
    ("hands", "board", "message"),
    [
        ("AsKd AsQd", "", "As is given twice"),
        ("AsKd random", "Kd2c3c", "Kd is given twice"),
        ("AsKd random", "2c2c3c", "2c is given twice"),
        ("KK AA", "AsAhAd", "hand 2 cannot be dealt"),
        ("AA AA", "As2c3d", "cannot all be dealt"),
        ("AA AA AA", "", "cannot all be dealt"),
        ("random random AA AA AA", "", "cannot all be dealt"),
    ],
)
def test_impossible_deals_are_explained(hands, board, message):
    with pytest.raises(ImpossibleDealError, match=message):
        equity(hands, board, samples=1000)


def test_a_side_pot_is_shared_only_by_those_in_it():
    holes = [parse_cards(hand) for hand in ("AsAh", "KsKh", "QsQh")]
    main, side = pot_shares(holes, parse_cards("2c7d9cJd"), [(0, 1, 2), (1, 2)])
    assert main * 42 == pytest.approx([38, 2, 2])
    assert side * 42 == pytest.approx([0, 40, 2])


def test_quick_chances_before_the_flop_are_close_and_repeatable():
    holes = [parse_cards("AhKh"), parse_cards("QsQd")]
    assert equities(holes)[0] == pytest.approx(0.46214, abs=0.025)
    assert np.array_equal(equities(holes), equities(holes))


def test_what_one_class_wins_the_other_loses():
    assert np.allclose(class_equities() + class_equities().T, 1)
