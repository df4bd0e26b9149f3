"""Each reason is given where it is the reason, in spots small enough to see why."""

import numpy as np
import pytest

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.prospects import Prospects
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.wording import sentence
from game.odds.combos import HANDS
from game.odds.ranges import parse_range
from game.rules.actions import Action, Kind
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
        ("Ah5h", "Kh9h4c2d", "KK,A5s", "KQo,88", Why.SEMI_BLUFF),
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
    assert bet.reason.why is Why.STRONG_DRAW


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


def test_a_raise_before_the_flop_calls_only_a_strong_hand_strong():
    def why(hole):
        choices = advise(turn_of(deal((1000, 1000), holes=f"2c2d {hole}")), Roster()).choices
        return next(choice for choice in choices if choice.move.kind is Kind.RAISE).reason.why

    assert why("AhAd") is Why.OPEN_STRONG
    assert why("9h6h") is not Why.OPEN_STRONG


def test_a_fold_with_the_price_says_what_else_is_wrong():
    advice = advise(turn_of(play(deal([1000] * 6, holes="2c2d Kh4s"), "22 f f f f")), Roster())
    assert advice.best.move.kind is Kind.FOLD
    assert advice.equity > advice.price
    assert advice.best.reason.why is Why.DOMINATED


@pytest.mark.parametrize("why", Why)
def test_every_reason_has_a_whole_sentence(why):
    text = sentence(Reason(why, name="A {b}"))
    assert text[0].isupper()
    assert text.endswith(".")
    assert "  " not in text


def test_a_price_is_the_reason_only_for_the_last_call():
    def why(stack):
        hand = heads_up((stack,) * 3, "QsQd KhKc", "9h8h2s", "30")
        return advice_given(hand, A="QQ,AA,JJ").choice(Action.call()).reason.why

    assert why(40) is Why.PRICE
    assert why(400) is not Why.PRICE


def test_the_equity_when_called_counts_everyone_who_goes_on():
    """Of 44 rivers, two kings beat the aces, and so do two queens if that player stays."""
    prospects = Prospects(parse_cards("AsAd"), parse_cards("2c7h9s3d"))
    ranges = [prospects.range(parse_range(hand)) for hand in ("KhKd", "QhQd")]
    always, never = np.ones(HANDS), np.zeros(HANDS)
    assert prospects.share(ranges, [always, always]) == pytest.approx(36 / 40, abs=0.01)
    assert prospects.share(ranges, [always, never]) == pytest.approx(38 / 40, abs=0.01)
    assert prospects.share(ranges, [always / 2, always / 2]) == pytest.approx(0.933, abs=0.01)
