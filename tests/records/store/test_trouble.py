"""Damaged files, newer formats, and disks that will not be written to."""

import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from random import Random
from unittest.mock import ANY, patch

import pytest

from game.errors import UsageError
from game.records.filters import Filter
from game.records.record import HandRecord
from game.records.store import Store, database, file, salvage, schema
from game.records.store.store import FILE_NAME
from tests.records.store.games import begin, play

PAGE = 4096


@pytest.fixture
def path(home):
    """A closed store with one game of three hands."""
    with Store() as store:
        play(store, begin(), 3)
    return home / FILE_NAME


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def moved_file(store, path):
    """The damaged file, once the player has been told where it is."""
    (moved,) = path.parent.glob("*damaged*.sqlite")
    (notice,) = store.take_notices()
    assert str(moved) in notice
    assert store.saving
    return moved


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:50],
        lambda data: data[: 2 * PAGE] + bytes(len(data) - 2 * PAGE),
        lambda data: data[:68] + b"else" + data[72:],
        lambda data: data.replace(b"gifts INTEGER", b"gofts INTEGER"),
    ],
)
def test_a_damaged_store_is_moved_aside_unchanged(path, damage):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with Store() as store:
        assert moved_file(store, path).read_bytes() == damaged
        game = play(store, begin(), 1)
    with Store() as store:
        assert store.history.count(Filter(game_key=game.key)) == 1


def contents(store):
    games = [saved.game for saved in store.open_games()]
    return games, store.bankroll(), store.get("name"), store.statistics.report(Filter())


def test_all_that_is_sound_is_salvaged_when_only_derived_figures_are_lost(path):
    with Store() as store:
        store.put("name", "Zoë")
        before = contents(store)
    run_sql(path, "DROP TABLE figures")
    with Store() as store:
        assert contents(store) == before
        assert "Recovered 3 hands and 1 game, with the bankroll." in store.take_notices()[0]


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_damaged_page_costs_only_the_hands_on_it(home, cut_short):
    with Store() as store:
        play(store, begin(), 30)
        records, bankroll = list(store.history.records()), store.bankroll()
    data = (home / FILE_NAME).read_bytes()
    start = data.index(b'"number":"15"') // PAGE * PAGE
    rest = b"" if cut_short else bytes(PAGE) + data[start + PAGE :]
    (home / FILE_NAME).write_bytes(data[:start] + rest)
    left = [r for r in records if f'"number":"{r.number}"'.encode() in data[:start] + rest]
    assert 0 < len(left) < len(records)
    with Store() as store:
        assert list(store.history.records()) == left
        assert store.bankroll().chips == bankroll.chips


@pytest.mark.parametrize("step", ["_bankroll", "_game", "_entry", "choose_owners"])
def test_a_salvage_that_is_cut_short_is_finished_at_the_next_start(path, step):
    with Store() as store:
        before = contents(store)
    run_sql(path, "DROP TABLE figures")
    with (
        patch.object(salvage, step, side_effect=KeyboardInterrupt),
        pytest.raises(KeyboardInterrupt),
    ):
        Store()
    with Store() as store:
        assert contents(store) == before
        assert moved_file(store, path)
    with Store() as store:
        assert not store.take_notices()


def test_finishing_a_salvage_undoes_nothing_that_came_after_it_began(path):
    with Store() as store:
        store.put("name", "Old")
    run_sql(path, "DROP TABLE figures")
    with patch.object(salvage, "insert", side_effect=OSError), Store() as store:
        store.put("name", "New")
        play(store, store.open_games()[0].game.next_hand()[0], 1)
        play(store, begin(), 1)
        games, bankroll, name, _ = contents(store)
    with Store() as store:
        assert contents(store)[:3] == (games, bankroll, name)
        assert store.history.count(Filter()) == 5


def test_an_export_that_meets_damage_still_gives_the_hands_that_were_chosen(path):
    with Store() as store:
        ours = list(store.history.records())
        store.history.add((replace(record, real=True), record.final()) for record in ours)
    run_sql(path, "UPDATE hands SET record = '' WHERE hand = 1")
    with Store() as store:
        assert list(store.history.records(Filter(real=False))) == ours[1:]


def test_a_row_that_makes_no_sense_is_left_behind(path):
    run_sql(path, "UPDATE bankroll SET chips = 'lots'")
    run_sql(path, """UPDATE hands SET record = replace(record, '"actions":"', '"actions":"1 ')""")
    run_sql(path, "UPDATE games SET saved_at = 1e300")
    with Store() as store:
        assert (store.open_games(), store.history.count(Filter())) == ([], 0)
        assert store.bankroll().chips == 10_000
        assert "Nothing could be recovered" in store.take_notices()[0]


def test_one_damaged_store_never_overwrites_another(path):
    for text in ("first" * 99, "second" * 99):
        path.write_text(text)
        Store().close()
    assert {moved.read_text()[:5] for moved in path.parent.glob("*damaged*")} == {"first", "secon"}


