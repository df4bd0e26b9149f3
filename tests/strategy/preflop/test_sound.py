import random
from dataclasses import replace

import numpy as np
import pytest

from game.odds.combos import by_class
from game.odds.icm import icm
from game.odds.preflop import preflop_equity
from game.odds.ranges import parse_range
from game.rules.actions import Action, Kind, Street
from game.rules.cards import ALL_CARDS, parse_cards
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.preflop import decisions, likelihood, ranges, sound_plan
from game.strategy.preflop.menu import full_menu, push_or_fold, usual_raise
from game.strategy.preflop.turn import turn_of
from tests.bots.any_two import ATTACKS, winnings
from tests.rules.random_play import random_action, random_table
from tests.strategy.preflop.cases import FAULT, action_of, cases, loss, position, reaches, row_of

BUBBLE = "27.4,15.7,106.9 prizes=65,35"


def share(view, kind, **options):
    return sound_plan(view, **options).chance_of(kind).mean()


def read(where, before, action):
    view = position(where, before)
    return likelihood(view, action_of(view, action))


def part(weights, hands):
    return weights @ parse_range(hands) / weights.sum()


def random_turns(seed, hands, most):
    rng = random.Random(seed)
    for number in range(hands):
        setup = replace(random_table(rng), prizes=(50, 30, 20) if number % 3 == 0 else ())
        hand = Hand.start(setup, ALL_CARDS).hand
        while not hand.finished and len(hand.round.live) > most and not hand.board:
            hand = hand.apply(Action.fold()).hand
        while not hand.finished and hand.street is Street.PREFLOP:
            action = random_action(rng, hand.legal_actions())
            yield hand, action
            hand = hand.apply(action).hand


def check_turn(hand, tried):
    view = view_of(hand, hand.actor)
    plain, plan = sound_plan(view), sound_plan(view, tried)
    quiet = (Action.fold(), Action.call()) if view.to_call else (Action.call(),)
    sizes = [action.amount for action in plan.actions[len(quiet) :]]
    assert plan.actions[: len(quiet)] == quiet
    assert sizes == sorted(set(sizes))
    assert tried in plan.actions or tried == Action.fold()
    kept = [plan.actions.index(action) for action in plain.actions]
    assert np.array_equal(plan.values[:, kept], plain.values)
    assert np.array_equal(plan.chances[:, kept], plain.chances)

    assert np.isfinite(plan.values).all()
    assert plan.chances.min() >= 0
    assert np.allclose(plan.chances.sum(axis=1), 1, atol=1e-5)
    for action, values in zip(plan.actions, plan.values.T, strict=True):
        assert values.min() >= -hand.apply(action).hand.history[-1].added
    if view.to_call:
        assert not plan.values[:, 0].any()
    losses = plan.values.max(axis=1, keepdims=True) - plan.values
    assert losses[plan.chances > 0].max() <= max(0.03 * view.pot, 0.1 * view.big_blind) + 0.01
    assert likelihood(view, tried).min() > 0


def test_every_plan_is_legal_and_its_values_agree_with_its_chances():
    for hand, tried in random_turns(seed=1, hands=3, most=3):
        check_turn(hand, tried)


def test_well_known_errors_are_faults_and_well_known_plays_are_not():
    """Where the charts answer at once. The benchmark has the cases that need a solve."""
    charted = [
        case
        for case in cases()
        if case.table in ("6x100", "2x100", "2x10")
        and case.before in ("", "f", "f f", "f f f", "f f f f", "2.5", "f f 2.5", "f f f 2.5 f")
        and case.action in ("f", "c", "2.5", "3", "7.5", "11")
    ]
    wrong = [(case.before, case.hand) for case in charted if not case.is_right()]
    assert len(charted) > 100
    assert wrong == [("f f f", "K9o"), ("", "Q4s")]  # They lose too little to be faults.


def test_the_plan_does_not_depend_on_the_cards():
    view = position("6x100", "2.5")
    assert sound_plan(replace(view, hole=parse_cards("7h2c"))) is sound_plan(view)


def test_heads_up_push_or_fold_at_ten_big_blinds_is_the_known_equilibrium():
    pushes = share(position("2x10"), Kind.RAISE, menu=push_or_fold)
    calls = share(position("2x10", "max"), Kind.CALL, menu=push_or_fold)
    assert (pushes, calls) == pytest.approx((0.58, 0.375), abs=0.01)


@pytest.mark.parametrize("attack", ["minimum raises, once", "raises of 3 pots, once", "all in"])
def test_raising_any_two_cards_loses(attack):
    assert winnings(ATTACKS[attack], 100, sound_plan) > 0


@pytest.mark.parametrize(
    "turns",
    [
        (("2x100", "3.6"), ("2x100", "3.64")),
        (("2x100", "2.5"), ("2x101", "2.5")),
        (("2x20 ante", ""), ("2x20.2 ante", "")),
    ],
)
def test_a_small_change_in_a_raise_or_a_stack_moves_no_range_far(turns):
    for kind in (Kind.FOLD, Kind.RAISE):
        before, after = (share(position(*turn), kind) for turn in turns)
        assert before == pytest.approx(after, abs=0.03)


