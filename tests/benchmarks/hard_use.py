"""Random clicks, keys and resizes across every scene: no crash, no hang, no chip out of place.

python -m tests.benchmarks.hard_use [--events 100000] [--seed 1] [--painted 0.1] [HAND_HISTORY ...]
"""

import argparse
import faulthandler
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import cycle
from pathlib import Path

from tqdm import tqdm

from game.ui.lobby.scene import LobbyScene
from tests.ui.doors import DOORS, SLOW_DOORS, STUDY_DOORS
from tests.ui.driver import Driver
from tests.ui.monkey import SIZES, Monkey, confined, repeatable

EVENTS_A_PLAYER = 5000  # Then a new data folder, so that first launches are tried too.
EVENTS_A_DOOR = 120  # Chance alone seldom finds the deeper screens.
HANG_SECONDS = 120


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--painted", type=float, default=0.1, help="share of events drawn opaque")
    parser.add_argument("files", type=Path, nargs="*", help="to drop on the window")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # SDL would turn a kill into an ignored event.

    visits, failures, slowest, games = Counter(), Counter(), 0.0, 0
    doors = cycle([*STUDY_DOORS, *SLOW_DOORS, *DOORS])
    with tqdm(total=args.events, unit="event", mininterval=5) as bar:
        for first in range(0, args.events, EVENTS_A_PLAYER):
            seed = f"{args.seed} {first}"
            with tempfile.TemporaryDirectory() as home, repeatable(seed), confined():
                os.environ["FIFTH_STREET_HOME"] = home
                with Driver(LobbyScene, size=SIZES[0]) as driver:
                    files = [*args.files, Path(home), Path(__file__)]
                    monkey = Monkey(driver, seed, files=files, painted=args.painted)
                    for event in range(1, 1 + min(EVENTS_A_PLAYER, args.events - first)):
                        if event % EVENTS_A_DOOR == 0:
                            monkey.enter(next(doors))
                        slowest = max(slowest, timed_step(monkey, failures))
                        bar.update()
                visits += monkey.visits
                games += len(monkey.audit.games)
    faulthandler.cancel_dump_traceback_later()

    for scene, count in visits.most_common():
        print(f"{scene:24}{count:>8,}")
    print(f"{visits.total():,} events, {games:,} games, {failures.total()} failures")
    print(f"slowest event: {slowest:.2f} s of CPU, with bots and coach in the same process")
    return 1 if failures else 0


def timed_step(monkey, failures):
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
    start = time.process_time()
    try:
        monkey.step()
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1][:2]
        failures[place] += 1
        if failures[place] == 1:
            traceback.print_exc()
        monkey.driver.app.home()
    return time.process_time() - start


if __name__ == "__main__":
    sys.exit(main())
