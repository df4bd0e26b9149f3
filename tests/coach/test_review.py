"""Grades follow the value given up, and nothing that the player could not see."""

import json
from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.scale import Basis, Grade, grade_of
from game.coach.grades.review import advice_at, judge, review_hand, worst
from game.coach.grades.saved import verdicts_from_json, verdicts_to_json
from game.coach.grades.wording import verdict_sentence
from game.rules.actions import Action, Kind
from game.rules.cards import UNKNOWN
from game.rules.deck import shuffled, stacked
from tests.coach.spots import advice_given, heads_up, record_of, turn_of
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
    assert verdict.best.kind is not Kind.FOLD
    assert "best possible hand" in verdict_sentence(verdict, str)


@pytest.mark.parametrize("bet", [10, 20, 990])
@pytest.mark.parametrize("board", ["KhQs9h7d5c", "KhKs9h9d5c"])
def test_calling_the_river_with_a_hand_that_beats_nothing_is_flagged(board, bet):
    verdict = last_verdict("7c8d 3c2d", board, f"{TO_THE_RIVER} {bet} c")
    assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
    assert "beats nothing" in verdict_sentence(verdict, str)


def test_calling_for_a_certain_split_is_right():
    verdict = last_verdict("7c7d 3c2d", "AhKhQhJhTh", f"{TO_THE_RIVER} 990 c")
    assert verdict.grade is Grade.BEST


def test_a_right_call_that_loses_is_still_the_best():
    verdict = last_verdict("AsAd KsKd", "", "30 1000 c")
    assert (verdict.grade, verdict.loss_bb) == (Grade.BEST, 0)


def test_choices_that_sound_play_mixes_are_no_faults():
    hand = heads_up((40, 40, 40), "KsKh AsAh", "Kd9s7h4c2d", "30")
    advice = advice_given(hand, A="KK,65s", B="AsAh")
    assert all(0.3 < choice.frequency < 0.7 for choice in advice.choices)
    assert not any(judge(advice, choice.action).grade.is_fault for choice in advice.choices)


def test_a_loss_is_the_whole_gap_between_the_values():
    hand = heads_up((100, 100, 100), "QsQd AhKh", "9h8h2s3c", "90")
    verdict = judge(advice_given(hand, A="QsQd"), Action.call())
    assert verdict.loss_bb == pytest.approx((90 - 210 * 15 / 44) / 10, abs=1e-4)


@pytest.mark.parametrize(
    ("loss", "pot", "basis", "grade"),
    [
        (0, 2, Basis.SOLVER, Grade.BEST),
        (0.05, 2, Basis.CHARTS, Grade.GOOD),
        (0.5, 2, Basis.SOLVER, Grade.INACCURACY),
        (0.5, 100, Basis.SOLVER, Grade.GOOD),
        (3.2, 20, Basis.SOLVER, Grade.MISTAKE),
        (3.2, 400, Basis.SOLVER, Grade.GOOD),
        (35, 100, Basis.SOLVER, Grade.BLUNDER),
    ],
)
def test_grades_scale_with_the_pot(loss, pot, basis, grade):
    assert grade_of(loss, pot, basis) is grade


def test_a_crowd_leaves_more_room_before_an_inaccuracy():
    grades = [grade_of(0.5, 20, Basis.SOLVER, players) for players in (2, 3)]
    assert grades == [Grade.INACCURACY, Grade.GOOD]


def test_going_all_in_over_a_limp_with_nothing_is_a_fault_against_anyone():
    hand = play(deal((1000, 1000), holes="7h4s"), "c 1000 f")
    for rival in (None, *Roster().characters()):
        (verdict,) = review_hand(record_of(hand, characters=(None, rival)), 0, Roster())
        assert verdict.grade.is_fault


def test_a_bad_bluff_is_explained_as_a_bluff():
    hand = heads_up((200, 200, 200), "KsKh 6s5s", "Kd9s7h4c2d", "30")
    tried = Action.raise_to(120)
    verdict = judge(advice_given(hand, A="KK,99", B="65s", tried=tried), tried)
    assert verdict_sentence(verdict, str).startswith(
        "Better to fold. This is a poor bluff: it wins at once 0%"
    )


@pytest.mark.parametrize(
    ("amount", "frequency", "start"),
    [
        (0, 0.001, "This costs little, but sound play never does it here. Better to raise"),
        (0, 0.04, "This costs little, but sound play does it only 4% of the time"),
        (99, 0.0, "This costs little, but sound play never picks this size here"),
        (0, 0.3, "Only calling hides"),
    ],
)
def test_a_good_move_that_sound_play_hardly_makes_is_not_praised(amount, frequency, start):
    advice = advise(
        turn_of(deal((1000, 1000), holes="7c2d AsAd")), Roster(), (), Action.raise_to(99)
    )
    action = Action.raise_to(amount) if amount else Action.call()
    close = replace(advice.choice(action), value=advice.best.value - 0.1, frequency=frequency)
    verdict = judge(replace(advice, choices=(close, advice.best)), action)
    assert verdict.grade is Grade.GOOD
    assert verdict_sentence(verdict, str).startswith(start)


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
