"""A leak is named only when the decisions bear it out."""

from random import Random

import pytest

from bots.cast import Roster
from game.coach.advice.scale import Grade
from game.coach.grades.ledger import Ledger
from game.coach.grades.occasions import Occasion, occasion_of
from game.coach.grades.review import MOVES, review_hand
from game.coach.progress.leaks import find_leaks, too_early
from game.coach.training.entries import why_impossible
from game.coach.training.scenario import scenario_for
from game.rules.actions import Kind
from tests.coach.progress.verdicts import verdict
from tests.coach.spots import record_of, turn_of
from tests.rules.positions import deal, play

RIVER = "c c c c c c c c c"


def leaks_in(verdicts, hands=500):
    return find_leaks(Ledger.of_verdicts([[v] for v in verdicts] + [[]] * (hands - len(verdicts))))


def gives_up(bluffs):
    return verdict(Kind.CALL, 0, (0, 1 - bluffs, bluffs), Occasion.RIVER_TO_BLUFF)


@pytest.mark.parametrize(
    ("actions", "equity", "occasion"),
    [
        ("", None, Occasion.FIRST_IN),
        ("f", None, Occasion.FIRST_IN),
        ("c c", 0.5, Occasion.AFTER_LIMPS),
        ("30", 0.5, Occasion.AGAINST_RAISE),
        ("30 f", 0.5, Occasion.BIG_BLIND),
        ("30 90", 0.5, Occasion.AGAINST_RERAISE),
        ("c c c", 0.1, Occasion.FLOP_TO_BET),
        ("c c c c c c 10", 0.1, Occasion.TURN_AGAINST_BET),
        (RIVER, 0.1, Occasion.RIVER_TO_BLUFF),
        (RIVER, 0.45, Occasion.RIVER_TO_BLUFF),
        (RIVER, 0.8, Occasion.RIVER_TO_BET),
        (f"{RIVER} 10", 0.1, Occasion.RIVER_AGAINST_BET),
    ],
)
def test_each_decision_has_its_occasion(actions, equity, occasion):
    assert occasion_of(turn_of(play(deal([1000] * 3), actions)), equity) is occasion


@pytest.mark.parametrize("occasion", Occasion)
def test_each_occasion_can_be_trained(occasion):
    assert not why_impossible(scenario_for(occasion, 6))


def test_the_coach_finds_a_big_blind_that_is_never_defended():
    hands = [
        review_hand(
            record_of(play(deal([1000] * 3, holes=f"7c2d 8c3d {hole}", button=0), "25 f f")),
            2,
            Roster(),
        )
        for hole in ("Ks9s", "JhTh", "5s5h", "9h2s")
    ]
    (leak,) = find_leaks(Ledger.of_verdicts(hands * 10))
    assert (leak.occasion, leak.move, leak.times) == (Occasion.BIG_BLIND, Kind.FOLD, 40)
    assert leak.sound_times == pytest.approx(10, abs=2)
    assert leak.cost.big_blinds == pytest.approx(10 * sum(hand[0].loss_bb for hand in hands))
    assert [place % 4 for place in leak.cost.ids] == [0, 1, 2] * 10


def test_a_habit_that_costs_nothing_shows_in_its_frequency_and_is_priced_at_nothing():
    (leak,) = leaks_in([gives_up(0.8)] * 4 + [gives_up(0.1)] * 6)
    assert (leak.times, leak.sound_times) == (10, pytest.approx(6.2))
    assert (leak.too_often, leak.is_cheap, leak.cost.per_100) == (True, True, 0)
    assert list(leak.cost.ids) == [0, 1, 2, 3]


def test_chance_a_single_slip_or_too_few_hands_name_nothing():
    assert not leaks_in([gives_up(0.6)] * 3)
    assert not leaks_in([gives_up(0.99)] + [gives_up(0.1)] * 8)
    assert not leaks_in([verdict(Kind.FOLD, 30, (0, 1, 0))])
    assert not leaks_in([gives_up(0.9)] * 20, hands=20)


def test_one_move_more_than_sound_play_is_not_too_often():
    swapped = [verdict(Kind.CALL, 0, (1, 0, 0))] * 2 + [verdict(Kind.FOLD, 0, (0, 1, 0))]
    assert not leaks_in(swapped + [verdict(Kind.FOLD)] * 9)


