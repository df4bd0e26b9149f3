import argparse
import subprocess
import sys
from pathlib import Path

import pytest

from bots.cast import Roster
from game import __version__
from game.cli import play
from game.cli.app import COMMANDS, run
from game.rules.stakes import Limit

ROOT = Path(__file__).parents[2]


def play_config(*argv):
    parser = argparse.ArgumentParser()
    play.arguments(parser)
    return play.config_from(parser.parse_args(argv), Roster())


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        run(["--version"], Roster())
    assert __version__ in capsys.readouterr().out


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        run([command, "--help"], Roster())
    assert f"usage: fifth-street {command}" in capsys.readouterr().out


def test_no_command_imports_pygame_until_it_opens_a_window():
    probe = (
        "import pkgutil, sys, bots.cast, game.cli\n"
        "for module in pkgutil.iter_modules(game.cli.__path__, 'game.cli.'):\n"
        "    __import__(module.name)\n"
        "sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", probe], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["--seats", "11"], "2 to 10 seats"),
        (["--seats", "2", "--bots", "Gus,Dex"], "room for 1"),
        (["--bots", "Nobody"], "Nobody"),
    ],
)
def test_bad_usage_is_one_message_and_status_2(argv, cause, capsys):
    assert run(["play", *argv], Roster()) == 2
    assert cause in capsys.readouterr().err


def test_play_repeats_the_named_bots_to_fill_the_seats():
    config = play_config("--seats", "4", "--bots", "gus, Dex", "--limit", "pot", "--tournament")
    assert config.names == ("You", "Gus", "Dex", "Gus 2")
    assert config.stakes.limit is Limit.POT
    assert config.tournament


def test_a_seed_picks_the_same_opponents():
    assert play_config("--seed", "5") == play_config("--seed", "5")
