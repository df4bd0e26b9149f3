"""How long 200 hands take a player who answers in a second and skips the hands that they fold.

python -m tests.benchmarks.tempo [--seats 6] [--hands 200]

Pauses and motion run on a simulated clock. The bots really think, and that time is counted too.
"""

import argparse
import time

from tests.benchmarks.smoothness import Player, open_table, own_home

STEP = 0.05
THINKING = 1.0


def minutes(speed, seats, hands):
    with own_home(), open_table(seats, (800, 450), speed=speed) as driver:
        director, player = driver.scene.director, Player(driver, THINKING, skips=True)
        seconds = 0.0
        while director.game.number <= hands:
            started = time.perf_counter()
            if director.sitting.bot_to_act:
                time.sleep(1 / 60)
            dt = time.perf_counter() - started if director.sitting.bot_to_act else STEP
            player.update(dt)
            driver.app.tick(dt)
            seconds += dt
        return seconds / 60


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=6)
    parser.add_argument("--hands", type=int, default=200)
    args = parser.parse_args()
    for speed in ("normal", "fast", "instant"):
        print(f"{speed:8} {minutes(speed, args.seats, args.hands):.1f} min for {args.hands} hands")


if __name__ == "__main__":
    main()
