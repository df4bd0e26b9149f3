"""A damaged header, an emptied file, and damage met on a disk that is nearly full."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

import pytest

from game.play.bot import Mood
from game.records.filters import Filter
from game.records.store import Store, database, file
from game.records.store.store import FILE_NAME
from tests.records.store.games import begin, play

PAGE = 4096


@pytest.fixture
def before(home):
    with Store() as store:
        play(store, begin(), 3)
        store.put("name", "Zoë")
        return contents(store)


def contents(store):
    games = [saved.game for saved in store.open_games()]
    return games, store.bankroll(), store.get("name"), store.statistics.report(Filter())


def overwrite(home, start, data):
    with (home / FILE_NAME).open("r+b") as stream:
        stream.seek(start)
        stream.write(data)


@pytest.mark.parametrize(
    ("start", "data"),
    [(0, b"x"), (0, bytes(16)), (16, b"\x02"), (18, b"\x07"), (63, b"\x01"), (0, bytes(PAGE))],
    ids=["one byte", "name", "page size", "writer's version", "format", "first page"],
)
def test_damage_to_the_start_of_the_file_loses_nothing(home, before, start, data):
    overwrite(home, start, data)
    with Store() as store:
        store.put("another", 1)
        assert contents(store) == before
        assert "Recovered 3 hands and 1 game, with the bankroll" in store.take_notices()[0]
    assert {path.suffix for path in home.glob("player*")} == {".sqlite"}


@pytest.mark.parametrize("size", [0, 1])
def test_the_player_is_told_of_an_emptied_file(home, before, size):
    (home / FILE_NAME).write_bytes(bytes(size))
    with Store() as store:
        assert "started afresh" in store.take_notices()[0]
    with Store() as store:
        assert store.take_notices() == []


@pytest.mark.parametrize("pages", [1, 12, 24, 27, 30])
def test_a_salvage_waits_for_room_on_the_disk(home, before, pages):
    def cramped(*arguments, connect=file.connect):
        connection = connect(*arguments)
        if "mode=rwc" in arguments:
            connection.execute(f"PRAGMA max_page_count = {pages}")
        return connection

    overwrite(home, 68, b"else")
    for _ in range(2):
        with patch.object(file, "connect", cramped), Store() as store:
            assert "Nothing could be" not in str(store.take_notices())
    with Store() as store:
        assert contents(store) == before


def test_play_on_a_full_disk_goes_on_from_the_salvaged_bankroll(home, before, monkeypatch):
    monkeypatch.setattr(database, "CATCH_UP_SECONDS", 0)
    overwrite(home, 0, b"x")
    full = OSError(28, "No space left on device")
    with patch("shutil.copyfile", side_effect=full):
        store = Store()
        assert "with room on the disk" in store.take_notices()[0]
    with store:
        play(store, begin(), 1)
        assert (store.saving, store.history.count(Filter())) == (True, 4)
        assert store.bankroll().chips == before[1].chips - 1000


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("[0.5,", "[-9,"),
        ("[0.5,", "[NaN,"),
        ("0.5,0,", "0.5,9,"),
        ("1.4]", "1e308]"),
        ("1.4]", "[]]"),
    ],
)
def test_a_damaged_mood_is_told_of_and_costs_no_hand_game_or_chip(home, was, now):
    moods = (("Marge", Mood(0.5, 0, (("folds", 1.4),))),)
    with Store() as store:
        game = play(store, replace(begin(), moods=moods), 3)
        _, *rest = contents(store)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE games SET game = replace(game, ?, ?)", (was, now))
        connection.execute("UPDATE hands SET record = replace(record, ?, ?)", (was, now))
    with Store() as store:
        assert contents(store) == ([replace(game, moods=())], *rest)
        assert "Recovered 3 hands and 1 game, with the bankroll" in store.take_notices()[0]
        assert {r.characters for r in store.history.records(Filter())} == {game.config.characters}
