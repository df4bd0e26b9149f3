import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest

from game.career.rooms import ROOMS, STARTING_BANKROLL
from game.career.standing import Career, loan, may_rebuy
from game.career.trophies import cabinet
from game.errors import FifthStreetError
from game.play.state import Game
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.rules.actions import Action
from tests.career.playing import always_call, play_career, play_session
from tests.career.rooms_played import begun, climbed, left

KITCHEN, PUB, RIVERBOAT, CLUB, CHAMPIONSHIP, FINAL = ROOMS
RELEASED = Path(__file__).parents[1] / "records" / "store" / "format-1.sqlite"


def fold(view, characters):
    return Action.fold() if view.to_call else Action.call()


def test_each_room_opens_the_next_and_its_reward_buys_a_seat_there():
    for number, room in enumerate(ROOMS):
        career = climbed(number)
        assert career.room is room
        assert [career.unlocked(each) for each in ROOMS].count(True) == number + 1
        assert number == 0 or ROOMS[number - 1].reward >= room.buy_in
    assert climbed(len(ROOMS)).finished


def test_a_reward_is_paid_once():
    career = climbed(1)
    again = career.including(left(career, KITCHEN, cleared=True))
    assert again.bankroll == career.bankroll == STARTING_BANKROLL + KITCHEN.reward


def test_going_broke_means_moving_down_and_winning_means_moving_back():
    career = climbed(2)
    career = career.including(left(career, RIVERBOAT, profit=-1000))
    assert (career.bankroll, career.room, career.reached) == (800, PUB, RIVERBOAT)
    with pytest.raises(FifthStreetError):
        begun(career, RIVERBOAT)
    assert career.including(left(career, PUB, profit=200)).room is RIVERBOAT


def test_only_the_first_room_lends_and_a_loan_is_no_gift():
    broke = Career().including(left(Career(), KITCHEN, profit=-1000))
    assert broke.bankroll == 0
    assert may_rebuy(begun(broke, KITCHEN))
    assert (loan(begun(broke, KITCHEN)), loan(begun(Career(), KITCHEN))) == (200, 0)
    assert broke.including(left(broke, KITCHEN)).bankroll == 0
    assert broke.including(left(broke, KITCHEN, profit=30)).bankroll == 30
    assert may_rebuy(begun(climbed(1), PUB))
    assert not may_rebuy(begun(climbed(2), RIVERBOAT))


@pytest.mark.parametrize(("place", "cleared"), [(1, True), (2, True), (3, False)])
def test_the_championship_takes_a_prize(place, cleared):
    career = climbed(4)
    career = career.including(left(career, CHAMPIONSHIP, place=place))
    assert career.cleared(CHAMPIONSHIP) == cleared


def test_giving_up_the_title_match_does_not_win_it():
    career = climbed(5)
    after = career.including(replace(begun(career, FINAL), closed=True))
    assert not after.finished
    assert after.bankroll == career.bankroll - FINAL.buy_in


def test_always_calling_meets_no_goal():
    *_, career = play_career(always_call, seed=1, most_hands=12)
    assert [career.count(KITCHEN, goal) for goal in KITCHEN.goals] == [0, 0, 0]


def test_a_kill_after_any_save_loses_nothing_and_counts_nothing_twice(tmp_path):
    saves = []
    final = play_session(Career(), fold, seed=3, save=saves.append, most_hands=4)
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
    assert (stored.bankroll, stored.room) == (career.bankroll, CLUB)


def test_a_released_store_starts_a_career_and_keeps_its_own_bankroll(tmp_path):
    shutil.copy(RELEASED, tmp_path / FILE_NAME)
    with Store(tmp_path) as store:
        before = store.bankroll()
        assert Career.of(store) == Career()
        store.save(left(Career(), KITCHEN, profit=-50))
        assert (store.bankroll(), Career.of(store).bankroll) == (before, 350)


def test_a_tournament_won_in_free_play_leaves_a_trophy_and_records(tmp_path):
    won = left(climbed(4), CHAMPIONSHIP, place=1)
    free = replace(won, config=replace(won.config, room=""))
    with Store(tmp_path) as store:
        store.save(free)
        store.save(Game.begin(free.config))
        games = [saved.game for saved in store.games_with("tournament")]
        trophies, records = cabinet(Career.of(store), games)
    assert {key for key, is_won in trophies.items() if is_won} == {"first-win", "giant-killer"}
    assert records == (0, 0, 1, 1, 3900, 6)
