import json

import numpy as np
import pytest

from bots.cast import Roster
from game.cli.app import run
from game.coach.advice.advice import advise
from game.coach.exploring.answer import answer
from game.coach.exploring.equities import equities
from game.coach.exploring.figures import parts
from game.coach.exploring.restarting import afresh
from game.coach.exploring.study import study_of
from game.odds.combos import combo_index, hole_of
from game.odds.equity import range_equity
from game.odds.ranges import parse_range
from game.rules.actions import FLOP, RIVER, TURN, Action
from game.rules.cards import parse_cards, spell
from game.rules.rake import RakeTerms
from game.rules.view import view_of
from game.strategy.postflop.sizes import menu
from game.strategy.sound import Given
from tests.rules.positions import deal, play

CAST = Roster()
BOARD = "QsJsTs2d4c"


def played(actions):
    return play(deal([1000] * 3, holes="AsKd 7d7c 8h3d", board=BOARD, button=2), actions)


# The river's bet of 47 is not on the menu.
TWO = played("f 30 c c c c c 47 c")
THREE = played("c 30 c c c 40 c f")


def river(first="AsKd,9h9d,6h5h", second="QhQd,JdTd:0.5", pot=100, stack=300):
    study = study_of(TWO)
    start = study.turns[study.start_of(RIVER)]
    ranges = dict(zip(start.round.live, map(parse_range, (first, second)), strict=True))
    return afresh(study, start, Given(RIVER, ranges), pot, dict.fromkeys(ranges, stack))


def test_every_turn_has_the_numbers_of_the_coachs_panel():
    study = study_of(TWO)
    for at, (step, action) in enumerate(zip(TWO.steps(), TWO.actions, strict=False)):
        view = view_of(step.hand, step.hand.actor)
        found, advice = answer(study, at), advise(view, CAST, tried=action)
        row = combo_index(*view.hole)
        assert found.moves == tuple(choice.move for choice in advice.choices)
        assert found.plan.values[row].tolist() == [choice.value for choice in advice.choices]
        assert found.plan.chances[row].tolist() == [choice.frequency for choice in advice.choices]
        assert found.mix == pytest.approx(advice.strategy.overall, abs=1e-5)
    assert view.street is RIVER


def test_a_turn_has_the_numbers_of_the_solve_command(capsys):
    study = study_of(TWO)
    at = study.start_of(RIVER)
    found = answer(study, at + 1)
    spot = found.solved.spot
    ranges = [
        ",".join(f"{spell(hole_of(row))}:{weights[row]:.17f}" for row in np.flatnonzero(weights))
        for weights in spot.ranges
    ]
    terms = f"--board {BOARD} --pot 60 --stack 970 --min-bet 10 --line 47 --json".split()
    assert run(["solve", *terms, "--ranges", *ranges], CAST) == 0
    printed = json.loads(capsys.readouterr().out)
    [node] = [node for node in printed["nodes"] if node["line"] == [47]]
    rows = [combo_index(*parse_cards(hand)) for hand in node["hands"]]
    assert len(rows) > 100
    for key, table in (("frequency", found.plan.chances), ("ev", found.plan.values)):
        expected = np.array([hand[key] for hand in node["hands"].values()])
        assert table[rows] == pytest.approx(expected, abs=0.02)
    assert found.solved.distance == pytest.approx(printed["exploitability"], abs=1e-4)
    root = answer(study, at)
    assert [root.actor.value, root.rival.value] == pytest.approx(printed["ev"], abs=0.01)


def test_the_combinations_that_take_a_move_are_those_that_arrive_after_it():
    study = river()
    before = answer(study, study.first)
    assert (before.actor.weights.sum(), before.rival.weights.sum()) == (3, 1.5)
    after = answer(study.after(study.first, before.moves[-1].action), study.first + 1)
    assert after.rival.weights.sum() == pytest.approx(3 * before.mix[-1], abs=1e-5)
    assert after.actor.value + after.rival.value == pytest.approx(after.view.pot)


def test_a_street_started_afresh_has_its_own_pot_stack_and_sizes():
    study = river().with_sizes(RIVER, menu(RIVER)[0]._replace(bets=((0.6,), ()), all_in=0))
    found = answer(study, study.first)
    assert (found.view.pot, found.view.round.effective_stack(found.view.seat)) == (100, 300)
    assert [move.amount for move in found.moves] == [0, 60]
    assert found.view.setup.names[found.actor.seat] == "SB"


