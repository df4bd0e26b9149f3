"""How often the coach's advice is there when the player's turn is shown, at normal speed.

python -m tests.benchmarks.advice_wait [--seats 6] [--turns 100] [--watch]

It runs on the real clock, so the machine should be idle.
"""

import argparse
import time
from collections import defaultdict

import numpy as np

from tests.benchmarks.smoothness import FRAME, Player, memory, open_table, own_home

RIVALS = ("Marge", "Dex", "Walt", "Gus", "Poppy")
"""An easy table: their bets are seldom of the solver's sizes, and they share no solves."""
THINKING = 1.5
AT_ONCE = 0.1
"""Seconds: a few frames."""


def waits(seats, turns, skips):
    """By whether the flop is out: the seconds from each turn being shown to its advice."""
    found = defaultdict(list)
    with own_home(), open_table(seats, (800, 450), RIVALS, coach=True) as driver:
        scene, player = driver.scene, Player(driver, THINKING, skips=skips)
        timed, since, last = None, None, time.perf_counter()
        while sum(map(len, found.values())) < turns:
            time.sleep(FRAME)
            now = time.perf_counter()
            dt, last = now - last, now
            driver.app.tick(dt)
            if scene.director.asking not in (None, timed):
                since = since or now
                if not scene.coach.panel.advice:
                    continue
                found[bool(scene.director.game.hand.board)].append(now - since)
                timed, since = scene.director.asking, None
            player.update(dt)
        print(memory())
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=6)
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument(
        "--watch", action="store_true", help="watch a hand to its end after folding"
    )
    args = parser.parse_args()
    found = waits(args.seats, args.turns, skips=not args.watch)
    for name, seconds in (("Before the flop", found[False]), ("After the flop", found[True])):
        ready = np.mean(np.array(seconds) < AT_ONCE)
        print(f"{name}: {len(seconds)} turns, {ready:.0%} at once, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
