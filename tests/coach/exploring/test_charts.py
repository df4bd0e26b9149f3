from random import Random

import pytest

from bots.cast import Roster
from game.coach.exploring.answer import answer
from game.coach.exploring.stories import Pot, at_another_table, to_the_flop
from game.coach.exploring.study import Study
from game.coach.exploring.table import Ante, Table
from game.rules.actions import FLOP, PREFLOP

CAST = Roster()


def push_and_call(table):
    """The shares of hands with which the first player pushes, and the last one calls."""
    study = Study.at_table(table)
    pushing = answer(study, 0)
    study = study.after(0, pushing.moves[-1].action).folded_to(len(table.stacks) - 1)
    return pushing.mix[-1], answer(study, study.last).mix[-1]


# The widely published Nash equilibrium of the heads-up game.
@pytest.mark.parametrize(("depth", "shares"), [(10, (0.583, 0.374)), (20, (0.402, 0.217))])
def test_heads_up_push_or_fold_is_the_known_equilibrium(depth, shares):
    table = Table((depth, depth), push_or_fold=True)
    assert push_and_call(table) == pytest.approx(shares, abs=0.01)


def test_on_the_bubble_a_big_stack_pushes_more_and_is_called_less():
    stacks = 25, 3, 10, 10
    push, call = push_and_call(Table(stacks, push_or_fold=True))
    bubble_push, bubble_call = push_and_call(Table(stacks, prizes=(50, 30, 20), push_or_fold=True))
    assert bubble_push > 1.5 * push
    assert bubble_call < call


@pytest.mark.parametrize("pot", Pot)
def test_each_usual_pot_brings_its_two_players_to_the_flop(pot):
    study = to_the_flop(Study.at_table(Table()), Table(), pot)
    view = study.turns[-1]
    assert view.street is FLOP
    assert {study.setup.names[seat] for seat in view.round.live} == set(pot.script)


def test_another_table_keeps_the_positions_and_takes_its_own_sizes():
    study = to_the_flop(Study.at_table(Table()), Table(), Pot.SMALL_BLIND_THREE_BET)
    moved = at_another_table(study, 6, Table((50,) * 9, Ante.BIG_BLIND))
    view, names = moved.turns[-1], moved.setup.names
    assert [names[acted.seat] for acted in view.history if acted.aggressive] == ["BTN", "SB"]
    assert names[view.seat] == "BTN"
    assert view.round.price != study.turns[6].round.price


def test_any_line_at_any_table_has_an_answer():
    rng = Random(1)
    for _ in range(6):
        stacks = tuple(rng.choice((1.5, 2, 7.3, 20, 1000)) for _ in range(rng.randint(2, 4)))
        table = Table(
            stacks, rng.choice(list(Ante)), rng.choice([(), (65, 35)]), rng.random() < 0.5
        )
        study = Study.at_table(table)
        while not study.ending and study.turns[-1].street is PREFLOP:
            found = answer(study, study.last)
            assert found.mix.sum() == pytest.approx(1, abs=1e-4)
            study = study.after(study.last, rng.choice(found.moves).action)