def test_own_ranges_pass_on_to_later_streets_until_an_earlier_action_changes():
    study = study_of(TWO)
    own = {0: parse_range("AA,76s"), 1: parse_range("KK,98s")}
    study = study.with_ranges(TURN, own)
    found = answer(study, study.start_of(RIVER))
    assert not found.actor.weights[own[0] == 0].any()
    assert study.after(study.start_of(TURN), Action.raise_to(30)).given(RIVER)
    assert not study.after(study.start_of(FLOP), Action.raise_to(30)).given(RIVER)
    assert not study.with_cards(FLOP, parse_cards("2h3h4h")).given(RIVER)


def test_new_cards_keep_the_later_ones_that_do_not_clash():
    study = study_of(TWO)
    assert spell(study.with_cards(TURN, parse_cards("9h")).board) == "QsJsTs9h4c"
    clashing = study.with_cards(FLOP, parse_cards("AhKh4c"))
    assert spell(clashing.board) == "AhKh4c2d"
    assert clashing.lacks_cards(clashing.last)


def test_a_pot_of_three_has_the_numbers_of_the_coachs_panel():
    study = study_of(THREE)
    at = study.start_of(FLOP) + 3
    view = view_of(list(THREE.steps())[at].hand, study.turns[at].seat)
    found, advice = answer(study, at), advise(view, CAST)
    assert found.solved.spot.players == 3
    assert found.plan.values[combo_index(*view.hole)].tolist() == [c.value for c in advice.choices]


@pytest.mark.parametrize("board", ["", "QsJsTs2d"])
def test_equity_is_that_of_the_equity_command(board):
    ranges, cards = (parse_range("QQ+,AKs,76s:0.5"), parse_range("22+,AJo+")), parse_cards(board)
    assert equities(ranges, cards).shares[0] == pytest.approx(
        range_equity(ranges, cards).shares[0], abs=1e-5
    )


def crowd(ranges=("AsKd,9h9d,6h5h", "QhQd,JdTd:0.5,7c7s", "Ah3h,KhKc"), stacks=(300, 80, 200)):
    study = study_of(played("c c c c c c c c c c c c"))
    start = study.turns[study.start_of(RIVER)]
    held = dict(zip(start.round.live, map(parse_range, ranges), strict=True))
    return afresh(study, start, Given(RIVER, held), 100, dict(zip(held, stacks, strict=True)))


def test_a_crowd_has_each_players_range_stack_sizes_and_share():
    study = crowd()
    study = study.with_sizes(RIVER, study.usual_sizes(RIVER, 3)._replace(bets=((0.6,), (), ())))
    found = answer(study, study.first)
    assert found.view.round.stacks == (300, 80, 200)
    assert [move.amount for move in found.moves] == [0, 60]
    assert [side.weights.sum() for side in found.sides] == [3, 2.5, 2]
    # The straight always wins. Next come the set, two pair, kings and nines.
    assert [side.equity for side in found.sides] == pytest.approx([6 / 15, 7 / 15, 2 / 15])
    assert sum(side.value for side in found.sides) == pytest.approx(100)


@pytest.mark.parametrize(("board", "hole"), [("Kh7h2c", "AhQh"), ("AsKsQdJd", "Tc2h")])
def test_a_hands_equity_in_a_crowd_is_against_everyone_with_splits(board, hole):
    cards, others = parse_cards(board), [parse_range("77+,ATs+,KJo+"), parse_range("JTs,22+,A2s+")]
    found = equities([parse_range("random"), *others], cards).by_hand[0]
    dealt = range_equity([parse_range(hole), *others], cards, 40_000).shares[0]
    assert found[combo_index(*parse_cards(hole))] == pytest.approx(dealt, abs=0.015)


def test_the_rake_comes_out_of_what_the_players_win():
    study = river().with_rake(RakeTerms(0.1, 0.5))
    assert sum(side.value for side in answer(study, study.first).sides) == pytest.approx(
        95, abs=0.1
    )


def test_the_breakdown_adds_up_to_the_range():
    study = river()
    found = answer(study, study.first)
    assert [(p.holding.name, round(3 * p.share)) for p in parts(found, False)] == [
        ("STRAIGHT", 1),
        ("WEAK_PAIR", 1),
        ("NOTHING", 1),
    ]
    mixes = sum(np.array(part.mix) * part.share for part in parts(found, False))
    assert mixes == pytest.approx(found.mix)
