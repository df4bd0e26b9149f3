"""The result of a sitting, its luck and its costliest decisions."""

from dataclasses import replace

import pytest

from game.coach.advice.scale import Grade
from game.coach.grades.review import review_hand
from game.coach.grades.summary import board_luck, summarise
from game.odds.allin import equities
from tests.coach.spots import Callers, record_of
from tests.rules.positions import check_down, deal, play

CRACKED = play(deal((100, 100), holes="AsAh KdKc", board="Kh9s4c2s7d"), "100 c")


def test_the_luck_of_an_all_in_is_its_result_less_its_equity():
    assert board_luck(CRACKED, 0) == pytest.approx(-200 * 0.81255, abs=5)
    assert board_luck(CRACKED, 1) == pytest.approx(-board_luck(CRACKED, 0))


def test_a_card_is_lucky_only_for_the_chips_already_in():
    hand = play(deal((500, 500), holes="AsAh KdKc", board="Kh9s4c2s7d"), "c c 100 f")
    swing = equities(hand.holes, hand.board)[1] - equities(hand.holes)[1]
    assert board_luck(hand, 1) == pytest.approx(20 * swing, abs=0.5)


def test_a_player_who_folded_has_no_luck():
    assert board_luck(check_down(play(deal([500] * 3), "c f")), 0) == 0


def test_the_summary_adds_up_and_keeps_the_three_costliest():
    record = record_of(CRACKED, hero=0)
    (verdict,) = review_hand(record, 0, Callers())
    hands = [
        (key, record, [replace(verdict, loss_bb=loss, grade=Grade.MISTAKE if loss else Grade.BEST)])
        for key, loss in enumerate((2, 0, 5, 1, 3))
    ]
    summary = summarise(hands)
    assert (summary.hands, summary.net, summary.net_bb, summary.loss_bb) == (5, -500, -50, 11)
    assert [costly.key for costly in summary.costliest] == [2, 4, 0]
    assert summary.grades[Grade.MISTAKE] == 4
    assert summary.sentence.startswith("You lost 50 big blinds. The board cost you 8")
    assert "would have won 3" in summary.sentence


def test_an_empty_sitting():
    assert summarise([]).sentence == "No hand was played to its end."
