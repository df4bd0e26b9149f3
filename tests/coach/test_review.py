"""Grades follow the value given up, and nothing that the player could not see."""

import json
from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.grades import Grade, grade_of
from game.coach.review import advice_at, judge, review_hand, worst
from game.coach.saved import verdicts_from_json, verdicts_to_json
from game.play.bot import Character
from game.rules.actions import Action, Kind
from game.rules.cards import UNKNOWN
from game.rules.deck import shuffled, stacked
from tests.coach.spots import Callers, record_of, turn_of
from tests.rules.positions import deal, play

TO_THE_RIVER = "c c c c c c"


def last_verdict(holes, board, actions, cast=None):
    hand = play(deal((1000, 1000), holes=holes, board=board), actions)
    *earlier, _ = hand.steps()
    view, action = turn_of(earlier[-1].hand), hand.actions[-1]
    return judge(advise(view, cast or Roster(), tried=action), action)


def test_grades_ignore_unseen_cards():
    hand = play(deal([1000] * 3, holes="AsJd", board="Jh9h4c"), "25 c c c 40 c 120 f c 200 f")
    record, rng = record_of(hand), Random(1)
    seen = stacked(hand.setup, {0: hand.holes[0]}, hand.board)
    spares = (card for card in shuffled(rng) if card not in seen)
    redealt = tuple(card if card.known else next(spares) for card in seen)
    verdicts = review_hand(record, 0, Roster())
    assert len(verdicts) == 4
    for deck in (seen, redealt):
        assert review_hand(replace(record, deck=deck), 0, Roster()) == verdicts


def test_a_seat_with_unknown_cards_is_not_graded():
    hand = play(deal((1000, 1000)), "f")
    assert review_hand(replace(record_of(hand), deck=(UNKNOWN,) * 52), 1, Roster()) == ()


@pytest.mark.parametrize(
    ("holes", "board", "actions"),
    [
        ("7c7d AsAd", "", "f"),
        ("7c7d AhQh", "Kh9h4h", "c c 10 f"),
        ("7c7d AhQh", "Kh9h4h2s3d", f"{TO_THE_RIVER} 10 f"),
        ("7c7d AhQh", "Kh9h4h2s3d", f"{TO_THE_RIVER} c f"),
        ("7c7d 3c2d", "AhKhQhJhTh", f"{TO_THE_RIVER} 10 f"),
    ],
)
def test_folding_the_best_possible_hand_is_flagged(holes, board, actions):
    verdict = last_verdict(holes, board, actions)
    assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert verdict.best_kind is not Kind.FOLD
    assert "best possible hand" in verdict.why


@pytest.mark.parametrize("bet", [10, 20, 990])
@pytest.mark.parametrize("board", ["KhQs9h7d5c", "KhKs9h9d5c"])
def test_calling_the_river_with_a_hand_that_beats_nothing_is_flagged(board, bet):
    verdict = last_verdict("7c8d 3c2d", board, f"{TO_THE_RIVER} {bet} c")
    assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert "beats nothing" in verdict.why


def test_calling_for_a_certain_split_is_right():
    verdict = last_verdict("7c7d 3c2d", "AhKhQhJhTh", f"{TO_THE_RIVER} 990 c")
    assert verdict.grade is Grade.BEST


def test_a_right_call_that_loses_is_still_the_best():
    verdict = last_verdict("AsAd KsKd", "", "30 1000 c", Callers(A="TT+,AQs+"))
    assert (verdict.grade, verdict.loss_bb) == (Grade.BEST, 0)


def test_choices_too_close_to_tell_apart_are_both_good():
    hand = play(deal((1000, 1000), holes="7c7d 9s9d"), "30 1000")
    advice = advise(turn_of(hand), Callers(A="AKo,AQo,AJo,TT+,88,77"))
    assert abs(advice.choice(Action.call()).value) > 10
    grades = {judge(advice, choice.action).grade for choice in advice.choices}
    assert grades == {Grade.BEST, Grade.GOOD}


@pytest.mark.parametrize(
    ("loss", "pot", "grade"),
    [
        (0.05, 2, Grade.GOOD),
        (0.5, 2, Grade.INACCURACY),
        (0.5, 100, Grade.GOOD),
        (3.2, 20, Grade.MISTAKE),
        (3.2, 400, Grade.MISTAKE),
        (30, 100, Grade.BLUNDER),
    ],
)
def test_grade_by_loss(loss, pot, grade):
    assert grade_of(loss, pot) is grade


def test_the_size_really_chosen_is_weighed_and_verdicts_survive_the_cache():
    record = record_of(play(deal((1000, 1000), holes="AsAd 7c2d"), "777 c"))
    assert Action.raise_to(777) in [c.action for c in advice_at(record, 0, Roster()).choices]
    verdicts = review_hand(record, 1, Roster())
    assert worst(verdicts).severity >= Grade.MISTAKE.severity
    assert worst(()) is None
    restored = verdicts_from_json(json.loads(json.dumps(verdicts_to_json(verdicts))))
    assert restored == verdicts
    assert restored[0].grade.severity == verdicts[0].grade.severity


def test_kings_all_in_against_strangers_are_no_blunder():
    hand = play(deal([1000] * 6, holes="7c2d 7d2c KsKd"), "25 130 1000 f f f c")
    *_, call = review_hand(record_of(hand), 2, Roster())
    assert call.grade is not Grade.BLUNDER


class StrangerOrBluffer:
    """Strangers bet only what beats the player; a character bets anything."""

    def reader(self, characters):
        return Callers() if any(characters) else Callers(A="AK,99")


@pytest.mark.parametrize(("reply", "grade"), [("f", Grade.GOOD), ("c", Grade.BEST)])
def test_neither_sound_play_nor_an_exploit_is_a_fault(reply, grade):
    hand = deal((1000, 1000), holes="7c7d KsQd", board="Kh9h4c2s2d")
    record = record_of(
        play(hand, f"{TO_THE_RIVER} 990 {reply}"), characters=(Character("A", 1), None)
    )
    verdict = review_hand(record, 1, StrangerOrBluffer())[-1]
    assert (verdict.grade, verdict.loss_bb, verdict.best_kind) == (grade, 0, Kind.CALL)
