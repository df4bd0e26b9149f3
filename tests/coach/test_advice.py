"""Equity, prices and values in positions whose answer can be worked out by hand."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.scale import Basis
from game.coach.advice.wording import label, sentence
from game.errors import FifthStreetError
from game.odds.allin import equities
from game.odds.icm import icm
from game.play.bot import Character
from game.rules.actions import Action, Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.rake import Rake
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.coach.spots import Callers, Mixers, advice_given, best_kind, heads_up, turn_of
from tests.rules.positions import deal, play, table

CALL = Action.call()


def with_prizes(hand, prizes):
    return Hand.start(replace(hand.setup, prizes=prizes), hand.deal.deck).hand


def test_calling_an_all_in_is_worth_its_share_less_its_price():
    hand = heads_up((100, 100, 100), "QsQd AhKh", "9h8h2s3c", "90")
    advice = advice_given(hand, A="QsQd")
    assert advice.basis is Basis.SOLVER
    assert advice.equity == pytest.approx(15 / 44)
    assert advice.price == pytest.approx(90 / 210)
    assert advice.choice(CALL).value == pytest.approx(210 * 15 / 44 - 90, abs=1e-3)
    assert best_kind(advice) is Kind.FOLD
    assert sentence(advice.best.reason) == (
        "You need 43% to call, and have 34% against the hands that play this way."
    )


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    assert advise(turn_of(play(deal((50, 1000)), "500")), Callers()).price == pytest.approx(0.4)


def test_flop_equity_is_a_full_count():
    hand = heads_up((100, 100, 100), "QsQd AhKh", "9h8h2s", "90")
    exact = equities(hand.holes[:2], hand.board)[1]
    advice = advice_given(hand, A="QsQd")
    assert advice.equity == pytest.approx(exact)
    assert advice.choice(CALL).value == pytest.approx(210 * exact - 90, abs=0.01)


def test_a_side_pot_is_won_from_those_in_it():
    hand = deal((30, 200, 200), holes="AsAd 7c7d QsQd", board="Kh9h4c2sTd")
    hand = play(hand, "c c c c c c c c c 20 190")
    advice = advice_given(hand, A="AsAd", B="7c7d")
    assert advice.equity == 0
    assert advice.choice(CALL).value == pytest.approx(2 * 170 - 190)


def test_a_three_way_tie_is_worth_a_third():
    hand = play(deal((50, 50, 50), board="AhKdQcJsTd"), "c c c c c c c c c 40 c")
    assert advice_given(hand).choice(CALL).value == pytest.approx(10, abs=1e-3)


def test_prizes_turn_a_thin_call_into_a_fold():
    spot = (200, 200, 20), "QsQd AhKh", "9h8h2s", "190"
    assert best_kind(advice_given(heads_up(*spot), A="QsQd")) is Kind.CALL
    advice = advice_given(heads_up(*spot, prizes=(65, 35)), A="QsQd")
    assert best_kind(advice) is Kind.FOLD

    def prize(*stacks):
        return icm(stacks, (65, 35))[1]

    folded, taken = prize(220, 190, 10), prize(0, 410, 10)
    assert advice.price == pytest.approx(folded / taken)
    expected = (advice.equity * taken - folded) / folded * 190
    assert advice.choice(CALL).value == pytest.approx(expected, abs=0.01)
    assert sentence(advice.best.reason).startswith("With prizes at stake you need 73%")


def test_the_price_on_the_bubble_is_in_prizes():
    hand = with_prizes(deal((1069, 157, 274), holes="2c2d AsTd"), (65, 35))
    assert advise(turn_of(play(hand, "f 1069")), Roster()).price == pytest.approx(0.6, abs=0.02)


def test_no_choice_on_the_bubble_costs_more_than_the_stack():
    hand = with_prizes(deal((1000, 300, 500, 2000), holes="AsAd 7c2d"), (50, 30, 20))
    advice = advise(turn_of(play(hand, "f 2000 f")), Callers())
    assert -300 < advice.choice(CALL).value < 0


def test_a_certain_split_risks_no_prize():
    hand = heads_up((200, 200, 20), "", "AhKdQcJsTd", "190", prizes=(65, 35))
    assert best_kind(advice_given(hand)) is Kind.CALL


def test_checking_to_the_raiser_in_a_crowd_is_no_fault_and_has_a_frequency():
    hand = play(deal([1000] * 6, holes="2c2d KsJd", board="Kh8d3c"), "22 f f c f c")
    advice = advise(turn_of(hand), Roster())
    assert not advice.grade(advice.choice(CALL)).is_fault
    assert advice.choice(CALL).frequency > 0.5 < advice.strategy.overall[0]


def test_rake_makes_a_call_worth_less():
    raked = Stakes(5, 10, rake=Rake(0.1, 15))
    hand = play(deal((100, 100), raked, "QsQd AhKh", "9h8h2s3c"), "c c c c 90")
    advice = advice_given(hand, A="QsQd")
    assert advice.choice(CALL).value == pytest.approx(185 * 15 / 44 - 90, abs=1e-3)


def test_a_range_is_split_into_better_draws_and_worse():
    hand = play(deal([1000] * 3, holes="KsJd", board="Kh9h4c"), "c c c")
    advice = advice_given(hand, A="KJ", B="AsAd,6h5h,7c7d,8c8d", C="22")
    (rival,) = (each for each in advice.opponents if each.name == "B")
    assert (rival.better, rival.draws, rival.worse) == pytest.approx((0.25, 0.25, 0.5))
    assert len(rival.grid) == 169
    assert sum(cell > 0 for cell in rival.grid) == 4


@pytest.mark.parametrize(("hole", "kind"), [("AsQd", Kind.RAISE), ("Ks8d", Kind.FOLD)])
def test_an_unopened_pot_has_no_price_and_no_range_but_ones_own(hole, kind):
    advice = advise(turn_of(deal([1000] * 6, holes=hole, button=3)), Roster())
    assert best_kind(advice) is kind
    assert (advice.equity, advice.price, advice.opponents) == (None, 0, ())
    assert 0.1 < sum(advice.strategy.overall[2:]) < 0.25
    assert "%" not in sentence(advice.best.reason)


def test_only_the_player_to_act_is_advised():
    with pytest.raises(FifthStreetError, match="whose turn"):
        advise(view_of(deal((100, 100)), 0), Callers())


@pytest.mark.parametrize("seed", range(16))
def test_any_spot_gets_legal_choices_bounded_values_and_words(seed):
    rng = Random(seed)
    stakes = rng.choice(
        [Stakes(5, 10, limit, ante) for limit in Limit for ante in (0, 2)]
        + [Stakes(0, 0, ante=2, min_bet=10), Stakes(5, 10, ante=10, big_blind_ante=True)]
    )
    stacks = [rng.choice((7, 40, 300, 1000)) for _ in range(rng.choice((1, 2, 3, 5)))] + [500]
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
        assert 0 <= (advice.equity or 0) <= 1
        assert advice.loss_bb(advice.best) == 0
        for choice in advice.choices:
            (acted, *_) = hand.apply(choice.action).events
            assert -acted.added - 1e-3 <= choice.value < 2 * sum(stacks)
            assert sentence(choice.reason).endswith(".")


def test_amounts_are_worded_in_the_readers_unit():
    hand = play(deal((1000, 1000), holes="2c2d AsAd"), "c 125")
    call = advise(turn_of(hand), Callers()).choice(CALL).move
    assert label(call, lambda chips: f"{chips / 10:g} BB") == "Call 11.5 BB"


@pytest.mark.parametrize("path", ["marge.py", ""])
def test_a_plugin_is_a_stranger_even_with_a_known_name_and_its_path_left_out(path):
    view = turn_of(heads_up((100, 100, 100), "QsQd AhKh", "9h8h2s3c", "90"))
    advice = advise(view, Roster(), [Character("Marge", plugin=path), None, None])
    assert advice == advise(view, Roster())
