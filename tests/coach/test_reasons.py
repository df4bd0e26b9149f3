"""Each reason is given where it is the reason, in spots small enough to see why."""

import pytest

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.wording import sentence
from game.rules.actions import Kind
from game.rules.cards import parse_cards
from tests.coach.spots import Callers, advice_given, heads_up, turn_of
from tests.rules.positions import deal, play


@pytest.mark.parametrize(
    ("hole", "board", "own", "other", "why"),
    [
        ("KsKh", "Kd9s7h4c2d", "KK,65s", "AA", Why.NUTS),
        ("6s5s", "AdKsQhJcTd", "KK,65s", "AA", Why.SPLIT),
        ("6s5s", "Kd9s7h4c2d", "KK,65s", "AA", Why.BLUFF),
        ("AsAh", "Kd9s7h4c2d", "AA,65s", "KQ,KJ", Why.VALUE),
        ("Ah5h", "Kh9h4c2d", "KK,A5s", "KQo", Why.SEMI_BLUFF),
        ("AhQd", "Kh9h4h2d7c", "QhJh,JhTh,Th8h,8h7h,6h5h,AhQd", "Ah3h,KJo", Why.BLOCKER_BLUFF),
    ],
)
def test_a_bet_is_explained_by_what_it_does_to_the_other_range(hole, board, own, other, why):
    hand = heads_up((40, 40, 40), hole, board, "")
    all_in = advice_given(hand, A=own, B=other).choices[-1]
    assert (all_in.move.all_in, all_in.reason.why) == (True, why)


def test_a_strong_draw_is_not_said_to_be_paid_by_worse_hands():
    hand = heads_up((40, 40, 40), "JhTh", "9h8h3c", "")
    bet = advice_given(hand, A="JhTh,AA", B="2s2d").choices[-1]
    assert sentence(bet.reason).startswith("With your flush draw and open-ended straight draw")


def test_a_hand_is_probably_ahead_only_if_it_probably_beats_everybody():
    def why(hand):
        return advise(turn_of(hand), Callers()).choices[1].reason.why

    assert (
        why(play(deal([1000] * 4, holes="4s4c", board="AdQs9h"), "c c c c")) is not Why.PROTECTION
    )


def test_a_made_hand_with_a_draw_checks_for_a_showdown_and_not_for_the_card():
    def why(hole):
        hand = heads_up((40, 40, 40), hole, "AsJsQh2d", "c")
        return advice_given(hand, A="AT,99,88", B="KK,K5s").choices[0].reason.why

    assert (why("2c2h KhKd"), why("2c2h Kh5h")) == (Why.SHOWDOWN_VALUE, Why.FREE_CARD)


def test_no_share_is_called_only_nothing():
    assert "have next to nothing against" in sentence(
        Reason(Why.SHORT_OF_PRICE, 0.001, cards=(8, 9))
    )


def test_a_raise_before_the_flop_calls_only_a_strong_hand_strong():
    def why(hole):
        choices = advise(turn_of(deal((1000, 1000), holes=f"2c2d {hole}")), Roster()).choices
        return next(choice for choice in choices if choice.move.kind is Kind.RAISE).reason.why

    assert (why("AhAd"), why("9h6h")) == (Why.OPEN_STRONG, Why.OPEN)


def test_a_fold_with_the_price_says_what_else_is_wrong():
    advice = advise(turn_of(play(deal([1000] * 6, holes="2c2d Kh4s"), "22 f f f f")), Roster())
    assert advice.best.move.kind is Kind.FOLD
    assert advice.equity > advice.price
    assert advice.best.reason.why is Why.DOMINATED


@pytest.mark.parametrize("why", Why)
def test_every_reason_has_a_whole_sentence(why):
    text = sentence(Reason(why, rival="{A}", cards=parse_cards("Ah5hKh9h4c")))
    assert text[0].isupper()
    assert text.endswith(".")
    assert "  " not in text
