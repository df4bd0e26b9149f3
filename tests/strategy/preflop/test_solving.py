import numpy as np
import pytest

from game.odds.combos import CLASS_NAMES, CLASS_SIZES, HANDS
from game.odds.preflop import class_equity_against
from game.rules.actions import Action, Kind
from game.strategy.cfr.tree import FOLD
from game.strategy.plan import Plan
from game.strategy.preflop import flops, plan_against, ranges
from game.strategy.preflop.hands import ANY_HAND
from game.strategy.preflop.menu import full_menu
from tests.strategy.preflop.cases import position, row_of


def test_an_opponent_who_is_locked_to_fold_is_raised_with_any_two_cards():
    def gives_up(view):
        return Plan((Action.fold() if view.to_call else Action.call(),), np.ones((HANDS, 1)))

    view = position("2x20")
    sure, unsure = (plan_against(view, ranges(view), {0: gives_up}, t) for t in (1, 0.05))
    worst = row_of("72o")
    assert sure.chance_of(Kind.RAISE)[worst] > 0.99
    assert sure.values[worst].max() == pytest.approx(150, abs=1)
    assert unsure.values[worst].max() < 50


@pytest.mark.parametrize(
    ("where", "before", "totals"),
    [
        ("6x100", "", [100, 250]),
        ("6x100", "c c", [100, 450]),
        ("6x100", "f f 2.5", [250, 750]),
        ("6x100", "f f 2.5 c", [250, 1300]),
        ("6x100", "f f 2.5 7.5 f f", [750, 1950, 10000]),
        ("6x20 ante", "", [100, 200, 2000]),
        ("6x100 straddle", "", [200, 500]),
        ("6x100 limit=pot", "f f f 2.5", [250, 850]),
        ("6x100 limit=fixed", "2", [200, 300]),
    ],
)
def test_the_menu_has_the_sizes_of_the_field(where, before, totals):
    assert full_menu(position(where, before).round) == [FOLD, *totals]


@pytest.mark.parametrize(("name", "known"), [("AA", 0.735), ("AKs", 0.507), ("76s", 0.32)])
def test_equity_against_two_random_hands(name, known):
    """The known values are sampled, by the `equity` command."""
    odds = 1 / class_equity_against(ANY_HAND) - 1
    equity = flops.crowd_equity(np.array([odds, odds]), flops.fit().exponents)
    assert equity[CLASS_NAMES.index(name)] == pytest.approx(known, abs=0.035)


def shares(depth):
    """Of two players with any two cards."""
    equity, held = class_equity_against(ANY_HAND), CLASS_SIZES / CLASS_SIZES.sum()
    rows = [(equity, held, 0, 1, depth, position, 0) for position in (-1, 1)]
    return flops.shares(flops.Flops(*map(np.array, zip(*rows, strict=True)))), equity, held


def test_with_no_chips_behind_a_hand_is_worth_its_equity():
    worth, equity, _ = shares(0)
    assert np.allclose(worth, equity, atol=1e-4)


def test_later_betting_favours_position_and_strong_hands_but_makes_no_chips():
    worth, equity, held = shares(15)
    first, last = worth @ held
    assert first < last - 0.05
    assert first + last == pytest.approx(1, abs=1e-3)
    assert worth[0, CLASS_NAMES.index("AA")] > 1.5 * equity.max()
