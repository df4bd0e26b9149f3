"""Locks, on a river whose answers can be worked out by hand."""

import numpy as np
import pytest

from game.coach.exploring.answer import answer
from game.coach.exploring.leaning import given_move, leaned
from game.coach.exploring.saved import Bookmark, open_study, save_study
from game.odds.ranges import parse_range
from game.records.store import Store
from game.rules.actions import RIVER, Action, Kind
from game.rules.cards import parse_cards
from game.strategy.plan import Plan, ValuedPlan
from tests.coach.exploring.test_answer import CAST, river


def facing_a_bet(share=1.0):
    """One hand that always wins and two that never do bet all in into a hand between them."""
    study = river("AsKd,6h5h,6c5c", "9h9d", stack=100)
    sizes = study.usual_sizes(RIVER, 2)._replace(bets=((share,), ()), all_in=0)
    return study.with_sizes(RIVER, sizes).after(study.first, Action.raise_to(100))


def folding(study, share):
    found = answer(study, study.last)
    chances = leaned(found.plan, found.actor.weights, 0, share)
    return study.locked(study.last, Plan(found.plan.actions, chances))


# Sound play folds half the time and wins 50. A bluff wins 100 * (2 * folds - 1).
@pytest.mark.parametrize(
    ("folds", "bets", "wins"), [(0.7, 1, (130 + 80) / 3), (0.3, 1 / 3, 170 / 3)]
)
def test_the_answer_to_a_lock_and_its_gain(folds, bets, wins):
    study = folding(facing_a_bet(), folds)
    assert answer(study, study.last).mix[0] == pytest.approx(folds, abs=1e-3)
    found = answer(study, study.first)
    assert found.mix[1] == pytest.approx(bets, abs=0.01)
    assert found.solved.gains[found.actor.seat] == pytest.approx(wins - 50, abs=0.5)
    assert found.solved.locked == {found.rival.seat}


def test_a_locked_player_does_not_steer_round_the_lock():
    study = river("9h9d,AsKd", "AhKh,6h5h,6c5c", stack=100)
    checked = study.after(study.first, Action.call()).after(study.first + 1, Action.raise_to(100))
    before, after = (answer(each, study.first) for each in (checked, folding(checked, 1)))
    assert after.mix == pytest.approx(before.mix, abs=1e-3)
    assert before.mix[0] > 0.6  # With the straight too, which the lock would have it fold.


def test_a_lock_waits_while_its_board_or_its_bet_is_gone():
    study = folding(facing_a_bet(), 0.7)
    smaller = study.with_sizes(RIVER, facing_a_bet(0.5).sizes[RIVER]).before_betting_on(RIVER)
    elsewhere = study.with_cards(RIVER, parse_cards("3c"))
    assert [answer(each, each.first).solved.gains for each in (smaller, elsewhere)] == [{}, {}]
    assert answer(elsewhere.with_cards(RIVER, study.board[4:]), study.first).solved.gains


def test_a_saved_study_keeps_its_locks():
    study, store = folding(facing_a_bet(), 0.7), Store()
    save_study(store, "Timid", "", Bookmark(study, study.first, {}))
    again = open_study(store, "Timid").study
    assert answer(again, again.first).solved.gains == answer(study, study.first).solved.gains


def test_a_seated_character_keeps_to_its_habits_and_is_saved():
    tank, store = CAST.find("Tank"), Store()
    save_study(
        store, "Tank", "", Bookmark(facing_a_bet().with_seated(1, tank), facing_a_bet().last, {})
    )
    study = open_study(store, "Tank").study
    found, nines = answer(study, study.last, CAST), parse_range("9h9d").argmax()
    folds = CAST.reader([None, tank, None]).plan(found.view).chance_of(Kind.FOLD)[nines]
    assert found.mix[0] == pytest.approx(folds, abs=1e-3)
    wins = (200 - 100 * folds + 2 * max(200 * folds - 100, 0)) / 3
    assert found.solved.gains[0] == pytest.approx(wins - 50, abs=0.5)


def test_leaning_moves_the_hands_that_lose_least():
    chances, values = np.array([[1.0, 0], [0, 1], [0, 1]]), np.array([[0, -1.0], [0, 9], [0, 1]])
    plan, held = ValuedPlan((Action.fold(), Action.call()), chances, values), np.ones(3)
    assert leaned(plan, held, 0, 0.5)[:, 0] == pytest.approx([1, 0, 0.5])
    assert leaned(plan, held, 0, 0.2) == pytest.approx(np.array([[0.6, 0.4], [0, 1], [0, 1]]))


def test_hands_that_are_not_painted_can_stay_free():
    study = facing_a_bet()
    plan, nuts = answer(study, study.first).plan, parse_range("AsKd") > 0
    checks = given_move(plan.chances, nuts, 0, 1) * nuts[:, None]
    found = answer(study.locked(study.first, Plan(plan.actions, checks)), study.first)
    assert found.mix[0] > 0.99  # With no winning hand among the bets, bluffs are always called.
