"""Folders and zips, their limits, and a folder that is watched."""

import os
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from game.errors import UsageError
from game.records.filters import Filter
from game.records.formats import hand_files, importing
from game.records.formats.importing import import_files
from game.records.formats.watching import Watcher
from game.records.store import Store
from game.records.store.store import FILE_NAME
from tests.records.formats.samples import CASH, TOURNAMENT, phh

REAL = Filter(real=True)


@pytest.fixture
def history():
    with Store() as store:
        yield store.history


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "hands" / "march").mkdir(parents=True)
    return tmp_path / "hands"


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def test_a_folder_is_searched_with_the_zips_in_it(history, folder):
    (folder / "march" / "A.TXT").write_text(CASH)
    (folder / "._A.txt").write_text("left by a Mac")
    (folder / "photo.png").write_text("")
    files = {
        "a/b.txt": TOURNAMENT,
        "../c.phh": phh(),
        "d.png": "",
        "__MACOSX/b.txt": "",
        "e.txt": "?",
    }
    zipped(folder / "old.zip", files)
    shares = []
    result = import_files(history, [folder], progress=shares.append)
    assert (result.added, result.passed_over, result.failed) == (3, 2, set())
    assert ["e.txt: no hands" in message for message in result.unreadable] == [True]
    assert (shares, shares[-1]) == (sorted(shares), pytest.approx(1, abs=0.01))


@pytest.mark.parametrize(
    ("limits", "words"),
    [
        ({"MAX_ZIP_FILES": 1}, "limit of 1 files"),
        ({"MAX_ZIP_INDEX": 100}, "of file names"),
        ({"MAX_UNPACKED": 100}, "unpacked"),
        ({"ALWAYS_UNPACKED": 0, "MAX_PACKING": 1}, "times its own size"),
    ],
)
def test_a_zip_past_a_limit_is_refused_whole(history, tmp_path, monkeypatch, limits, words):
    path = zipped(tmp_path / "any name", {"a.txt": CASH, "b.txt": TOURNAMENT})
    for name, limit in limits.items():
        monkeypatch.setattr(hand_files, name, limit)
    result = import_files(history, [path])
    assert (result.added, result.failed) == (0, {path})
    assert words in result.unreadable[0]


@pytest.mark.parametrize(
    ("limit", "words"), [("MAX_FOLDER_ENTRIES", "limit of 0 files"), ("MAX_FOLDER_DEPTH", "deeper")]
)
def test_a_folder_past_a_limit_is_named(history, folder, monkeypatch, limit, words):
    monkeypatch.setattr(hand_files, limit, 0)
    assert words in import_files(history, [folder]).unreadable[0]


@pytest.mark.parametrize(
    ("files", "method", "words"),
    [
        ({"inner.zip": ""}, ZIP_DEFLATED, "inside a zip"),
        ({"a.txt": CASH}, ZIP_BZIP2, "unusual method"),
        ({}, ZIP_DEFLATED, "no files of hands"),
    ],
)
def test_what_a_zip_cannot_give_is_named(history, tmp_path, files, method, words):
    (message,) = import_files(history, [zipped(tmp_path / "a.zip", files, method)]).unreadable
    assert words in message


def test_a_damaged_zip_gives_its_own_hand_or_a_message(history, tmp_path):
    path, rng = zipped(tmp_path / "a.zip", {"a.txt": CASH}), Random(1)
    sound = path.read_bytes()
    import_files(history, [path])
    for _ in range(150):
        data = bytearray(sound)
        data[rng.randrange(-130, 50)] = rng.randrange(256)
        path.write_bytes(data[: rng.choice([None, None, rng.randrange(len(data))])])
        result = import_files(history, [path])
        assert (result.added, result.duplicates + len(result.unreadable)) == (0, 1)


def test_the_open_store_is_never_opened_as_a_file(history, home, folder, monkeypatch):
    os.link(home / FILE_NAME, folder / "hands.txt")
    monkeypatch.setattr(importing, "opened", pytest.fail)
    result = import_files(history, [home / FILE_NAME, home / f"{FILE_NAME}-shm", folder])
    assert ["own saved data" in message for message in result.unreadable] == [True] * 3


def test_a_watched_hand_arrives_only_once_it_is_finished(history, folder):
    watcher, text, arrivals = Watcher(history, folder), f"{CASH}\n\n{TOURNAMENT}", []
    for end in range(len(CASH), len(text) + 20, 20):
        (folder / "march" / "table.txt").write_text(text[:end])
        arrivals += [end] * watcher.look().added
    assert len(arrivals) == 2
    assert arrivals[1] > text.index("Ann collected 200")
    assert [made.hands for made in history.imports.past()] == [2]
    assert import_files(history, [folder]).duplicates == 2
    assert [made.hands for made in history.imports.past()] == [2, 2]  # Watched, then by hand.


def test_a_hand_in_progress_is_not_a_skipped_one(history, folder):
    (folder / "table.txt").write_text(CASH[: CASH.index("Bo: calls $1000")])
    result = Watcher(history, folder).look(on_skip=pytest.fail)
    assert (result.added, result.skipped) == (0, 0)


def test_watching_goes_on_from_where_it_was(history, folder):
    (folder / "a.txt").write_text(CASH)
    (folder / "b.txt").write_text(TOURNAMENT)
    watcher = Watcher(history, folder)
    assert (watcher.look(most_bytes=1).added, watcher.behind) == (1, True)
    result = Watcher(history, folder).look()
    assert (result.added, result.duplicates) == (1, 0)
    with pytest.raises(UsageError, match="not there"):
        Watcher(history, folder / "gone").look()


def test_a_tournament_summary_beside_the_hands_is_no_failure(history, folder):
    (folder / "a.txt").write_text(CASH)
    (folder / "b.txt").write_text(
        "PokerStars Tournament #77, No Limit Hold'em\nBuy-In: $9/$1 USD\n"
    )
    result = import_files(history, [folder])
    assert (result.added, result.passed_over, result.unreadable) == (1, 1, [])
    assert "summary" in import_files(history, [folder / "b.txt"]).unreadable[0]


def test_a_watched_hand_that_a_power_cut_ended_is_reported(history, folder):
    (folder / "a.txt").write_bytes((TOURNAMENT + CASH[:400]).encode() + bytes(500))
    (folder / "b.txt").write_bytes(bytes(500))
    result = Watcher(history, folder).look()
    assert (result.added, result.skipped, len(result.unreadable)) == (1, 1, 1)
