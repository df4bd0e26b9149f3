from dataclasses import replace
from datetime import datetime
from unittest.mock import patch

import pytest

from game.career.goals import Placing
from game.career.rooms import PATIENCE, ROOMS, STARTING_BANKROLL, room_of
from game.career.shop import PURCHASES
from game.career.standing import Career, loan
from game.career.trophies import cabinet
from game.errors import FifthStreetError
from game.play.state import Game
from game.records.store import Store
from tests.career.playing import CAST, always_all_in, always_call, always_fold, play_session
from tests.career.rooms_played import after, begun, climbed, left, with_match_earned

KITCHEN, PUB, RIVERBOAT, CLUB, CHAMPIONSHIP, FINAL = ROOMS
THURSDAY, TEAPOT_CUP, FAMILY_NIGHT = KITCHEN.games


def open_in(career, room):
    return [career.is_open(room, event) for event in room.events]


def test_every_game_can_be_dealt_and_every_goal_has_a_game_to_be_met_in():
    for room in ROOMS:
        for event in room.events:
            config = begun(Career(), event).config
            assert (room_of(config), config.field_size) == (room, event.players)
        for goal in room.goals:
            games = [event for event in room.games if goal.event in ("", event.key)]
            if isinstance(goal, Placing):
                assert goal.top < games[0].players <= goal.times + goal.top
            else:
                assert not goal.against or goal.against in games[0].regulars


def test_goals_open_the_games_and_then_the_match():
    opened = [
        open_in(after(Career(), THURSDAY, goals=KITCHEN.goals[:met]), KITCHEN) for met in range(4)
    ]
    assert [sum(each) for each in opened] == [1, 2, 3, 3]
    three = after(Career(), THURSDAY, goals=KITCHEN.goals)
    four = after(three, TEAPOT_CUP, place=2)
    assert (four.goals_met(KITCHEN), four.next_event(KITCHEN)) == (4, KITCHEN.match)
    with pytest.raises(FifthStreetError):
        three.seat(KITCHEN, KITCHEN.match, "You", CAST)


def test_hands_alone_open_the_games_but_never_the_match():
    career = after(Career(), THURSDAY, hands=PATIENCE - 1)
    assert career.hands_short(KITCHEN, TEAPOT_CUP) == 1
    assert open_in(after(career, THURSDAY), KITCHEN) == [True, True, False, False]
    assert open_in(after(career, THURSDAY, hands=9000), KITCHEN) == [True, True, True, False]


def test_only_beating_the_host_opens_the_next_room_and_its_reward_is_paid_once():
    earned = with_match_earned(Career(), KITCHEN)
    lost = after(earned, KITCHEN.match, place=2)
    given_up = earned.including(replace(begun(earned, KITCHEN.match), closed=True))
    assert earned.reached is lost.reached is given_up.reached is KITCHEN
    assert lost.bankroll == given_up.bankroll == earned.bankroll - 100
    won = after(earned, KITCHEN.match, place=1)
    assert (won.reached, won.bankroll) == (PUB, earned.bankroll + 100 + KITCHEN.reward)
    assert after(won, KITCHEN.match, place=1).bankroll == won.bankroll + 100


def test_the_main_event_comes_before_the_title_match():
    career, main_event = climbed(5), FINAL.games[1]
    assert open_in(career, FINAL) == [True, True, False]
    assert not after(career, main_event, place=10).is_open(FINAL, FINAL.match)
    assert after(career, main_event, place=9).is_open(FINAL, FINAL.match)


def test_a_run_of_near_misses_meets_a_tournaments_goal():
    career, goal = Career(), KITCHEN.goals[3]
    counts = []
    for place in (5, 3, 4, 3, 3):
        career = after(career, TEAPOT_CUP, place=place)
        counts.append(career.count(KITCHEN, goal))
    assert counts == [0, 2, 3, 5, 6]


@pytest.mark.parametrize("number", range(len(ROOMS)))
def test_a_player_with_nothing_is_lent_a_seat_in_their_own_room_and_can_win_the_way_on(number):
    room = ROOMS[number]
    career, cash = with_match_earned(climbed(number), room), room.games[0]
    broke = after(career, cash, profit=-(10**6))
    assert (broke.bankroll, broke.next_event(room)) == (0, cash)
    assert loan(Game.begin(broke.seat(room, cash, "You", CAST))) == cash.buy_in
    assert after(broke, cash).bankroll == after(broke, cash, profit=-cash.buy_in).bankroll == 0
    assert after(broke, cash, profit=cash.buy_in // 2).next_event(room) is room.match


@pytest.mark.parametrize("choose", [always_call, always_all_in])
def test_a_cheap_script_does_none_of_the_kitchens_good_habits(choose):
    career = play_session(Career(), choose, seed=1, most_hands=8)
    assert [career.count(KITCHEN, goal) for goal in KITCHEN.goals] == [0] * 5


def test_a_kill_after_any_save_loses_nothing_and_counts_nothing_twice(tmp_path):
    saves = []
    final = play_session(Career(), always_fold, seed=1, save=saves.append, most_hands=4)
    assert final.games[0].feats
    for game in saves:
        with Store(tmp_path) as store:
            store.save(game)
            store.save(game)
            store.save(saves[0])
        with Store(tmp_path) as store:
            assert Career.of(store) == Career((game,))
            assert store.bankroll() == (10_000, 0, 0)


def test_the_clock_plays_no_part(tmp_path):
    career = climbed(3)
    with Store(tmp_path) as store, patch("game.records.store.store.datetime") as clock:
        clock.fromtimestamp = datetime.fromtimestamp
        for year, game in zip((2040, 1999, 2020), career.games, strict=True):
            clock.now.return_value = datetime(year, 1, 1)
            store.save(game)
        stored = Career.of(store)
    assert stored.games != career.games
    assert (stored.bankroll, stored.reached) == (career.bankroll, CLUB)


def test_a_purchase_is_paid_once_and_only_from_the_careers_bankroll(tmp_path):
    with Store(tmp_path) as store:
        for _ in range(2):
            PURCHASES.put(store, "portrait/fish", 300)
        assert Career.of(store).bankroll == STARTING_BANKROLL - 300
        assert store.bankroll().chips == 10_000


def test_a_tournament_won_in_free_play_leaves_a_trophy_and_records():
    won = left(Career(), CHAMPIONSHIP.games[1], place=1)
    free = replace(won, config=replace(won.config, room="", event=""))
    trophies, records = cabinet(Career(), [free, Game.begin(free.config), *climbed(2).games])
    assert {key for key, is_won in trophies.items() if is_won} == {"first-win", "giant-killer"}
    assert records == (0, 0, 1, 1, 3900, 6, 0)
