"""What a plug-in's process costs, and the arena's memory: python -m tests.benchmarks.plugins"""

import os
import tempfile
from functools import partial
from pathlib import Path

import psutil

from bots.plugins import PluginBot, plugin_character
from game.play.arena import Match, run_match
from game.play.bot import Decision
from game.rules.actions import Action

SOURCE = "from game.api import Action\ndef decide(view, rng): return Action.call()"
HANDS = 990
DECISIONS_A_HAND = 8
MEMORY_HANDS = 20_000


class Caller:
    portable = True

    def decide(self, view, rng):
        return Decision(Action.call())

    def observe(self, result):
        pass

    def close(self):
        pass


def microseconds_a_decision(entrant):
    """CPU time, with that of the plug-ins' processes and their start."""
    before = sum(os.times()[:4])
    standings = run_match(Match([entrant] * 2, HANDS))
    assert not any(standing.faults for standing in standings)
    return (sum(os.times()[:4]) - before) / (HANDS * DECISIONS_A_HAND) * 1e6


def main(folder):
    path = folder / "caller.py"
    path.write_text(SOURCE)
    inside = microseconds_a_decision(Caller)
    outside = microseconds_a_decision(partial(PluginBot, plugin_character(path)))
    print(f"A decision: {inside:.0f} µs in the arena's process, {outside:.0f} µs as a plug-in")
    sizes = []
    process = psutil.Process()
    hands = iter(range(MEMORY_HANDS))

    def sample(_):
        if next(hands) % (MEMORY_HANDS // 10) == 0:
            sizes.append(process.memory_info().rss / 1e6)

    run_match(Match([Caller] * 2, MEMORY_HANDS), progress=sample)
    print(f"Memory over {MEMORY_HANDS:,} hands: {min(sizes):.1f} to {max(sizes):.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
