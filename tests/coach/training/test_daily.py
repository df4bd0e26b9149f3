from datetime import date, timedelta

import pytest

from game.coach.advice.scale import Grade
from game.coach.training.daily import SPOTS, Answer, keep_answer, standing
from game.coach.training.daily_spots import spots_of
from game.coach.training.table import YOU
from game.records.store import Store

DAY = date(2027, 3, 1)
PINNED = [
    "8d7s",
    "7s6d",
    "AsQc",
    "5s3h",
    "Ks2s 8sKdQs",
    "Ah2h 3d2sTs",
    "Ad6d 7d7sKhTc",
    "AdJd 8s7dQs5s",
    "Kd5d ThAd5cKc9d",
    "AcJc 6s7c7dAd5h",
]


def after(days):
    return DAY + timedelta(days)


def played(*days, store=None, spots=SPOTS):
    store = store or Store()
    for day in days:
        for number in range(spots):
            keep_answer(store, after(day), number, Answer(Grade.BEST, 0))
    return store


def test_a_date_gives_the_same_spots_on_every_machine():
    assert [f"{case.hole} {case.board}".strip() for case in spots_of(DAY)] == PINNED


@pytest.mark.parametrize("day", [date.min, date.max, *map(after, range(0, 40, 3))])
def test_any_day_has_ten_decisions_from_the_deal_to_the_river(day):
    hands = [case.hand() for case in spots_of(day)]
    assert [len(hand.board) for hand in hands] == [0, 0, 0, 0, 3, 3, 4, 4, 5, 5]
    assert {hand.actor for hand in hands} == {YOU}


def test_no_board_returns_with_the_same_hand_within_half_a_year():
    cases = [case for day in range(183) for case in spots_of(after(day)) if case.board]
    alike = {
        (case.table, case.line, case.board[::2], case.hole[::2], case.hole[1] == case.hole[3])
        for case in cases
    }
    assert len(alike) == len(cases)


@pytest.mark.parametrize(("today", "streak"), [(2, 3), (3, 3), (4, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    now = standing(played(3, store=played(0, 1, 2), spots=9), after(today))
    assert (now.streak, now.best_streak) == (streak, 3)


@pytest.mark.parametrize("wrong", [-20_000, -400, -1, 30, 4_000])
def test_playing_under_a_wrong_clock_does_not_break_the_streak(wrong):
    store = played(0, 1, 2)
    assert standing(store, after(wrong)).best_streak == 3
    played(wrong, 3, store=store)
    assert standing(store, after(3)).streak == 4 + (wrong == -1)


def test_only_the_first_answer_counts():
    store = Store()
    keep_answer(store, DAY, 0, Answer(Grade.BLUNDER, 9))
    now = standing(played(0, store=store), DAY)
    assert (now.played, now.right, now.loss_bb) == (SPOTS, SPOTS - 1, 9)


@pytest.mark.parametrize("kept", ["text", [1], {"x": []}, {"5": [["great", 0]]}])
def test_results_of_another_shape_count_as_none(kept):
    store = Store()
    store.put("today's ten", kept)
    assert standing(store, DAY) == ((), 0, 0)
