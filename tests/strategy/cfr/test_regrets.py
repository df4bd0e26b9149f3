"""The regret minimiser on a game whose equilibrium is known: the clairvoyant bettor."""

import numpy as np
import pytest

from game.rules.actions import RIVER
from game.rules.betting import open_round
from game.rules.pots import Pot
from game.rules.stakes import Stakes
from game.strategy.cfr.layout import Layout
from game.strategy.cfr.regrets import Learner, emphasis
from game.strategy.cfr.rows import Scatter
from game.strategy.cfr.tree import FOLD, grow
from game.strategy.payoffs import Payoffs

START = open_round(Stakes(1, 2), RIVER, (100, 100), 100, (0, 1))
MENU = {(): (0, 100), (0,): (0,), (100,): (FOLD, 100)}
# The bettor has the nuts or nothing, and the caller has a hand between them.
RANGES = [np.array([[0.5, 0.5]], "f"), np.array([[1.0]], "f")]
BEATS = [np.array([[1, 0]], "f"), np.array([[0], [1]], "f")]


def solved(calls=None):
    """How often nothing bluffs, and how often the bet is called."""
    layout = Layout([grow(START, lambda now, line: MENU[line])])
    at = {place.line: number for number, place in enumerate(layout.places)}
    payoffs, locked = Payoffs(START.stacks, (Pot(100, (0, 1)),)), None
    if calls:
        locked = np.zeros((layout.heights[1], 1), "f")
        locked[layout.choices(at[100,]), 0] = calls
    learners = [Learner(layout, 0, 2), Learner(layout, 1, 1, locked)]
    for iteration in range(1, 201):
        for seat, other in ((0, 1), (1, 0)):
            reach = learners[other].reach(RANGES[other])
            learners[other].remember(iteration)
            values = np.zeros((layout.heights[seat], RANGES[seat].size), "f")
            for end in layout.ends[seat]:
                sure, claims = payoffs.at(layout.places[end].round, seat)
                met = reach[layout.rows[end, other]]
                won = sum(claim.gain * met @ BEATS[seat] for claim in claims)
                values[layout.rows[end, seat]] += sure * met.sum() + won
            learners[seat].learn(values * emphasis(iteration))
    bet, call = layout.choices(at[()])[1], layout.choices(at[100,])[1]
    return learners[0].average()[bet, 1], learners[1].average()[call, 0]


def test_a_bet_of_the_pot_is_a_third_bluffs_and_is_called_half_the_time():
    assert solved() == pytest.approx((0.5, 0.5), abs=0.02)


def test_a_caller_locked_to_fold_too_much_is_always_bluffed():
    assert solved(calls=(0.7, 0.3)) == pytest.approx((1, 0.3), abs=0.001)


def test_a_partial_lock_leaves_the_rest_to_be_learned():
    assert solved(calls=(0.3, 0)) == pytest.approx((0.5, 0.5), abs=0.02)
    assert solved(calls=(0, 0.6)) == pytest.approx((0, 0.6), abs=0.01)


def test_rows_with_one_target_are_all_added():
    rng = np.random.default_rng(1)
    targets, rows = rng.integers(9, size=30), rng.random((30, 4))
    added, expected = np.zeros((9, 4)), np.zeros((9, 4))
    Scatter(targets.tolist()).add(added, rows)
    np.add.at(expected, targets, rows)
    assert added == pytest.approx(expected)