@pytest.mark.parametrize("garbled", ["'{'", "'{}'", "CAST(x'ff' AS TEXT)"])
def test_damage_found_later_does_not_stop_the_game(path, garbled):
    run_sql(path, f"UPDATE hands SET record = {garbled}")
    with Store() as store:
        game = play(store, begin(), 1)
        list(store.history.records())
        assert list(store.history.records()) == [HandRecord.of(game, ANY)]
        assert run_sql(moved_file(store, path), "SELECT count(*) FROM hands") == [(4,)]
        game = play(store, game.next_hand()[0], 2)
    with Store() as store:
        assert store.resume(game.key)[0] == game


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move an open file")
def test_a_copy_follows_when_another_moves_the_store_aside(path):
    run_sql(path, "UPDATE games SET game = ''")
    with Store() as playing, Store() as other:
        assert other.open_games() == []
        game = play(playing, begin(), 1)
        assert [saved.game for saved in other.open_games()] == [game]


def test_where_an_open_store_cannot_be_moved_aside_both_copies_play_on(path):
    run_sql(path, "UPDATE games SET game = ''")
    in_use = patch("pathlib.Path.rename", side_effect=PermissionError(13, "In use"))
    with in_use, Store() as playing, Store() as other:
        assert other.open_games() == []
        assert other.take_notices()[0].startswith("Not saving")
        game = play(playing, begin(), 1)
    with Store() as store:
        assert [saved.game for saved in store.open_games()] == [game]
        assert moved_file(store, path)


def test_no_damage_makes_the_store_raise(path, monkeypatch):
    monkeypatch.setattr(file, "CHECKED_BYTES", 0)
    sound, rng = path.read_bytes(), Random(3)
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(10):
        data = bytearray(sound)
        for at in rng.sample(used, rng.choice([1, 5, 40])):
            data[at] = rng.randrange(256)
        path.write_bytes(data)
        with Store() as store:
            for saved in store.open_games():
                store.save(saved.game)
            store.statistics.report(Filter())
            store.history.page(Filter(), 0, 9)
            store.bankroll()
            list(store.history.records())
            game = play(store, begin(), 1)
            assert game in [saved.game for saved in store.open_games()]


def test_a_store_from_a_newer_release_is_left_untouched(path, monkeypatch):
    monkeypatch.setattr(database, "CATCH_UP_SECONDS", 0)
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with Store() as store:
        play(store, begin(), 1)
        assert store.history.count(Filter()) == 1
        assert not store.saving
        (notice,) = store.take_notices()
        assert "newer release" in notice
        with pytest.raises(UsageError, match="newer release"):
            store.history.add([])
    assert path.read_bytes() == before
    assert list(path.parent.glob("player*")) == [path]


def test_a_store_upgraded_under_a_running_game_is_left_alone(path):
    with Store() as store:
        run_sql(path, "PRAGMA user_version = 99")
        play(store, begin(), 1)
        assert "newer release" in store.take_notices()[0]
    assert run_sql(path, "SELECT count(*) FROM hands") == [(3,)]


def test_an_upgrade_runs_once_and_whole_or_not_at_all(path, monkeypatch):
    def add_table(connection):
        connection.execute("CREATE TABLE notes (text)")

    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, add_table, lambda _: 1 / 0])
    with pytest.raises(ZeroDivisionError):
        Store()
    assert run_sql(path, "PRAGMA user_version") == [(len(schema.STEPS) - 2,)]
    schema.STEPS.pop()
    for _ in range(2):
        with Store() as store:
            assert (store.take_notices(), store.history.count(Filter())) == ([], 3)
    assert run_sql(path, "SELECT * FROM notes") == []


@pytest.mark.parametrize(
    ("pragma", "why"), [("max_page_count = 1", "full"), ("query_only = 1", "read-only")]
)
def test_on_a_bad_disk_the_game_goes_on_and_catches_up(path, monkeypatch, pragma, why):
    def hampered(*arguments, connect=file.connect):
        connection = connect(*arguments)
        if "mode=rwc" in arguments:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(file, "connect", hampered)
        store = Store()
        game = play(store, begin(seed=2), 10)
        store.put("settings", {"volume": 1})
        (notice,) = store.take_notices()
        assert notice.startswith("Not saving") and why in notice
        assert (store.saving, store.history.count(Filter())) == (False, 13)
        bankroll = store.bankroll()
    store.close()
    assert store.take_notices() == ["Saving again. Nothing was lost."]
    with Store() as store:
        assert (store.resume(game.key)[0], store.bankroll()) == (game, bankroll)
        assert (store.history.count(Filter()), store.get("settings")) == (13, {"volume": 1})


def test_a_folder_that_cannot_be_made_is_tried_again(home, monkeypatch):
    monkeypatch.setattr(database, "CATCH_UP_SECONDS", 0)
    home.write_text("a file in the way")
    with Store() as store:
        game = play(store, begin(), 1)
        assert not store.saving
        home.unlink()
        store.save(game)
        assert store.saving
        assert run_sql(home / FILE_NAME, "SELECT count(*) FROM hands") == [(1,)]


def test_a_store_held_by_another_program_does_not_hold_up_the_game(path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with Store() as store, closing(sqlite3.connect(path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        play(store, begin(), 1)
        assert "another program" in store.take_notices()[0]
    assert run_sql(path, "SELECT count(*) FROM hands") == [(4,)]


def test_the_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 & co"
    with Store(folder) as store:
        store.put("key", 1)
    assert run_sql(folder / FILE_NAME, "SELECT value FROM kept") == [("1",)]
