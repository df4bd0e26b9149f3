from types import SimpleNamespace

import pytest

from game.paths import data_folder


@pytest.fixture
def library(monkeypatch, tmp_path):
    """Where a Mac keeps the data, seen from a terminal that sets XDG_DATA_HOME."""
    monkeypatch.delenv("FIFTH_STREET_HOME")
    monkeypatch.setattr("game.paths.sys", SimpleNamespace(platform="darwin"), raising=False)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    (support := tmp_path / "Library" / "Application Support").mkdir(parents=True)
    return support / "Fifth Street"


def test_the_finder_and_a_terminal_open_one_folder(library, monkeypatch):
    assert data_folder() == library
    monkeypatch.delenv("XDG_DATA_HOME")
    assert data_folder() == library


def test_saves_that_a_terminal_kept_elsewhere_move_there(library, tmp_path):
    (earlier := tmp_path / "xdg" / "Fifth Street").mkdir(parents=True)
    (earlier / "player.sqlite").write_text("mine")
    assert data_folder() == library
    assert (library / "player.sqlite").read_text() == "mine"


def test_neither_of_two_folders_replaces_the_other(library, tmp_path):
    (earlier := tmp_path / "xdg" / "Fifth Street").mkdir(parents=True)
    (earlier / "player.sqlite").touch()
    library.mkdir()
    assert (data_folder(), list(library.iterdir())) == (library, [])
    assert (earlier / "player.sqlite").exists()
