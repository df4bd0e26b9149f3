import numpy as np
import pytest

from game.odds.combos import CLASS_SIZES
from game.paths import ASSETS
from game.rules.actions import Action
from game.rules.stakes import Stakes
from game.rules.view import view_of
from game.strategy.preflop import charts, decisions, sound_plan
from game.strategy.preflop.evening import stand_ins
from game.strategy.preflop.menu import full_menu
from game.strategy.preflop.solving import Game
from game.strategy.preflop.turn import turn_of
from tests.rules.positions import deal, play
from tests.strategy.preflop.cases import position


def test_the_files_are_those_of_the_usual_tables(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    from charting.tables import TABLES

    assert set(charts.FOLDER.iterdir()) == {charts.file_of(usual.table) for usual in TABLES}


def test_a_chart_is_what_the_solver_gives_today():
    turn = turn_of(position("3x20 ante"), full_menu)
    solved = Game(turn, decisions.ranges(turn), full_menu(turn.round)).solve()[()]
    best = charts.exactly(turn).values.max(axis=0), solved.values.max(axis=0)
    assert np.average(abs(best[0] - best[1]), weights=CLASS_SIZES) < 0.02


def test_a_chart_serves_any_chip_unit_and_any_seats_that_have_folded():
    large = play(deal([7000, 7000, 90, 99_000, 7000, 7000], Stakes(35, 70)), "f f")
    found = [turn_of(v, full_menu) for v in (view_of(large, large.actor), position("4x100"))]
    assert np.allclose(charts.exactly(found[0]).values, charts.exactly(found[1]).values)


@pytest.mark.parametrize(
    ("where", "before"), [("6x101", ""), ("6x100 rake=5%/3", ""), ("6x100", "2.6")]
)
def test_any_other_turn_is_solved(where, before):
    assert charts.exactly(turn_of(position(where, before), full_menu)) is None


@pytest.mark.parametrize("before", ["", "f f f f", "f f 2.5"])
def test_deep_uneven_stacks_need_no_solve_early_in_a_hand(before, monkeypatch):
    monkeypatch.delattr(Game, "solve")
    uneven, even = (position(where, before) for where in ("93,108,104,310,97,111", "6x100"))
    assert np.allclose(sound_plan(uneven).chances, sound_plan(even).chances)


def test_a_plan_from_even_stacks_has_the_real_sizes_and_a_tried_one():
    view = position("70,250,260", "f")
    usual = full_menu(view.round)[-1]
    plan = sound_plan(view, Action.raise_to(300))
    assert [action.amount for action in plan.actions[2:]] == [usual, 300]
    assert np.allclose(plan.chances.sum(axis=1), 1)
    assert not plan.chances[:, -1].any()


@pytest.mark.parametrize(
    ("where", "before"),
    [
        ("15,100,120", ""),
        ("100,110,30", "2.5"),
        ("100,110,120", "2.5 9"),
        ("100,110,120", "20"),
        ("100,110,120 prizes=65,35", ""),
        ("3x75", ""),
    ],
)
def test_a_turn_is_solved_as_it_is_where_the_stacks_matter_or_were_chosen(where, before):
    turn = turn_of(position(where, before), full_menu)
    assert stand_ins(turn) == {turn: 1}
