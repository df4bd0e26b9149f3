"""Visits screens in the made-up language at the largest text size, and lists what is wrong.

python -m tests.ui.legible.tour [--pictures FOLDER] [--language CODE] ["Study > History" ...]
"""

import argparse
import os
import tempfile
from pathlib import Path

from game import catalogues, language
from game.ui.lobby.scene import LobbyScene
from game.ui.shell.settings import TEXT_SIZES
from tests.language.made_up import made_up
from tests.ui.doors import DOORS, STUDY_DOORS
from tests.ui.driver import Driver
from tests.ui.legible.proofing import faults

LOBBY = "Lobby"
_ENDS = [
    *DOORS,
    *STUDY_DOORS,
    "Start the lesson",
    "Settings > key f2",
    "Deal me in > key escape",
    "Deal me in > key f1",
]
SCREENS = sorted(
    {LOBBY} | {" > ".join(end.split(" > ")[:depth]) for end in _ENDS for depth in range(1, 6)}
)


def visit(screen, spoken=None, text_size=TEXT_SIZES[-1], picture=None):
    """A screen is given as the controls to click, or "key f2" for a key."""
    language.choose(spoken or made_up())
    with Driver(LobbyScene, size=(1280, 720), reuses=True) as game:
        game.services.change_settings(name="Ada", text_size=text_size, speed="instant")
        for step in [] if screen == LOBBY else screen.split(" > "):
            if step.startswith("key "):
                game.press(step.removeprefix("key "))
            else:
                game.until(lambda step=step: step in game.controls)
                game.click(step)
        game.tick(2, times=5)
        if picture:
            game.screenshot(picture)
        return sorted(set(faults(game.app.ui, translated=spoken is None)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", nargs="*", default=SCREENS)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER")
    parser.add_argument("--language", type=catalogues.load, metavar="CODE")
    parser.add_argument("--text-size", type=int, default=TEXT_SIZES[-1], choices=TEXT_SIZES)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for screen in args.screens:
        picture = args.pictures and args.pictures / f"{screen.replace(' > ', '-')}.png"
        with tempfile.TemporaryDirectory() as home:
            os.environ["FIFTH_STREET_HOME"] = home
            for kind, text in visit(screen, args.language, args.text_size, picture):
                print(f"{screen}: {kind}: {text}")


if __name__ == "__main__":
    main()
