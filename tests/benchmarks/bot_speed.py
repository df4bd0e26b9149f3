"""The bots' speed on one core, in CPU time, and their memory over a long game.

Arguments: the folder of another checkout to compare with, hands for each speed, and hands for the
memory.
"""

import sys
import time
from functools import partial
from subprocess import PIPE, Popen

import numpy as np
import psutil

from game.play.arena import Match, run_match
from game.play.arena.run import play_run
from tests.benchmarks.ladder import level
from tests.bots.simple_players import STRATEGIES

TURN = 6
"""Hands."""
TIMING = f"""
import itertools, sys, time
from game.play.arena import Match, run_match
from game.play.arena.run import play_run
from tests.benchmarks.ladder import level

number, hands = map(int, sys.argv[1:])
table, played = (level(number) * 6)[:6], itertools.count(1)
run_match(Match(table, 12, seed=1))
start = time.process_time()

def take_turns():
    if next(played) % {TURN} == 0:
        print(time.process_time() - start, flush=True)
        sys.stdin.readline()

play_run(Match(table, hands), range(hands // 6), False, take_turns)
"""


class Timed:
    def __init__(self, bot, times):
        self.bot, self.times = bot, times
        self.observe, self.close = bot.observe, bot.close

    def decide(self, view, rng):
        start = time.process_time()
        decision = self.bot.decide(view, rng)
        self.times.append(time.process_time() - start)
        return decision


def speeds(other, number, hands):
    """Six seats of a level, here and in the other checkout. Short turns give both the same load."""
    command = [sys.executable, "-B", "-c", TIMING, str(number), str(hands)]
    start = partial(Popen, command, stdin=PIPE, stdout=PIPE, text=True, bufsize=1)
    with start(cwd=".") as ours, start(cwd=other) as theirs:
        seconds = {process: process.stdout.readline() for process in (ours, theirs)}
        for _ in range(hands // TURN - 1):
            for process in seconds:
                print(file=process.stdin)
                seconds[process] = process.stdout.readline()
    return [hands / float(taken) for taken in seconds.values()]


def decision_times(seats, hands):
    """Against loose players, so that many pots are contested to the river."""
    times = []
    (top,) = level(5)
    others = [*level(1), *level(2), *level(3)][: seats - 1]
    run_match(Match([lambda: Timed(top(), times), *others], hands))
    return 1000 * np.array(times)


def memory(hands):
    """One level 5 bot for the whole run, against a tight player, which keeps the run short."""
    match = Match([*level(5), STRATEGIES["strong hands only"]], hands)
    played = iter(range(1, hands + 1))

    def report():
        if (count := next(played)) % (hands // 10) == 0:
            print(f"{count:,} hands: {psutil.Process().memory_info().rss / 1e6:.1f} MB", flush=True)

    play_run(match, range(hands // 2), False, report)


def main(other, hands=1200, long_game=100_000):
    if hands:
        for number in range(1, 6):
            length = hands if number < 5 else hands // 4
            ours, theirs = speeds(other, number, length)
            print(f"level {number}: {ours:.0f} hands a second, {ours / theirs:.2f} times the other")
        for seats in (2, 6, 10):
            times = decision_times(seats, hands // 6)
            print(
                f"level 5, {seats} seats, {len(times)} decisions: mean {times.mean():.1f} ms, "
                f"99th percentile {np.percentile(times, 99):.0f} ms, most {times.max():.0f} ms"
            )
    if long_game:
        memory(long_game)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
