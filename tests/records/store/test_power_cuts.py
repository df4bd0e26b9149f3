"""What is on the disk itself when the power fails, and who waits for it to get there."""

import os
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from game.records.filters import Filter
from game.records.store import Store, file
from game.records.store.store import FILE_NAME
from tests.records.store.games import begin, play

LOG = f"{FILE_NAME}-wal"
SALT = slice(16, 24)
"""The part of the log's header that changes when it is begun again."""
PATIENCE = 10


@pytest.fixture
def slow_disk(monkeypatch):
    """A flush takes until `done` is set. `sizes` are the log's, when each was asked for."""
    disk = SimpleNamespace(asked=threading.Event(), done=threading.Event(), sizes=[])

    def fsync(descriptor):
        assert threading.current_thread() is not threading.main_thread()
        disk.sizes.append(os.fstat(descriptor).st_size)
        disk.asked.set()
        assert disk.done.wait(PATIENCE)

    monkeypatch.setattr(os, "fsync", fsync)
    return disk


def test_each_finished_hand_is_flushed_while_play_goes_on(home, tmp_path, slow_disk):
    with Store() as store:
        game = play(store, begin(), 1)
        assert slow_disk.asked.wait(PATIENCE)
        play(store, game, 3)
        database, log = (home / FILE_NAME).read_bytes(), (home / LOG).read_bytes()
        slow_disk.done.set()
    for size, hands in zip(slow_disk.sizes, (1, 3), strict=True):
        (cut := tmp_path / f"cut after {hands}").mkdir()
        (cut / FILE_NAME).write_bytes(database)
        (cut / LOG).write_bytes(log[:size])
        with Store(cut) as store:
            assert (store.history.count(Filter()), store.take_notices()) == (hands, [])


def test_a_mac_is_told_to_empty_the_drives_cache(home, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: calls.append(command))
    monkeypatch.setattr("game.records.store.flushing.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("game.records.store.flushing.fcntl", fcntl, raising=False)
    with Store() as store:
        play(store, begin(), 1)
    assert calls == [fcntl.F_FULLFSYNC]
    with closing(file.connect(home / FILE_NAME, 0)) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_no_save_copies_the_log_and_it_still_does_not_grow_for_ever(home, slow_disk):
    with Store() as store:
        for letter in "ab":
            store.put("large", letter * file.LOG_BYTES)
        assert (home / FILE_NAME).stat().st_size < file.LOG_BYTES
        slow_disk.done.set()
        store._database._flusher.wait()
        assert (home / LOG).stat().st_size <= file.LOG_BYTES


def test_another_window_cannot_begin_the_log_again_as_a_checkpoint_starts(home, monkeypatch):
    """That is the race in which SQLite before 3.51.3 can lose pages."""
    salts = []

    def race(statement):
        if "wal_checkpoint" in statement and not salts:
            with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
                other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                salts.append((home / LOG).read_bytes()[SALT])
                other.execute("UPDATE bankroll SET gifts = 1")
                salts.append((home / LOG).read_bytes()[SALT])

    def traced(*arguments, connect=file.connect):
        connection = connect(*arguments)
        connection.set_trace_callback(race)
        return connection

    monkeypatch.setattr(file, "connect", traced)
    with Store() as store:
        store.put("large", "a" * file.LOG_BYTES)
    before, after = salts
    assert before == after
