"""A sitting's order of spots, and what it keeps."""

import shutil
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.scale import Grade
from game.coach.drills.scores import Score, scores
from game.coach.grades.review import judge
from game.coach.training.dealing import deal
from game.coach.training.exercises import READY_MADE, exercise_of, save_spot, saved_spots
from game.coach.training.misses import GAPS, misses
from game.coach.training.programmes import Practice, Revision
from game.coach.training.scenario import Pot, Scenario
from game.coach.training.sitting import AHEAD, Sitting
from game.play.background import Inline
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.rules.actions import RIVER
from tests.play.inline import Held
from tests.records.store.test_format import RELEASED

OPENING = exercise_of(Scenario(position="UTG", pot=Pot.UNOPENED, hands="AA,KK,QQ"), "Opening")


def sit(store, exercise=OPENING, background=None):
    return Sitting(Practice(store, Roster(), exercise), background or Inline())


def play(sitting, *, right=True):
    """Whether the spot was a return."""
    sitting.update()
    advice = sitting.deal.advice
    sitting.answer(advice.best if right else min(advice.choices, key=lambda choice: choice.value))
    sitting.settle()
    sitting.next_spot()
    return sitting.task.miss is not None


def test_a_miss_returns_after_growing_gaps_and_then_no_more(monkeypatch):
    assert list(GAPS) == sorted(set(GAPS))
    monkeypatch.setattr("game.coach.training.misses.GAPS", short := (5, 8, 12))
    store = Store()
    play(sit(store), right=False)
    sitting = sit(store)
    returns = [number for number in range(sum(short) + 10) if play(sitting)]
    gaps = [after - before - 1 for before, after in zip([-1, *returns], returns, strict=False)]
    assert (gaps, misses(store)) == (list(short), [])


def test_a_return_that_is_missed_starts_over():
    store = Store()
    sitting = sit(store)
    play(sitting, right=False)
    play(Sitting(Revision(store, Roster()), Inline()))
    assert [miss.passes for miss in misses(store)] == [1]
    play(Sitting(Revision(store, Roster()), Inline()), right=False)
    assert [(miss.passes, miss.due) for miss in misses(store)] == [(0, 1 + GAPS[0])]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_mistake_waits_for_the_grade_that_a_review_gives(leaves):
    spot = Scenario(6, "CO", "BB", pot=Pot.FOUR_BET, street=RIVER, facing_bet=True)
    store, exercise = Store(), exercise_of(spot, "")
    sitting = Sitting(Practice(store, Roster(), exercise, rng=Random(1)), held := Held())
    worst = None
    while worst is None:
        sitting.next_spot()
        sitting.update()
        held.run()
        sitting.update()
        quick = sitting.deal.advice
        worst = next(
            (c for c in quick.choices if quick.grade(c).severity >= Grade.MISTAKE.severity), None
        )
    sitting.answer(worst)
    assert (sitting.settling, sitting.verdict) == (True, None)
    if leaves:
        sitting.close()
    else:
        held.run()
        assert sitting.settle()
        settled = advise(quick.view, Roster(), tried=worst.action)
        assert sitting.verdict == judge(settled, worst.action)
        assert sitting.deal.advice is not quick
    assert scores(store)[exercise.key].asked == 1


def test_the_spots_to_come_are_solved_while_this_one_is_played():
    held = Held()
    sitting = sit(Store(), background=held)
    assert not sitting.update()
    for _ in range(AHEAD):
        held.run()
        sitting.update()
    for _ in range(AHEAD):
        play(sitting)
    assert len(sitting.verdicts) == AHEAD


@pytest.mark.parametrize(("pauses", "flops"), [(0, 3), (AHEAD, 10)])
def test_a_flop_is_dealt_again_only_to_spare_the_player_a_wait(monkeypatch, pauses, flops):
    dealt = deal(OPENING.scenarios[0], 0, 0, Roster())
    monkeypatch.setattr("game.coach.training.programmes.deal", lambda *_: dealt)
    held, seen = Held(), []
    sitting = sit(Store(), exercise_of(Scenario(street=RIVER), "Rivers"), held)
    while len(seen) < 12:
        held.run()
        sitting.update()
        for _ in range(pauses):
            held.run()
            sitting.update()
        seen.append(sitting.task.flop)
        sitting.next_spot()
    assert len(set(seen)) == flops
    assert not pauses or all(one != other for one, other in pairwise(seen))


def test_the_released_drills_scores_go_on(home):
    home.mkdir()
    shutil.copyfile(RELEASED, home / FILE_NAME)
    store = Store()
    store.put("drills", store.get("drills") | {"opening": [9, 7, 3, 4], "push_fold": [2, 1, 0, 1]})
    before = scores(store)
    for exercise in READY_MADE:
        if exercise.key in ("opening", "push_fold"):
            play(sit(store, exercise))
    assert scores(store) == before | {"opening": Score(10, 8, 4, 4), "push_fold": Score(3, 2, 1, 1)}
    store.close()


def test_a_spot_has_one_score_whatever_its_name_or_opponent():
    defence = READY_MADE[0].scenarios[0]
    assert exercise_of(replace(defence, opponent="Tank"), "Mine").key == READY_MADE[0].key
    assert exercise_of(replace(defence, depth=40), "Mine").key != READY_MADE[0].key


@pytest.mark.parametrize("bad", ["text", {"seats": 99}, {"street": "sixth"}, {"depth": "deep"}])
def test_a_damaged_saved_spot_or_miss_costs_only_itself(bad):
    store = Store()
    save_spot(store, "Mine", OPENING.scenarios[0])
    play(sit(store), right=False)
    for key in ("saved spots", "missed spots"):
        store.put(key, store.get(key) | {"bad": bad})
    assert (saved_spots(store), len(misses(store))) == ({"Mine": OPENING.scenarios[0]}, 1)
