"""Equity, prices and values in positions whose answer can be worked out by hand."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.wording import reason
from game.errors import FifthStreetError
from game.odds.allin import equities
from game.odds.icm import icm
from game.play.bot import Character
from game.rules.actions import Action, Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.coach.spots import Callers, Mixers, turn_of
from tests.rules.positions import deal, play, table

CALL = Action.call()


def with_prizes(hand, prizes):
    return Hand.start(replace(hand.setup, prizes=prizes), hand.deal.deck).hand


def test_calling_an_all_in_is_worth_its_share_less_its_price():
    hand = play(deal((100, 100), holes="QsQd AhKh", board="9h8h2s3c"), "c c c c 90")
    advice = advise(turn_of(hand), Callers(A="QsQd"))
    assert advice.equity == pytest.approx(15 / 44)
    assert advice.price == pytest.approx(90 / 200)
    assert advice.choice(CALL).value == pytest.approx(200 * 15 / 44 - 90, abs=1e-3)
    assert advice.best.kind is Kind.FOLD
    assert len(advice.outs) == 15
    assert advice.sentence == "Fold: you need 45% to call and have 34% against A’s range."


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    hand = play(deal((1000, 50)), "c c 500")
    assert advise(turn_of(hand), Callers()).price == pytest.approx(40 / 100)


def test_flop_equity_is_a_full_count():
    hand = play(deal((100, 100), holes="QsQd AhKh", board="9h8h2s"), "c c 90")
    exact = equities(hand.holes, hand.board)[1]
    assert advise(turn_of(hand), Callers(A="QsQd")).equity == pytest.approx(exact)


def test_a_side_pot_is_won_from_those_in_it():
    hand = deal((30, 200, 200), holes="AsAd 7c7d QsQd", board="Kh9h4c2sTd")
    hand = play(hand, "c c c c c c c c c 20 190")
    advice = advise(turn_of(hand), Callers(A="AsAd", B="7c7d"))
    assert advice.equity == 0
    assert advice.choice(CALL).value == pytest.approx(2 * 170 - 190)


def test_a_three_way_tie_is_worth_a_third():
    hand = play(deal((50, 50, 50), board="AhKdQcJsTd"), "c c c c c c c c c 40 c")
    assert advise(turn_of(hand), Callers()).choice(CALL).value == pytest.approx(10, abs=1e-3)


def test_prizes_turn_a_thin_call_into_a_fold():
    start = deal((200, 200, 20), holes="2c2d QsJs")
    cast = Callers(A="random")
    assert advise(turn_of(play(start, "f 200")), cast).best.kind is Kind.CALL
    advice = advise(turn_of(play(with_prizes(start, (65, 35)), "f 200")), cast)
    assert advice.prize_adjusted
    assert advice.best.kind is Kind.FOLD

    def prize(*stacks):
        return icm(stacks, (65, 35))[1]

    folded, taken = prize(210, 190, 20), prize(0, 400, 20)
    expected = (advice.equity * taken - folded) / prize(200, 200, 20) * 200
    assert advice.choice(CALL).value == pytest.approx(expected, abs=0.01)


def test_no_choice_on_the_bubble_costs_more_than_the_stack():
    hand = with_prizes(deal((1000, 300, 500, 2000), holes="AsAd 7c2d"), (50, 30, 20))
    advice = advise(turn_of(play(hand, "f 2000 f")), Callers(D="AA"))
    assert -300 < advice.choice(CALL).value < 0


def test_a_certain_split_risks_no_prize():
    hand = with_prizes(deal((200, 200, 20), board="AhKdQcJsTd"), (65, 35))
    assert advise(turn_of(play(hand, "f c c c c c c 190")), Callers()).best.kind is Kind.CALL


def test_a_player_who_never_folds_is_bet_into_and_never_bluffed():
    for hole, kind in (("KsKd", Kind.BET), ("6d3d", Kind.CHECK)):
        hand = play(deal((1000, 1000), holes=hole, board="Kh9h4c2sTd"), "c c c c c c")
        assert advise(turn_of(hand), Callers()).best.kind is kind


def test_a_range_is_split_into_better_draws_and_worse():
    hand = play(deal((1000, 1000), holes="2c2d KsJd", board="Kh9h4c"), "c c 20")
    (rival,) = advise(turn_of(hand), Callers(A="AsAd,6h5h,7c7d,8c8d")).opponents
    assert (rival.better, rival.draws, rival.worse) == pytest.approx((0.25, 0.25, 0.5))
    assert len(rival.grid) == 169
    assert sum(cell > 0 for cell in rival.grid) == 4


@pytest.mark.parametrize(("hole", "kind"), [("AsAd", Kind.RAISE), ("7s2d", Kind.FOLD)])
def test_plain_openings(hole, kind):
    hand = deal([1000] * 6, holes=hole, button=3)
    assert advise(turn_of(hand), Roster()).best.kind is kind


def test_only_the_player_to_act_is_advised():
    with pytest.raises(FifthStreetError, match="whose turn"):
        advise(view_of(deal((100, 100)), 0), Callers())


@pytest.mark.parametrize("seed", range(24))
def test_any_spot_gets_legal_choices_and_bounded_values(seed):
    rng = Random(seed)
    stakes = rng.choice(
        [Stakes(5, 10, limit, ante) for limit in Limit for ante in (0, 2)]
        + [Stakes(0, 0, ante=2, min_bet=10), Stakes(5, 10, ante=10, big_blind_ante=True)]
    )
    stacks = [rng.choice((7, 40, 300, 1000)) for _ in range(rng.randint(1, 9))] + [500]
    setup = replace(table(stacks, stakes), prizes=rng.choice(((), (65, 35))))
    hand, turns = Hand.start(setup, shuffled(rng)).hand, []
    while not hand.finished:
        turns.append(hand)
        legal = hand.legal_actions()
        actions = (
            [CALL] * 4 + [Action.fold()] + [Action.raise_to(legal.min_raise_to)] * legal.can_raise
        )
        hand = hand.apply(rng.choice(actions)).hand
    for hand in rng.sample(turns, min(len(turns), 1)):
        advice = advise(turn_of(hand), Mixers())
        assert pickle.loads(pickle.dumps(advice)) == advice
        assert 0 <= advice.equity <= 1
        assert advice.is_good(advice.best)
        for choice in advice.choices:
            hand.apply(choice.action)
            assert -2 * sum(stacks) < choice.value < 2 * sum(stacks)


def test_amounts_with_cents_are_worded_in_their_unit():
    hand = play(deal((1000, 1000), holes="2c2d AsAd"), "c 125")
    assert advise(turn_of(hand), Callers(), scale=100).choice(CALL).label == "Call 1.15"


@pytest.mark.parametrize("path", ["marge.py", ""])
def test_a_plugin_is_a_stranger_even_with_a_known_name_and_its_path_left_out(path):
    view = turn_of(play(deal((100, 100), holes="QsQd AhKh", board="9h8h2s3c"), "c c c c 90"))
    advice = advise(view, Roster(), [Character("Marge", plugin=path), None])
    assert advice == advise(view, Roster())


def test_a_strong_draw_is_not_said_to_be_paid_by_worse_hands():
    hand = play(deal((100, 100), holes="2s2d JhTh", board="9h8h3c"), "c c c")
    facts = advise(turn_of(hand), Callers(A="2s2d")).facts
    assert reason(Kind.BET, facts).startswith("you are behind now, but with your ")


def test_a_raise_before_the_flop_calls_only_a_strong_hand_strong():
    def why(hole):
        facts = advise(turn_of(deal((100, 100), holes=f"2c2d {hole}")), Callers()).facts
        return reason(Kind.RAISE, replace(facts, folds=0.0))

    assert "strong" in why("AhAd")
    assert "strong" not in why("9h6h")
