"""The bots' speed on one core, in CPU time, and their memory over a long game.

Arguments: hands for each speed, and hands for the memory.
"""

import sys
import time

import numpy as np
import psutil

from game.play.arena import Match, run_match
from game.play.arena.run import play_run
from tests.benchmarks.ladder import level
from tests.bots.simple_players import STRATEGIES


class Timed:
    def __init__(self, bot, times):
        self.bot, self.times = bot, times
        self.observe, self.close = bot.observe, bot.close

    def decide(self, view, rng):
        start = time.process_time()
        decision = self.bot.decide(view, rng)
        self.times.append(time.process_time() - start)
        return decision


def hands_a_second(entrants, hands):
    start = time.process_time()
    run_match(Match(entrants, hands))
    return hands / (time.process_time() - start)


def decision_times(seats, hands):
    """Against loose players, so that many pots are contested to the river."""
    times = []
    (top,) = level(5)
    others = [*level(1), *level(2), *level(3)][: seats - 1]
    run_match(Match([lambda: Timed(top(), times), *others], hands))
    return 1000 * np.array(times)


def memory(hands):
    """One top bot for the whole run, against a tight player, which keeps the run short."""
    match = Match([*level(5), STRATEGIES["strong hands only"]], hands)
    played = iter(range(1, hands + 1))

    def report():
        if (count := next(played)) % (hands // 10) == 0:
            print(f"{count:,} hands: {psutil.Process().memory_info().rss / 1e6:.1f} MB", flush=True)

    play_run(match, range(hands // 2), False, report)


def main(hands=3000, long_game=100_000):
    if hands:
        callers = [STRATEGIES["always call"]] * 6
        print(f"six that always call: {hands_a_second(callers, hands):.0f} hands a second")
        for number in range(1, 6):
            speed = hands_a_second((level(number) * 6)[:6], hands if number < 4 else hands // 4)
            print(f"level {number}: {speed:.0f} six-seat hands a second", flush=True)
        for seats in (2, 6, 10):
            times = decision_times(seats, hands // 6)
            print(
                f"top bot, {seats} seats, {len(times)} decisions: mean {times.mean():.1f} ms, "
                f"99th percentile {np.percentile(times, 99):.0f} ms, most {times.max():.0f} ms"
            )
    if long_game:
        memory(long_game)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
