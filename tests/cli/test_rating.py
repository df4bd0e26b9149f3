"""The `rating` command."""

import json

import pytest

from bots.cast import Roster
from game.cli.app import run
from tests.cli.test_review import HAND


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folds.phh").write_text(HAND)
    (tmp_path / "raises.phh").write_text(HAND.replace("'p1 cbr 10', 'p2 f'", "'p1 f'"))
    return lambda line: (run(line.split(), Roster()), *capsys.readouterr())


def test_folding_aces_rates_lower_than_raising_them(command):
    folds, raises = (
        json.loads(command(f"rating {name}.phh --player bo --json")[1])
        for name in ("folds", "raises")
    )
    assert (folds["decisions"], raises["decisions"], folds["settled"]) == (2, 1, False)
    assert folds["rating"] < raises["rating"]
    assert "too few" in command("rating folds.phh --player Bo")[1]


def test_the_history_is_graded_first_and_rates_as_its_file_does(command):
    assert json.loads(command("rating --json")[1])["rating"] is None
    command("import folds.phh")
    status, out, err = command("rating --player Bo --json")
    assert (status, out) == command("rating folds.phh --player Bo --json")[:2]
    assert "Grading" in err
    assert "Grading" not in command("rating --player Bo")[2]


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("folds.phh --player Cy", 2, "the file has Ann, Bo"),
        ("folds.phh --player Ann", 1, "never shows Ann's cards"),
        ("folds.phh --against bots", 2, "give no FILE"),
        ("missing.phh", 2, "missing.phh"),
    ],
)
def test_bad_input_is_named(command, line, status, message):
    found, out, err = command(f"rating {line}")
    assert (found, out, message in err) == (status, "", True)
