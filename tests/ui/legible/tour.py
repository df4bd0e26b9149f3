"""Visits screens in the made-up language at the largest text size, and lists what is wrong.

python -m tests.ui.legible.tour [--pictures FOLDER] [--language CODE] ["Study > History" ...]
"""

import argparse
import os
import random
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

# Before NumPy loads: on a busy machine, a pool of BLAS threads makes a solve take minutes.
os.environ.update(OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

from game import catalogues, language
from game.language import tr
from game.paths import data_folder
from game.ui import routes
from game.ui.lobby.scene import LobbyScene
from game.ui.shell.settings import TEXT_SIZES
from game.ui.table.field.move import MoveScene
from tests.language.made_up import made_up
from tests.records.formats.samples import TOURNAMENT
from tests.ui.doors import DOORS, STUDY_DOORS
from tests.ui.driver import Driver
from tests.ui.legible.proofing import faults
from tests.ui.sessions import KEY, stocked, written
from tests.ui.table.scripted import ScriptedCast

LOBBY = "Lobby"
PLAYED = "Played"
"""As a first step, it gives the player a few hands."""
_ENDS = [
    *DOORS,
    *STUDY_DOORS,
    "Start the lesson",
    "Settings > key f2",
    "Deal me in > Coach",
    "Deal me in > key escape",
    "Deal me in > key f1",
    "More games > Tournament > key n",
    "More games > Tournament > go all in",
    "More games > Challenge > Make a code",
    "More games > Challenge > House rules",
    "More games > Opponents > Make a character",
    "Career > Skip > Sit down > key g",
    "Settings > Language",
    "Settings > tap Name",
    "Study > Drills > key 1",
    "Study > Drills > key 2",
    "Study > History > Import",
    "Study > Strategy explorer > key l",
    "Study > Strategy explorer > key o",
    "drop a file > Not my hands",
    "drop a file > See the hands > key return > key z",
    "drop a file > See the hands > Import > Past imports > Past import 0",
    "More games > Many tables > Enter > change tables",
    "More games > Many tables > Enter > key n",
]
_WITH_HANDS = [
    "History",
    "History > Filters",
    "History > Export",
    "History > key n",
    "History > key return",
    "Statistics",
    "Progress",
]
SCREENS = sorted(
    {LOBBY, f"{PLAYED} > review", *(f"{PLAYED} > Study > {screen}" for screen in _WITH_HANDS)}
    | {" > ".join(end.split(" > ")[:depth]) for end in _ENDS for depth in range(1, 6)}
)


def visit(screen, spoken=None, text_size=TEXT_SIZES[-1], picture=None, background=None):
    """A screen is given as the controls to click, or "key f2" for a key."""
    language.choose(spoken or made_up())
    store = stocked() if screen.startswith(PLAYED) else None
    options = {"size": (1280, 720), "cast": ScriptedCast(), "store": store, "reuses": True}
    with _seeded(), _empty_home(), Driver(LobbyScene, background=background, **options) as game:
        game.services.change_settings(name="Ada", text_size=text_size, speed="instant")
        for step in screen.split(" > "):
            _take(game, step)
        game.tick(2, times=6)
        if picture:
            game.screenshot(picture)
        return sorted(set(faults(game.app.ui, translated=spoken is None)))


def _take(game, step):
    if step.startswith("key "):
        game.tick(times=2)
        game.press(step.removeprefix("key "))
    elif step.startswith("tap "):
        game.touch(step.removeprefix("tap "))
    elif step == "drop a file":
        game.app.go(routes.Import([written(data_folder(), TOURNAMENT, "Bo")]))
    elif step == "review":
        game.app.go(routes.Review(KEY))
    elif step == "change tables":
        why = tr("It is short of players, and you were due the big blind.")
        game.app.push(MoveScene(game.app, game.scene.director.game, tr("The final table"), why))
    elif step == "go all in":
        table = game.scene
        game.until(lambda: game.scene is not table or game.press("a", "r", "c", "return"), 1)
    elif step not in (LOBBY, PLAYED):
        game.until(lambda: step in game.controls)
        game.click(step)


@contextmanager
def _seeded():
    """Every visit meets the same opponents, cards and talk."""
    rng, seed = random.Random(1), random.Random.seed

    def fixed(self, a=None):
        seed(self, rng.random() if a is None else a)

    with patch("random._urandom", rng.randbytes), patch.object(random.Random, "seed", fixed):
        yield


def _empty_home():
    """The file browser must not show the folders of whoever runs the tour."""
    home = data_folder() / "Ada"
    home.mkdir(parents=True, exist_ok=True)
    return patch.object(Path, "home", lambda: home)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screens", nargs="*", default=SCREENS)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER")
    parser.add_argument("--language", type=catalogues.load, metavar="CODE")
    parser.add_argument("--text-size", type=int, default=TEXT_SIZES[-1], choices=TEXT_SIZES)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)
    for screen in args.screens:
        picture = args.pictures and args.pictures / f"{screen.replace(' > ', '-')}.png"
        with tempfile.TemporaryDirectory() as home:
            os.environ["FIFTH_STREET_HOME"] = home
            for kind, text in visit(screen, args.language, args.text_size, picture):
                print(f"{screen}: {kind}: {text}")


if __name__ == "__main__":
    main()
