"""Dealt spots, checked against what was asked for and against the coach's other faces."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from bots.cast import Roster
from game.cli.app import run
from game.coach.advice.advice import advise
from game.coach.exploring.answer import answer as explore
from game.coach.exploring.study import study_of
from game.coach.training.dealing import deal, deal_again, deal_like, sound_at
from game.coach.training.entries import enter, nearest_possible, why_impossible
from game.coach.training.exercises import READY_MADE
from game.coach.training.picking import margins, telling
from game.coach.training.playing import play_on
from game.coach.training.scenario import Pot, Scenario, Texture, positions, scenario_of
from game.coach.training.table import YOU, Case
from game.coach.training.textures import has_texture
from game.odds.combos import CLASS_NAMES, CLASS_OF, HANDS, combo_index, hole_of
from game.odds.ranges import parse_range
from game.rules.actions import BOARD_SIZES, FLOP, PREFLOP, RIVER, TURN, Action, Kind
from game.rules.cards import parse_cards, spell
from game.rules.view import view_of
from tests.coach.spots import record_of
from tests.rules import positions as hands
from tests.strategy.postflop.spots import forget_solutions

CAST = Roster()
DEFENCE = Scenario(position="BB", rival="BTN", pot=Pot.RAISED)
# Four bets leave narrow ranges and little behind, which solves quickly.
LATER = Scenario(position="CO", rival="BB", pot=Pot.FOUR_BET, street=FLOP, raiser=True)


def name_of(dealt):
    return CLASS_NAMES[CLASS_OF[combo_index(*dealt.advice.view.hole)]]


@pytest.mark.parametrize("pot", Pot)
def test_a_spot_before_the_flop_reads_back_as_what_was_asked_for(pot):
    dealt = 0
    for seats in (2, 3):
        for own, rival in product(positions(seats), (None, *positions(seats))):
            asked = Scenario(seats, own, rival, 50, pot)
            if not why_impossible(asked):
                found, dealt = scenario_of(deal(asked, 0, 1, CAST).advice.view), dealt + 1
                assert found == replace(asked, rival=rival or found.rival)
    assert dealt >= 3


@pytest.mark.parametrize(("street", "facing"), list(product((FLOP, RIVER), (True, False))))
def test_a_later_spot_reads_back_too_with_its_flop_and_hands(street, facing):
    asked = replace(LATER, street=street, facing_bet=facing)
    dealt = deal(replace(asked, texture=Texture.PAIRED, hands="AKs"), 0, 1, CAST)
    assert scenario_of(dealt.advice.view) == asked
    assert len({card.rank for card in dealt.hand.board[:3]}) == 2
    assert name_of(dealt) == "AKs"


@pytest.mark.parametrize("exercise", READY_MADE, ids=lambda exercise: exercise.key)
def test_every_ready_made_spot_can_be_dealt(exercise):
    assert [
        why_impossible(scenario) for scenario in exercise.scenarios if why_impossible(scenario)
    ] == []


@pytest.mark.parametrize(
    ("flop", "kinds"),
    [
        ("Ks7d2c", "dry"),
        ("Th9h8s", "connected two-tone"),
        ("As4d2c", "connected ace-high"),
        ("QhJh3h", "monotone broadway"),
        ("8s8d3c", "dry paired low"),
    ],
)
def test_kinds_of_flop(flop, kinds):
    assert [kind for kind in Texture if has_texture(parse_cards(flop), kind)] == kinds.split()


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        (Scenario(position="BB", rival="BB"), "same position"),
        (Scenario(3, position="CO"), "table of 3"),
        (Scenario(position="UTG", pot=Pot.RAISED), "act after"),
        (Scenario(position="BB", pot=Pot.UNOPENED), "never reaches the big blind"),
        (Scenario(pot=Pot.UNOPENED, street=FLOP), "has no flop"),
        (Scenario(pot=Pot.LIMPED, street=FLOP, raiser=True), "no raiser"),
        (Scenario(2, depth=5, pot=Pot.FOUR_BET, street=FLOP), "all in before"),
        (replace(LATER, hands="72o"), "never gets here"),
        (Scenario(hands="AK,,Q"), "'Q' is not a hand"),
        (Scenario(hands="AA:0"), "empty"),
        (Scenario(hands="AA," * 20_000), "50,000 characters"),
    ],
)
def test_an_impossible_spot_says_why(scenario, cause):
    assert cause in why_impossible(scenario)


@pytest.mark.parametrize(
    "actions",
    [
        "c c c f c c c c 20 f f f",
        "f 25 80",
        "f 25 c f 110 f c",
        "f f 25 c f c c 30 c f 60",
    ],
    ids=["five limp", "cold three-bet", "squeeze", "three became two"],
)
def test_a_crowd_is_trained_as_it_was(actions):
    hand = hands.play(hands.deal([1000] * 6), actions)
    spot = scenario_of(view_of(hand, hand.actor))
    assert spot.script and nearest_possible(spot) == spot
    again = scenario_of(deal(spot, 0, 1, CAST).advice.view)
    assert replace(again, rival=spot.rival) == spot


def test_a_small_raise_is_kept_where_sound_play_only_goes_all_in():
    hand = hands.play(hands.deal([50] * 4), "20 c f c")
    spot = scenario_of(view_of(hand, hand.actor))
    assert scenario_of(view_of(enter(spot, Random(0)).hand, YOU)) == spot


@pytest.mark.parametrize("pot", [Pot.LIMPED, Pot.RAISED, Pot.THREE_BET])
@pytest.mark.parametrize("street", [PREFLOP, FLOP])
def test_a_crowd_is_built_to_order(pot, street):
    asked = Scenario(pot=pot, street=street, crowd=4)
    found = scenario_of(view_of(enter(asked, Random(1)).hand, YOU))
    assert (found.pot, found.street, found.crowd) == (pot, street, 4)


@pytest.mark.parametrize("seed", range(4))
def test_a_crowd_does_not_reach_the_turn_by_calling_raises(seed):
    hand = deal(Scenario(pot=Pot.RAISED, street=TURN, crowd=3), 1, seed, Roster()).hand
    assert Kind.RAISE not in [acted.kind for acted in hand.history if acted.street is FLOP]


def test_a_flop_that_short_stacks_never_reach_is_trained_deeper():
    short = Scenario(6, "CO", "BB", 8, Pot.THREE_BET, FLOP, raiser=False)
    assert nearest_possible(short) == replace(short, depth=30)


def test_close_decisions_are_favoured_and_no_one_answer_is_nearly_always_right():
    hand = enter(Scenario(position="UTG", pot=Pot.UNOPENED), Random(0)).hand
    view, plan = view_of(hand, YOU), sound_at(hand).plan
    weights, raises = telling(view, plan, np.ones(HANDS)), plan.chance_of(Kind.RAISE)
    assert raises.mean() < 0.2 < 0.25 < np.average(raises, weights=weights) < 0.7
    chances = {CLASS_NAMES[CLASS_OF[row]]: weights[row] for row in range(HANDS)}
    assert min(chances["A9o"], chances["A9s"]) > 5 * max(chances["AA"], chances["72o"])
    gaps = margins(view, plan, np.ones(HANDS))
    assert np.average(gaps, weights=weights) < gaps.mean()


def test_a_missed_spot_returns_in_other_suits_with_a_like_hand_and_the_same_answer():
    first = deal(replace(LATER, facing_bet=True), 0, 2, CAST)
    again = deal_like(Case.of(first.table, first.hand), 3, CAST)
    assert again.hand.actions == first.hand.actions
    for old, new in zip(first.hand.board, again.hand.board, strict=True):
        assert (old.rank, old.suit == new.suit) == (new.rank, False)
    assert name_of(again) != name_of(first)

    fold = deal(replace(DEFENCE, hands="J3o"), 0, 1, CAST)
    alike = [deal_like(Case.of(fold.table, fold.hand), seed, CAST) for seed in range(6)]
    assert {each.advice.best.action for each in alike} == {Action.fold()}
    assert {name_of(each) for each in alike} <= {"J2o", "J4o", "Q2o", "Q3o", "T2o", "T3o", "T4o"}


def test_the_trainer_the_panel_the_explorer_and_solve_give_the_same_numbers(capsys, tmp_path):
    dealt = deal(replace(LATER, street=RIVER, facing_bet=True), 0, 1, CAST)
    view = dealt.advice.view
    forget_solutions()
    assert advise(view_of(dealt.hand, YOU), CAST).choices == dealt.advice.choices

    explored = explore(study_of(dealt.hand), len(view.history)).plan
    row = combo_index(*view.hole)
    assert explored.chances[row].tolist() == [each.frequency for each in dealt.advice.choices]
    assert explored.values[row].tolist() == [each.value for each in dealt.advice.choices]

    (tmp_path / "hand.phh").write_text(unfinished_phh(view))
    forget_solutions()
    assert run(["solve", str(tmp_path / "hand.phh"), "--json"], CAST) == 0
    answer = json.loads(capsys.readouterr().out)["hands"][spell(hole_of(row))]
    choices = dealt.advice.choices
    assert answer["frequency"] == pytest.approx([each.frequency for each in choices], abs=1e-5)
    assert answer["ev"] == pytest.approx([each.value for each in choices], abs=1e-3)


def unfinished_phh(view):
    order, stakes, dealt = view.setup.order, view.stakes, 0
    actions = [f"d dh p{place} ????" for place in range(1, len(order) + 1)]
    for acted in view.history:
        if (cards := BOARD_SIZES[acted.street]) > dealt:
            actions.append(f"d db {spell(view.board[dealt:cards])}")
            dealt = cards
        verb = f"cbr {acted.amount}" if acted.aggressive else "f" if acted.kind == "fold" else "cc"
        actions.append(f"p{order.index(acted.seat) + 1} {verb}")
    fields = {
        "variant": "NT",
        "antes": [0] * len(order),
        "blinds_or_straddles": [stakes.small_blind, stakes.big_blind] + [0] * (len(order) - 2),
        "min_bet": stakes.big_blind,
        "starting_stacks": [view.setup.stacks[seat] for seat in order],
        "actions": actions,
    }
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())


def test_a_character_holds_its_own_range_and_plays_the_hand_out(monkeypatch):
    class OpensOnlyRags:
        def ranges(self, view):
            return dict.fromkeys(view.round.live, parse_range("72o"))

    asked = Scenario(position="BB", rival="UTG", pot=Pot.RAISED, hands="AA", opponent="Tank")
    sound = CAST.reader
    with monkeypatch.context() as patched:
        patched.setattr(
            CAST, "reader", lambda seats: OpensOnlyRags() if any(seats) else sound(seats)
        )
        patched.setattr("game.coach.advice.advice.read_of", lambda *_: None)
        dealt = deal(asked, 0, 0, CAST)
    assert (dealt.hand.setup.names[1], dealt.characters[1].name) == ("Tank", "Tank")
    assert [card.rank for card in dealt.hand.holes[1]] == [7, 2]
    _, end, after = play_on(dealt, Action.raise_to(10_000), 0, CAST)
    assert (after, end.finished, sum(end.stacks)) == (None, True, 60_000)


def test_playing_on_stops_at_the_next_decision():
    first = deal(
        replace(LATER, position="BB", rival="CO", pot=Pot.THREE_BET, facing_bet=False), 0, 1, CAST
    )
    steps, hand, after = play_on(first, Action.call(), 0, CAST)
    assert [step.hand.history[-1].seat == YOU for step in steps] == [False]
    assert after.advice.view == view_of(hand, YOU)


def test_a_mistake_is_asked_again_with_the_old_choice_wrong():
    record = record_of(hands.play(hands.deal((1000, 1000), holes="7c2d AsAd"), "30 1000 f"))
    advice = deal_again(record, 2, CAST).advice
    assert advice.view.street is PREFLOP
    assert [advice.grade(choice).is_fault for choice in advice.choices] == [True, False]
