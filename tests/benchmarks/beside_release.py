"""Start-up and frames beside another checkout's, in English and in a translation, by CPU time.

python -m tests.benchmarks.beside_release CHECKOUT [--seconds 60] [--language ru]

The starts take turns, and so do the tables, a quarter of a second at a time, so that whatever else
the machine is doing slows them alike. A table has ten scripted seats and the coach at 1920×1080, on
a simulated clock.
"""

import argparse
import json
import os
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.smoothness import own_home

STARTS = 11
# These two use only what release 1.1.0 had.
_START = """
import os, sys, time, main
from importlib import util

spec = util.find_spec("game.ui.launch")
spec.loader = util.LazyLoader(spec.loader)  # So that it is imported where the game imports it.
launch = sys.modules[spec.name] = util.module_from_spec(spec)
spec.loader.exec_module(launch)
launch._warm_up = lambda _: (print(time.process_time(), flush=True), os._exit(0))
main.main()
"""
_FRAMES = """
import gc, sys, time
from tests.benchmarks.smoothness import FRAME, SIZE, Player
from game.play.config import GameConfig, seat_players
from game.play.state import Game
from game.rules.stakes import Stakes
from game.ui.table.scene import TableScene
from tests.play.inline import Inline
from tests.ui.driver import Driver
from tests.ui.table.scripted import ScriptedCast

class Untimed(Inline):
    spent = 0

    def submit(self, *job, **named):
        start = time.thread_time()
        future = super().submit(*job, **named)
        self.spent += time.thread_time() - start
        return future

def table(app):
    spoken = {"language": sys.argv[1]} if sys.argv[1] else {}
    app.services.change_settings(coach=True, seat_figures=True, **spoken)
    players = seat_players("Ada", cast.characters()[:9], [1000] * 10)
    return TableScene(app, Game.begin(GameConfig(Stakes(5, 10), players, seed=7)))

cast, jobs = ScriptedCast("f f f f c f f f " * 50), Untimed()
with Driver(table, size=SIZE, cast=cast, background=jobs, reuses=True) as driver:
    del driver.app.ui.text  # The driver's record of every text is no part of a frame.
    gc.freeze()  # As the game does when it starts.
    player = Player(driver, 0.8, skips=False)
    for _ in sys.stdin:
        frames = []
        for _ in range(15):
            player.update(FRAME)
            drawn, start = driver.texts, time.thread_time() - jobs.spent
            driver.tick()
            if driver.texts is not drawn:
                frames.append(1000 * (time.thread_time() - jobs.spent - start))
        print(frames, flush=True)
"""


def run(folder, script, *arguments, **variables):
    """In the checkout's own environment."""
    command = [Path(folder).resolve() / ".venv/bin/python", "-c", script, *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    variables["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    return subprocess.Popen(command, cwd=folder, env=os.environ | variables, **pipes)


def frames(sides, seconds, home):
    """Each side's milliseconds for a frame, in order."""
    tables = [
        run(folder, _FRAMES, code, FIFTH_STREET_HOME=f"{home}/{name}")
        for name, (folder, code) in sides.items()
    ]
    times = [[] for _ in tables]
    for _ in range(4 * seconds):
        for table, drawn in zip(tables, times, strict=True):
            table.stdin.write(b"\n")
            drawn += json.loads(table.stdout.readline())
    for table in tables:
        table.communicate()
    return [sorted(drawn) for drawn in times]


def starts(sides):
    """Seconds to the lobby's first frame. The first round makes the stores and caches."""
    with TemporaryDirectory() as homes:

        def start(name, folder, code):
            variables = {
                "FIFTH_STREET_HOME": f"{homes}/{name}",
                "LANG": code or "en",
                "PYTHONPYCACHEPREFIX": f"{homes}/bytecode",
                "PYTHONDONTWRITEBYTECODE": "",
            }
            return float(run(folder, _START, **variables).communicate()[0])

        rounds = [[start(name, *side) for name, side in sides.items()] for _ in range(STARTS + 1)]
    return [1000 * median(times) for times in zip(*rounds[1:], strict=True)]


def report(title, sides, times):
    shown = zip(sides, times, strict=True)
    print(f"{title}:", "; ".join(f"{name} {ms:.2f} ms ({ms / times[0]:.0%})" for name, ms in shown))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout")
    parser.add_argument("--seconds", type=int, default=60, help="of play")
    parser.add_argument("--language", default="ru", metavar="CODE")
    args = parser.parse_args()
    sides = {"there": (args.checkout, ""), "en": (".", ""), args.language: (".", args.language)}
    with own_home() as home:
        report("start-up", sides, starts(sides))
        drawn = frames(sides, args.seconds, home)
    print("frames drawn:", *map(len, drawn))
    for title, share in (("median frame", 0.5), ("99th percentile", 0.99)):
        report(title, sides, [times[int(len(times) * share)] for times in drawn])


if __name__ == "__main__":
    main()
