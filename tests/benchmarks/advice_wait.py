"""How often the coach's advice is there when the player's turn is shown.

python -m tests.benchmarks.advice_wait [--seats 6] [--turns 100] [--seed 7] [--player skips]
    [--speed normal] [--memory SECONDS]

The clock is simulated. The bots and the coach share one core, and are charged their CPU time.
After a fold, a player who "watches" sees the hand out, and one who "skips" presses Space once. One
who "rushes" keeps pressing it, and so skips the next deal too.
"""

import argparse
from collections import defaultdict

import numpy as np

from tests.benchmarks.one_core import OneCore
from tests.benchmarks.smoothness import Player, memory, open_table, own_home, run_frames

RIVALS = ("Marge", "Dex", "Walt", "Gus", "Poppy")
"""An easy table: their bets are seldom of the solver's sizes, and they share no solves."""
THINKING, REACTION, GIVING_UP, FRAME = 1.5, 0.3, 60, 1 / 30
AT_ONCE = 0.1
"""Seconds: a few frames."""


def waits(seats, turns, seed, manner, speed):
    """By whether the flop is out: the seconds from each turn being shown to its advice."""
    found, core = defaultdict(list), OneCore()
    settings = {"coach": True, "speed": speed}
    with own_home(), open_table(seats, (320, 180), RIVALS, core, seed, **settings) as driver:
        director, panel = driver.scene.director, driver.scene.coach.panel
        player = Player(driver, THINKING, skips=manner == "rushes")
        timed, waited, folded_for = None, 0.0, 0.0
        while sum(map(len, found.values())) < turns:
            core.run(FRAME)
            driver.app.tick(FRAME)
            if director.asking not in (None, timed):
                if not panel.advice:
                    waited += FRAME
                    assert waited < GIVING_UP, "no advice came"
                    continue
                found[bool(director.game.hand.board)].append(waited)
                timed, waited = director.asking, 0.0
            folded_for = 0 if director.in_hand else folded_for + FRAME
            if manner == "skips" and folded_for >= REACTION:
                director.skip()
            player.update(FRAME)
        print(f"{director.game.number} hands, {core.spent:.0f} s of CPU in the background")
    return found


def report_memory(seats, seconds):
    with own_home(), open_table(seats, (800, 450), RIVALS, coach=True) as driver:
        run_frames(driver, seconds, Player(driver, THINKING, skips=True))
        print(f"{driver.scene.director.game.number} hands: {memory()}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("seats", 6), ("turns", 100), ("seed", 7)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--player", choices=("watches", "skips", "rushes"), default="skips")
    parser.add_argument("--speed", default="normal")
    parser.add_argument("--memory", type=float, help="play on the real clock, and print the memory")
    args = parser.parse_args()
    if args.memory:
        report_memory(args.seats, args.memory)
        return
    found = waits(args.seats, args.turns, args.seed, args.player, args.speed)
    for name, seconds in (("Before the flop", found[False]), ("After the flop", found[True])):
        ready = np.sum(np.array(seconds) < AT_ONCE)
        print(
            f"{name}: at once for {ready} of {len(seconds)} turns; waits of"
            f" {np.mean(seconds):.2f} s on average and {max(seconds):.2f} s at most"
        )


if __name__ == "__main__":
    main()
