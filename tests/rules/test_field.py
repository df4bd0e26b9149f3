from dataclasses import replace

import pytest

from game.rules.field import Field, Result, Table
from game.rules.seating import Positions
from game.rules.stakes import Stakes
from game.rules.tournament import Finish, Tournament

STAKES = Stakes(10, 20)
AT = Positions(0, 1, 2)


def field_of(*pictures, chips=None):
    """A table is a row of seats: "x" has a player, "o" one who is just out, and "." nobody."""
    marks = [mark for picture in pictures for mark in picture if mark != "."]
    numbers = iter(range(len(marks)))
    tables = tuple(
        Table(at, tuple(None if mark == "." else next(numbers) for mark in picture), AT)
        for at, picture in enumerate(pictures, 1)
    )
    return Field(tables, tuple(chips or [100 * (mark == "x") for mark in marks]), seed=1)


def sizes(field):
    return sorted(len(table.players) - table.players.count(None) for table in field.tables)


def test_seats_are_drawn_at_random_and_evenly():
    first, second = (Field.drawn([100] * 20, 9, STAKES, seed) for seed in (1, 2))
    assert sizes(first) == [6, 7, 7]
    assert first.tables != second.tables


def test_the_next_big_blind_moves_to_the_seat_that_meets_it_soonest():
    long, short = field_of("xxxxxx", "oxxxox").reseated(STAKES).tables
    assert long.players == (0, 1, 2, None, 4, 5)
    assert short.players == (None, 7, 8, 9, 3, 11)
    assert long.positions == Positions(1, 2, 4)


def test_a_table_is_broken_as_soon_as_the_others_have_room():
    assert sizes(field_of("xxxxx.", "xxxx..", "xxxx..").reseated(STAKES)) == [4, 4, 5]
    broken = field_of("xxxxx.", "xxxo..", "xxxx..").reseated(STAKES)
    assert [table.number for table in broken.tables] == [1, 3]
    assert sizes(broken) == [6, 6]


def test_the_final_table_is_drawn_afresh():
    (table,) = field_of("xxxo..", "xxx...").reseated(STAKES).tables
    assert set(table.players) == {0, 1, 2, 4, 5, 6}


def test_nobody_is_dealt_in_between_the_button_and_the_small_blind():
    field = field_of("xx.xxx", "xxxxxx", "xo....")
    gap = field.tables[0]._replace(positions=Positions(0, 1, 3))
    field = replace(field, tables=(gap, *field.tables[1:]))
    waiting = field.reseated(STAKES)
    assert waiting.tables[0].players[2] == 11
    assert waiting.stacks(waiting.tables[0]) == (100, 100, 0, 100, 100, 100)
    assert all(waiting.reseated(STAKES).tables[0].dealt_in[1:])
    assert field.reseated(STAKES, never_waits=11).tables[0].positions == Positions(2, 3, 4)


@pytest.mark.parametrize(
    ("prizes", "finishes"),
    [
        ([40, 25, 15, 10, 6, 4], (Finish(0, 6, 4), Finish(4, 7, 0))),
        ([60, 40], (Finish(4, 6, 0), Finish(0, 7, 0))),
    ],
)
def test_only_hand_for_hand_does_the_larger_stack_beat_the_later_exit(prizes, finishes):
    field = field_of("xxxx..", "xxx...", chips=[90, 100, 100, 100, 50, 100, 100])
    quick = Result(field.tables[0], (0, 190, 100, 100, 0, 0), 4)
    slow = Result(field.tables[1], (0, 150, 100, 0, 0, 0), 9)
    assert field.after([slow, quick], prizes).finishes == finishes


def test_equal_stacks_out_hand_for_hand_share_the_prize():
    field = field_of("xxxx..", "xxx...")
    results = [Result(field.tables[0], (0, 200, 100, 100, 0, 0), 4)]
    results.append(Result(field.tables[1], (0, 200, 100, 0, 0, 0), 9))
    assert field.after(results, [9] * 5 + [8]).finishes == (Finish(0, 6, 4), Finish(4, 7, 4))


def test_the_other_tables_are_a_few_groups():
    field = field_of("xxx...", "xxxx..", chips=[1, 2, 3, 300, 411, 5000, 90])
    assert field.elsewhere(field.tables[0]) == ((90, 1), (360, 2), (5000, 1))


@pytest.mark.parametrize("buy_in", [1, 7, 100, 2500])
def test_prizes_fall_with_the_place_and_add_up_to_the_buy_ins(buy_in):
    for entrants in range(18, 541, 29):
        prizes = Tournament(buy_in).prizes(entrants)
        assert sum(prizes) == buy_in * entrants
        assert list(prizes) == sorted(prizes, reverse=True)
        assert prizes[-1] >= buy_in
        assert len(prizes) == max(round(0.15 * entrants), 4)
