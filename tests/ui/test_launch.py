import os
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from bots.cast import Roster
from game.paths import ASSETS
from game.play.background import Inline
from game.play.config import GameConfig, seat_players
from game.records.store import Store
from game.rules.stakes import Stakes
from game.ui.kit.window import Window
from game.ui.launch import launch
from game.ui.shell.app import App
from game.ui.shell.upgrading import show_upgrade


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, ASSETS.parent / "main.py"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.count("\n") == 1
    assert "no display" in run.stderr


def test_play_seats_the_player_under_their_own_name_and_saves_on_closing(monkeypatch):
    with Store() as store:
        store.put("settings", {"name": "Marge"})
    cast = Roster()
    config = GameConfig(Stakes(5, 10), seat_players("You", [cast.find("Marge")], [100, 100]))
    monkeypatch.setattr(App, "run", App.quit)
    monkeypatch.setattr("game.ui.launch.Background", Inline)
    assert launch(cast, config=config) == 0
    with Store() as store:
        assert store.open_games()[0].game.config.names == ("Marge", "Marge 2")


def test_closing_the_window_ends_an_upgrade():
    with closing(Window((800, 450))) as window:
        pictures = []
        for share in (0.2, 0.7):
            show_upgrade(window, share)
            pictures.append(pygame.image.tobytes(window.surface(), "RGB"))
        assert pictures[0] != pictures[1]
        pygame.event.post(pygame.Event(pygame.QUIT))
        with pytest.raises(SystemExit):
            show_upgrade(window, 0.8)