def test_rake_makes_the_big_blind_fold_more():
    free, raked = (share(position(f"2x100 {rake}", "2.5"), Kind.FOLD) for rake in ("", "rake=5%/3"))
    assert raked > free + 0.03


def test_a_call_of_an_all_in_is_worth_its_equity():
    view, equity = position("2x12", "max"), preflop_equity(read("2x12", "", "max"))
    assert np.allclose(sound_plan(view).values[:, 1], equity * 2400 - 1100, atol=15)


def test_on_the_bubble_a_call_needs_sixty_percent():
    folds, wins = (icm(stacks, (65, 35))[1] for stacks in ([269, 147, 1084], [269, 319, 912]))
    assert folds / wins == pytest.approx(0.6, abs=0.02)
    lead = preflop_equity(read(BUBBLE, "", "max")) - folds / wins
    calls = sound_plan(position(BUBBLE, "max f")).values[:, 1] > 0
    assert np.array_equal(calls[abs(lead) > 0.01], lead[abs(lead) > 0.01] > 0)


def test_a_short_stack_wins_only_its_share_of_the_bets():
    assert 400 < sound_plan(position("20,5,20", "max c")).values[row_of("AA"), 1] < 1100


def test_the_pusher_minds_who_can_knock_it_out():
    covered, covering = (
        share(position(f"{stacks} prizes=50,30,20", "f f"), Kind.RAISE, menu=push_or_fold)
        for stacks in ("9,40,2,20", "9,6,2,54")
    )
    assert covered < covering - 0.15


def test_good_hands_raise_over_a_short_all_in():
    view = position("100,100,8", "max")
    assert sound_plan(view).chance_of(Kind.RAISE).mean() > 0.02
    assert not reaches(loss(view, row_of("JJ"), Action.raise_to(1800)), view, FAULT)


def test_an_opening_raise_loses_more_the_further_it_is_from_a_sound_size():
    view, row = position("2x100"), row_of("KJo")
    losses = [loss(view, row, Action.raise_to(size)) for size in (200, 300, 1000, 10000)]
    assert losses[0] == losses[1] < 5 < losses[2] < losses[3]


def test_aces_all_in_throw_value_away_but_still_win_the_blinds():
    view = position("6x100")
    plan = sound_plan(view, action_of(view, "max"))
    assert 150 < plan.values[row_of("AA"), -1] < 0.85 * plan.values[row_of("AA")].max()


def test_a_limper_holds_middling_hands():
    limps = by_class(read("6x100", "", "c"))
    assert part(read("6x100", "", "c"), "QQ+,AK") < 0.12
    assert limps[np.argmax(by_class(parse_range("J9s")))] > 5 * limps.min()


def test_a_huge_all_in_is_read_as_strong_but_not_as_aces_only():
    shoves = read("6x100", "", "max")
    assert part(shoves, "AA") < 0.3
    assert part(shoves, "77+,A2s+,AT+,KTs+") > 0.6


@pytest.mark.parametrize("before", ["c", "c c", "2.5 7.5 c"])
def test_a_call_that_sound_play_seldom_makes_still_leaves_a_range(before):
    view = position("6x100", before)
    held = ranges(view)[view.history[-1].seat]
    assert held.sum() ** 2 / (held @ held) > 40  # hands, by their weight


def test_a_dead_small_blind_is_solved_with_prizes():
    usual = position("3x5 prizes=65,35").setup
    hand = Hand.start(replace(usual, posts=usual.forced_bets()[1:]), ALL_CARDS).hand
    plan = sound_plan(view_of(hand, hand.actor))
    assert plan.chance_of(Kind.FOLD)[[row_of("AA"), row_of("72o")]] == pytest.approx([0, 1])


def test_a_long_raising_war_leaves_every_hand_in_the_range(monkeypatch):
    monkeypatch.setattr(
        decisions, "likelihood", lambda *_: np.geomspace(0.04, 1e-4, 169, dtype="f")
    )
    view = position("2x100", " ".join(map(str, range(2, 92))))
    held = decisions.held(turn_of(view, full_menu))
    assert 0 < held.min() < held.max() == 1


@pytest.mark.parametrize(
    ("where", "before", "total"),
    [("6x100 straddle", "f f 5", 2100), ("100,0.5,100,100,100,100", "c", 350)],
)
def test_neither_a_straddle_nor_a_limp_over_a_short_blind_is_a_raise(where, before, total):
    assert usual_raise(position(where, before).round) == total


@pytest.mark.parametrize("prizes", ["30,30,30", "60,20,20"])
def test_prizes_that_pay_every_loser_alike_are_played_as_chips(prizes):
    views = (position(where, "max f") for where in (f"9,9,9 prizes={prizes}", "9,9,9"))
    assert np.array_equal(*(sound_plan(view).chances for view in views))


@pytest.mark.parametrize(
    ("where", "before", "word", "menu"),
    [("4x100 straddle", "c c c", "f", full_menu), ("3x10", "2 f", "c", push_or_fold)],
)
def test_a_move_that_is_not_on_the_menu_may_end_the_round(where, before, word, menu):
    view = position(where, before)
    assert (likelihood(view, action_of(view, word), menu) > 0).all()