@pytest.mark.parametrize(("loss", "named"), [(0.02, False), (0.3, True)])
def test_leaving_the_charts_is_a_leak_only_if_it_costs(loss, named):
    calls = verdict(Kind.CALL, loss, (1, 0, 0), Occasion.BIG_BLIND, grade=Grade.GOOD)
    assert bool(leaks_in([calls] * 20)) == named


def answers(folds, calls):
    """To flop bets to which sound play folds three times in ten. A call comes first."""
    fold, call = (verdict(kind, 0, (0.3, 0.7, 0)) for kind in (Kind.FOLD, Kind.CALL))
    return [call] * calls + [fold] * folds


@pytest.mark.parametrize(
    ("folds", "calls", "named"), [(20, 9, False), (20, 10, True), (15, 15, False), (55, 45, True)]
)
def test_a_habit_needs_enough_chances_and_room_for_luck(folds, calls, named):
    assert bool(leaks_in(answers(folds, calls))) == named


@pytest.mark.parametrize(("loss", "named"), [(0, False), (0.1, True)])
def test_a_small_habit_is_named_only_if_it_costs(loss, named):
    fold, call = (verdict(kind, loss, (0.3, 0.7, 0)) for kind in (Kind.FOLD, Kind.CALL))
    assert bool(leaks_in([call] * 300 + [fold] * 200)) == named


def test_seven_calls_name_nothing_but_eight_do_and_a_fold_does_not_take_that_back():
    call = verdict(Kind.CALL, 3, (0.7, 0.3, 0), Occasion.RIVER_AGAINST_BET)
    fold = verdict(Kind.FOLD, 0, (0.7, 0.3, 0), Occasion.RIVER_AGAINST_BET)
    assert not leaks_in([call] * 7)
    for later in ([], [fold], [fold, call, fold]):
        assert [leak.move for leak in leaks_in([call] * 8 + later)] == [Kind.CALL]


def test_it_is_too_early_for_an_occasion_with_few_chances_and_no_leak():
    ledger = Ledger.of_verdicts([[verdict()]] * 30 + [[gives_up(0.1)]] * 29)
    early = too_early(ledger, [])
    assert (early[Occasion.RIVER_TO_BLUFF], early[Occasion.FIRST_IN]) == (29, 0)
    assert Occasion.FLOP_AGAINST_BET not in early
    assert Occasion.RIVER_TO_BLUFF not in too_early(ledger, leaks_in([gives_up(0.9)] * 8))


def test_always_taking_the_usual_side_of_a_mix_is_no_leak():
    assert not leaks_in([gives_up(0.4)] * 400)


def test_a_player_who_mixes_soundly_has_no_leak_over_many_hands():
    rng, mix = Random(1), (0.3, 0.45, 0.25)
    assert not leaks_in([verdict(kind, 0, mix) for kind in rng.choices(MOVES, mix, k=3000)], 3000)


def swapped(occasion, call_loss, fold_loss, times=20):
    call = verdict(Kind.CALL, call_loss, (1, 0, 0), occasion)
    return [call, verdict(Kind.FOLD, fold_loss, (0, 1, 0), occasion)] * times


def test_the_right_frequency_with_the_wrong_hands_is_a_leak_and_the_costliest_come_first():
    leaks = leaks_in(swapped(Occasion.FLOP_AGAINST_BET, 2, 4) + swapped(Occasion.BIG_BLIND, 5, 3))
    assert [(leak.cost.per_100, leak.too_often) for leak in leaks] == [(20, 0), (16, 0), (12, 0)]


def test_a_few_big_pots_neither_make_a_leak_nor_push_out_a_steady_one():
    blunders = swapped(Occasion.RIVER_AGAINST_BET, 80, 80, times=6)
    assert not leaks_in(blunders)
    steady = swapped(Occasion.BIG_BLIND, 3, 3, 30) + swapped(Occasion.FLOP_AGAINST_BET, 3, 0, 30)
    leaks = leaks_in(steady + blunders + swapped(Occasion.RIVER_AGAINST_BET, 2, 2, 12))
    assert [leak.cost.per_100 for leak in leaks] == [18, 18, 18]
