import random
from dataclasses import replace

import numpy as np
import pytest

from bots.preflop import preflop_plan
from game.odds.combos import by_class
from game.odds.icm import icm
from game.odds.preflop import preflop_equity
from game.odds.ranges import parse_range
from game.rules.actions import Action, Kind, Street
from game.rules.cards import ALL_CARDS, parse_cards
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.preflop import likelihood, sound_plan
from tests.rules.random_play import random_action, random_table
from tests.strategy.preflop.cases import FAULT, action_of, cases, loss, position, reaches, row_of

BUBBLE = "27.4,15.7,106.9 prizes=65,35"
KNOWN_MISSES = [
    ("f f f 6 f", "96s"),  # a loose call that passes as close
    ("max f f", "AKo"),  # raises over a short all-in, where the model only calls
    ("max f f", "JJ"),
    ("f f 2.5", "JJ"),  # a call that is faulted for not raising
]


def share(view, kind):
    return sound_plan(view).chance_of(kind).mean()


def read(where, before, action):
    view = position(where, before)
    return likelihood(view, action_of(view, action))


def part(weights, hands):
    return weights @ parse_range(hands) / weights.sum()


def random_turns(seed, hands):
    rng = random.Random(seed)
    for number in range(hands):
        setup = replace(random_table(rng), prizes=(50, 30, 20) if number % 3 == 0 else ())
        hand = Hand.start(setup, ALL_CARDS).hand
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
    assert not reaches(losses[plan.chances >= 0.05].max(), view, FAULT)
    assert np.where(plan.chances > 0, losses, np.inf).min(axis=1).max() < 0.01 * view.pot
    assert likelihood(view, tried).min() > 0


def test_every_plan_is_legal_and_its_values_agree_with_its_chances():
    for hand, tried in random_turns(seed=1, hands=15):
        check_turn(hand, tried)


def test_well_known_errors_are_faults_and_well_known_plays_are_not():
    wrong = [(case.before, case.hand) for case in cases() if not case.is_right()]
    assert wrong == KNOWN_MISSES


def test_the_plan_does_not_depend_on_the_cards():
    view = position("6x100", "2.5")
    assert sound_plan(replace(view, hole=parse_cards("7h2c"))) is sound_plan(view)


@pytest.mark.parametrize("before", ["", "f f 2.5", "2.5 f f f f", "f f f 2.5 f 11", "c f"])
def test_with_deep_stacks_it_is_what_a_bot_with_no_character_plays(before):
    view = position("6x100", before)
    assert sound_plan(view).actions == preflop_plan(view).actions
    assert np.allclose(sound_plan(view).chances, preflop_plan(view).chances)


def test_heads_up_at_ten_big_blinds_pushes_58_and_calls_37_and_a_half_percent():
    assert share(position("2x10"), Kind.RAISE) == pytest.approx(0.58, abs=0.01)
    assert share(position("2x10", "max"), Kind.CALL) == pytest.approx(0.375, abs=0.01)


def test_a_call_of_an_all_in_is_worth_its_equity():
    view, equity = position("2x30", "max"), preflop_equity(read("2x30", "", "max"))
    assert np.allclose(sound_plan(view).values[:, 1], equity * 6000 - 2900, atol=1)


def test_on_the_bubble_a_call_needs_sixty_percent():
    folds, wins = (icm(stacks, (65, 35))[1] for stacks in ([269, 147, 1084], [269, 319, 912]))
    assert folds / wins == pytest.approx(0.6, abs=0.02)
    equity = preflop_equity(read(BUBBLE, "", "max"))
    calls = sound_plan(position(BUBBLE, "max f")).values[:, 1] > 0
    assert np.array_equal(calls, equity > folds / wins)


def test_a_short_stack_wins_only_its_share_of_the_bets():
    deep, deeper = (position(f"{stack},5,{stack}", "max c") for stack in (20, 200))
    for view in (deep, deeper):
        assert 400 < sound_plan(view).values[row_of("AA"), 1] < 1100


def test_the_pusher_minds_who_can_knock_it_out():
    covered, covering = (
        share(position(f"{stacks} prizes=50,30,20", "f f"), Kind.RAISE)
        for stacks in ("9,40,2,20", "9,6,2,54")
    )
    assert covered < covering - 0.15


def test_an_opening_raise_loses_more_the_further_it_is_from_a_sound_size():
    view, row = position("6x100", "f f"), row_of("KJo")
    losses = [loss(view, row, Action.raise_to(size)) for size in (200, 300, 500, 1000, 10000)]
    assert losses[:2] == [0, 0]
    assert 0 < losses[2] < losses[3] < losses[4]


@pytest.mark.parametrize("depth", [100, 1000])
def test_aces_all_in_throw_value_away_but_still_win_about_the_blinds(depth):
    view = position(f"6x{depth}")
    plan = sound_plan(view, action_of(view, "max"))
    assert 100 < plan.values[row_of("AA"), -1] < plan.values[row_of("AA")].max() / 2


def test_a_limper_holds_middling_hands():
    limps = by_class(read("6x100", "", "c"))
    order = [limps[np.argmax(by_class(parse_range(name)))] for name in ("J9s", "AA", "72o")]
    assert order == sorted(order, reverse=True)


def test_a_huge_all_in_is_read_as_strong_but_not_as_aces_only():
    shoves = read("6x100", "", "max")
    assert part(shoves, "AA") < 0.15 < 0.6 < part(shoves, "99+,AQ+") < 0.9


def test_a_limper_who_raises_again_is_read_as_trapping():
    line = read("6x100", "", "c") * read("6x100", "c f f 5 f f", "16")
    assert part(line, "JJ+,AK") > 0.5


@pytest.mark.parametrize("before", ["f c", "3 f f 6"], ids=["a second limp", "a cold call"])
def test_a_call_that_sound_play_seldom_makes_is_read_as_people_make_it(before):
    held = read("6x100", before, "c")
    assert held.sum() ** 2 / (held @ held) > 100  # hands, by their weight


@pytest.mark.parametrize(
    ("before", "opened", "folded"),
    [("", "KJo A4s T9s", "JTo J8s Q7s"), ("f f", "KTo QTo K6s", "T9o J6s")],
)
def test_high_cards_open_before_unsuited_connectors_as_among_strong_players(before, opened, folded):
    raises = sound_plan(position("6x100", before)).chance_of(Kind.RAISE)
    for names, wanted in ((opened, True), (folded, False)):
        for name in names.split():
            assert (np.average(raises, weights=parse_range(name)) > 0.5) == wanted, name
