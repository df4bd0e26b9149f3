import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from bots.cast import Roster
from game.cli import streams
from game.cli.app import run
from game.cli.crash import CRASHED
from game.errors import FifthStreetError, UsageError


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes shown, on what passes for a real screen."""
    shown = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    return shown


def sabotage(monkeypatch, target, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(target, fail)


def test_a_command_that_crashes_prints_one_line_and_logs_the_rest(monkeypatch, capsys, home, boxes):
    sabotage(monkeypatch, "game.cli.bots.run", ValueError("two\nlines"))
    assert [run(["bots"], Roster()) for _ in range(2)] == [CRASHED, CRASHED]
    complaints = capsys.readouterr().err.splitlines()
    assert len(complaints) == 2
    assert str(home / "crash.log") in complaints[0]
    assert (home / "crash.log").read_text().count("Traceback") == 2
    assert not boxes


@pytest.mark.parametrize(
    ("argv", "error"),
    [([], KeyError("seat")), ([], FifthStreetError("illegal")), (["play"], OSError("no sprite"))],
)
def test_a_crash_in_the_window_shows_where_its_log_is(argv, error, monkeypatch, home, boxes):
    sabotage(monkeypatch, "game.ui.launch.launch", error)
    assert run(argv, Roster()) == CRASHED
    (text,) = boxes
    assert str(home / "crash.log") in text
    assert str(error) in (home / "crash.log").read_text()


def test_a_missing_display_is_no_crash(monkeypatch, capsys, home, boxes):
    sabotage(monkeypatch, "game.ui.launch.launch", UsageError("There is no display."))
    assert run([], Roster()) == 2
    assert capsys.readouterr().err == "fifth-street: There is no display.\n"
    assert not boxes
    assert not home.exists()


def test_the_log_goes_elsewhere_if_the_data_folder_is_unusable(monkeypatch, capsys, home, tmp_path):
    home.write_text("a file in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    sabotage(monkeypatch, "game.cli.bots.run", ValueError("é"))
    assert run(["bots"], Roster()) == CRASHED
    log = Path(capsys.readouterr().err.partition("are in ")[2].strip())
    assert "ValueError: é" in log.read_text("utf-8")


def test_a_program_with_no_console_can_still_print(monkeypatch):
    redirected = sys.stdout
    monkeypatch.setattr(sys, "stderr", None)
    streams.connect()
    with sys.stderr:
        assert sys.stderr.write("A♠") == 2
    assert sys.stdout is redirected
