import pickle

import pytest

from game.coach.exploring.walk import Walk
from game.odds.ranges import parse_range
from game.play.background import Lane
from game.rules.actions import RIVER
from tests.coach.exploring.test_answer import CAST, river
from tests.play.inline import Held


@pytest.fixture
def held():
    return Held()


def settle(walk, held):
    """One round of jobs, all of which are for the thinking process and can be sent there."""
    for lane, _, job, _ in held.jobs:
        assert lane is Lane.COACH
        pickle.dumps(job)
    held.run()
    walk.update()


def wide(held):
    walk = Walk(held, CAST, river("22+,A2s+,76s", "55+,KTs+,AJo+"))
    assert not walk.answer
    settle(walk, held)
    return walk


def test_solving_deeper_comes_nearer_to_equilibrium(held):
    walk = wide(held)
    quick, shares = walk.answer.solved, []
    walk.deepen()
    while walk.deepening:
        shares.append(walk.deepening.share)
        settle(walk, held)
    settle(walk, held)
    assert shares == sorted(shares)
    assert 0 < shares[-1] < 1
    assert walk.answer.solved.deep
    assert walk.answer.solved.distance <= quick.distance / 2


def test_stopping_early_keeps_the_quick_answer(held):
    walk = wide(held)
    quick = walk.answer
    walk.deepen()
    settle(walk, held)
    walk.stop_deepening()
    settle(walk, held)
    assert walk.ready is quick
    assert not held.jobs


def test_an_impossible_change_is_named_and_can_be_undone(held):
    walk = wide(held)
    walk.change(walk.study.with_ranges(RIVER, {0: parse_range("QsJs"), 1: parse_range("AA")}))
    settle(walk, held)
    assert "the board leaves no hand" in walk.error
    walk.undo()
    settle(walk, held)
    assert walk.ready
    assert not walk.error
