"""Imitations: what they learn from hands, and that they then play that way."""

from functools import cache
from random import Random
from zlib import crc32

import numpy as np
import pytest

from bots.imitation.facts import facts_of
from bots.imitation.questions import Question, chance, weights_of
from game.odds.combos import unblocked
from game.play.bot import Character
from game.rules.actions import Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.bots.seats import CAST, turn
from tests.bots.seats import chance as hand_chance
from tests.rules.positions import deal, play, table

ONLINE = CAST.online_player()
RIVER = "c c c c c c"


def taught(*lessons, holes=""):
    """Each lesson is a count and a heads-up hand. The button, in seat 1, is watched."""
    student = CAST.student()
    for count, actions in lessons:
        hand = play(deal((1000, 1000), holes=holes, board="Ks8d3c2h7s"), actions)
        for _ in range(count):
            student.watch(hand, [1])
    return Character("Copy", habits=student.habits(ONLINE.habits))


@cache
def limper():
    return taught((160, "c c 10 f"), (40, "c c 10 c c c c c"), (200, "f"))


def share(character, view, kind):
    reader = CAST.reader([character] * len(view.players))
    return np.average(reader.plan(view).chance_of(kind), weights=reader.ranges(view)[view.seat])


def test_it_takes_each_action_as_often_as_it_saw_it():
    assert share(limper(), turn(""), Kind.CALL) == pytest.approx(0.5, abs=0.03)
    assert share(limper(), turn(""), Kind.RAISE) < 0.03
    assert share(limper(), turn("c c 10", "Ks8d3c"), Kind.FOLD) == pytest.approx(0.8, abs=0.04)


def test_it_goes_on_with_its_better_hands():
    bot, view = CAST.seat(limper()), turn("c c 10", "Ks8d3c")
    assert hand_chance(bot, view, Kind.FOLD, "8s8c") < 0.01
    assert hand_chance(bot, view, Kind.FOLD, "QhTh") > 0.9
    assert hand_chance(bot, turn(""), Kind.FOLD, "AsAh") == 0


def test_it_plays_suited_connectors_before_ragged_high_cards_unless_it_is_all_in():
    bot, opening = CAST.seat(ONLINE), turn("f f", stacks=(1000,) * 6)
    shoved = turn("100", stacks=(100, 100))

    def folds(view):
        return [hand_chance(bot, view, Kind.FOLD, hole) for hole in ("9s8s", "Kd9c", "Ad5c")]

    assert folds(opening)[0] < 0.5 < min(folds(opening)[1:])
    assert folds(shoved)[0] > max(folds(shoved)[1:])


def test_few_hands_move_it_only_part_of_the_way_from_the_pool():
    pool, few, many = (share(taught((n, "f")), turn(""), Kind.FOLD) for n in (0, 3, 300))
    assert taught().habits == ONLINE.habits
    assert pool < few < (pool + many) / 2
    assert many > 0.95


def test_a_few_lucky_turns_are_not_taken_for_a_habit_however_many_hands_there_are():
    def moved(times):
        lessons = (3 * times, "20 60 180 c 60 f"), (times, "20 60 180 c 60 c c c c c")
        lessons += (times, "180 c 60 f"), (3 * times, "180 c 60 c c c c c")
        copy, pool = taught((3200, "f"), *lessons).habits, ONLINE.habits
        now, before = (weights_of(each)[Question.FOLDS]["re-raised pot"] for each in (copy, pool))
        return now - before

    assert abs(moved(1)) < 0.15
    assert moved(60) > 1


def test_it_learns_that_a_big_bet_gives_up_less_often_to_a_raise():
    copy = taught((100, "c c c 10 40 f"), (100, "c c c 30 90 c c c c c"))
    small, big = (turn(f"c c c {bets}", "Ks8d3c") for bets in ("10 40", "30 90"))
    assert facts_of(small)["size"] == facts_of(big)["size"]
    assert share(copy, small, Kind.FOLD) > 0.8 > 0.2 > share(copy, big, Kind.FOLD)


def test_it_learns_sizes():
    plan = CAST.seat(taught((200, "50 f"))).plan(turn(""))
    assert plan.actions[plan.chances.mean(axis=0).argmax()].amount == 50


def test_it_learns_from_shown_bets_whether_they_are_bluffs():
    view = turn(f"{RIVER} c", "Ks8d3c2h7s")
    lessons = (100, f"{RIVER} c 15 c"), (200, f"{RIVER} c c")
    bluffer, honest = (taught(*lessons, holes=f"9c9d {hole}") for hole in ("5d4c", "KdQc"))
    bluffs = [hand_chance(CAST.seat(who), view, Kind.RAISE, "5d4c") for who in (bluffer, honest)]
    assert bluffs[0] > 0.3 > 0.15 > bluffs[1]


def test_its_habits_hold_over_the_range_that_the_coach_reads():
    view = turn("25 c c 25 c c", "Ks8d3c2h")
    wanted = chance(ONLINE.habits, Question.BETS, facts_of(view))
    assert share(ONLINE, view, Kind.RAISE) == pytest.approx(wanted, abs=0.01)


def test_stored_habits_keep_their_meaning():
    """They are stored by place. If this fails, move the new fact or question to the end."""
    lengths = (29, 29, 21, 24, 23, 7, 12, 12, 10, 10)
    names = [(q.name, q.facts[:length]) for q, length in zip(Question, lengths, strict=False)]
    assert crc32(repr(names).encode()) == 2095880614


@pytest.mark.parametrize("limit", Limit)
@pytest.mark.parametrize("habits", [ONLINE.habits, ((-900,), (900,), (900,), (-900,), (10**9,))])
def test_every_plan_is_legal_and_whole_at_any_table(limit, habits):
    bot, rng = CAST.seat(Character("Any", habits=habits)), Random(1)
    for _ in range(6):
        stacks = [rng.choice((4, 35, 150, 2000)) for _ in range(rng.choice((2, 3, 9)))]
        hand = Hand.start(table(stacks, Stakes(5, 10, limit)), shuffled(rng)).hand
        while (seat := hand.actor) is not None:
            view = view_of(hand, seat)
            plan = bot.plan(view)
            assert plan.chances.min() >= 0
            assert plan.chances[unblocked(view.board)].sum(axis=1) == pytest.approx(1, abs=1e-3)
            assert all(hand.apply(action) for action in plan.actions)
            hand = hand.apply(bot.decide(view, rng).action).hand
