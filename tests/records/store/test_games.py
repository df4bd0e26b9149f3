"""Saving and continuing games, and the bankroll."""

import threading
from dataclasses import replace

import pytest

from game.errors import FifthStreetError
from game.records.filters import Filter
from game.records.store import Bankroll, Store
from game.records.store import store as store_module
from game.rules.actions import Action
from game.rules.tournament import Tournament
from tests.records.store.games import begin, play, states

START = 10_000


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


def test_every_state_of_a_game_comes_back_as_saved(store):
    finished = []
    for game in states(begin(seed=None), 4):
        store.save(game)
        assert store.resume(game.key) == (game, finished)
        finished += [game.hand] * game.hand.finished


def test_a_game_and_settings_outlast_the_program():
    with Store() as store:
        game = play(store, begin(), 2)
        store.put("settings", {"name": "Zoë\ud800", "volume": 0.5})
    with Store() as store:
        assert [saved.game for saved in store.open_games()] == [game]
        assert store.get("settings") == {"name": "Zoë\ud800", "volume": 0.5}
        assert store.get("missing", 3) == 3
        assert store.take_notices() == []


def test_repeated_and_late_saves_change_nothing(store):
    played = list(states(begin(stack=30), 12))
    last = replace(played[-1], closed=True)
    for game in (*(state for state in played for _ in range(2)), *played[:9]):
        store.save(game)
    assert store.open_games()[0].game == played[-1]
    for game in (last, last, played[-1]):
        store.save(game)
    assert store.history.count(Filter()) == 12
    assert last.cost(0) > 30
    assert store.bankroll() == Bankroll(START - last.cost(0) + last.payout(0), 0, 0)
    assert (store.open_games(), store.closed_games()[0].game) == ([], last)


def test_a_hand_its_save_and_its_chips_are_one_transaction(store, monkeypatch):
    *_, before, after = states(begin(), 1)
    store.save(before)
    with monkeypatch.context() as patch:
        patch.setattr(store_module, "write_game", lambda game: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            store.save(replace(after, closed=True))
    assert store.history.count(Filter()) == 0
    assert store.bankroll() == Bankroll(START - 1000, 1000, 0)
    assert store.open_games()[0].game == before


def test_a_tournament_costs_its_buy_in_and_pays_its_prize(store):
    chips = START
    for seed in range(4):
        game = play(store, begin(stack=40, seed=seed, tournament=Tournament(100)), 500)
        chips += 300 * (game.finishes[0].seat == 0) - 100
        assert store.bankroll() == Bankroll(chips, 0, 0)
    assert chips > START - 400
    assert all(row.seat == 0 and row.hole for row in store.history.page(Filter(), 0, 500))


def test_a_challenge_is_free(store):
    play(store, begin(hands=3), 3)
    assert (store.bankroll(), store.open_games()) == (Bankroll(START, 0, 0), [])


def test_the_house_advances_a_buy_in_and_takes_it_back(store):
    game = play(store, begin(stack=1_000_000), 1)
    assert store.bankroll() == Bankroll(0, START, 0)
    store.cash_out(game.key)
    assert store.bankroll() == Bankroll(START + game.hand.net(0), 0, 0)


def test_a_player_who_loses_everything_can_play_on(store):
    game = begin(2, stack=START + 500)
    while game.hand.stacks[0]:
        game, _ = game.act(Action.raise_to(START + 500) if game.hand.actor == 0 else Action.call())
    store.save(replace(game, closed=True))
    assert store.bankroll() == Bankroll(0, 0, 500)
    store.save(begin())
    assert len(store.open_games()) == 1


def test_only_one_copy_can_continue_a_game(store):
    game = play(store, begin(), 1)
    with Store() as other:
        for attempt in (other.resume, other.cash_out):
            with pytest.raises(FifthStreetError, match="another window"):
                attempt(game.key)
        other.save(replace(game, closed=True))
        store.release()
        assert other.resume(game.key)[0] == game
        other.cash_out(game.key)
    with pytest.raises(FifthStreetError, match="has ended"):
        store.resume(game.key)


def test_copies_that_start_and_play_at_once_lose_nothing():
    ended, notices = [], []

    def copy(seed):
        with Store() as store:
            ended.append(play(store, begin(seed=seed), 10))
            store.cash_out(next(game.key for game in ended if game.config.seed == seed))
            notices.extend(store.take_notices())

    threads = [threading.Thread(target=copy, args=(seed,)) for seed in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    with Store() as store:
        assert (notices, store.history.count(Filter())) == ([], 30)
        assert store.bankroll().chips == START + sum(g.payout(0) - g.cost(0) for g in ended)
