"""Times the first solve of a street on one core, by the players in the pot, beside a release.

    python -m tests.benchmarks.solver_speed --beside FOLDER

FOLDER is a checkout of release 1.1.0 with its own environment. Both are given the same boards and
ranges, in turn, and each figure is also shown as a share of that release's two-player flop.
"""

import argparse
import os
import pickle
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from game.odds.combos import combo_index
from game.rules.actions import FLOP
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.postflop import solve
from game.strategy.sound import sound_play, subgames
from tests.rules.positions import play, table

# Seats, and the betting before the flop: limped and raised heads-up pots have the widest ranges.
POTS = (
    (2, "c c"),
    (2, "25 c"),
    (2, "25 100 c"),
    (6, "f f f 22 f c"),
    (6, "22 f f f f c"),
    (6, "f f f f c c"),
    (6, "f f 22 80 f f c"),
    (6, "f f f 22 103 f c"),
    (6, "22 f f c f c"),
    (6, "f f f c c c"),
    (6, "f f 22 c f c"),
    (6, "f c f c c c"),
    (6, "c c f c c c"),
    (6, "c c c c c c"),
    (10, "c c c c c c c c c c"),
)
RELEASE = """
import pickle, sys, time
from game.rules.cards import Card
from game.strategy.solver import Spot, solve
while True:
    board, ranges, pot, stack = pickle.load(sys.stdin.buffer)
    started = time.process_time()
    distance = solve(Spot(tuple(map(Card, board)), ranges, pot, stack)).distance
    print(time.process_time() - started, distance, flush=True)
"""


def timed_by(release, spot):
    question = list(map(int, spot.board)), spot.ranges, spot.pot, min(spot.start.stacks)
    pickle.dump(question, release.stdin)
    release.stdin.flush()
    return tuple(map(float, release.stdout.readline().split()))


def streets(rng, seats, actions):
    """Each street's spot, before it is solved. Nobody folds, so that there is a turn and river."""
    hand, last = play(Hand.start(table([1000] * seats), shuffled(rng)).hand, actions), None
    while not hand.finished:
        view = view_of(hand, hand.actor)
        if hand.street is not last:
            last = hand.street
            yield subgames(view)[-1].spot
        plan = sound_play(view).plan
        chances = plan.chances[combo_index(*view.hole)] + 1e-9
        weights = [c * (a.kind != "fold") for a, c in zip(plan.actions, chances, strict=True)]
        hand = hand.apply(*rng.choices(plan.actions, weights)).hand


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=4, help="hands in each kind of pot")
    parser.add_argument("--flops", action="store_true", help="leave out turns and rivers")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    command = [args.beside / ".venv/bin/python", "-c", RELEASE]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    release = subprocess.Popen(command, cwd=args.beside, **pipes)
    rng, ours, theirs = Random(args.seed), defaultdict(list), defaultdict(list)
    for pot in POTS * args.rounds:
        for spot in streets(rng, *pot):
            started = time.process_time()
            distance = solve(spot).distance
            ours[spot.street, spot.players].append((time.process_time() - started, distance))
            if spot.players == 2:
                theirs[spot.street].append(timed_by(release, spot))
            if args.flops:
                break
    release.kill()
    unit = np.percentile(np.array(theirs[FLOP])[:, 0], 95)
    for street, rows in theirs.items():
        seconds, distances = np.array(rows).T
        slow, distance = np.percentile(seconds, 95), distances.mean()
        print(f"The release's {street}: 95th percentile {slow:.2f} s; distance {distance:.2%}")
    for (street, players), rows in sorted(ours.items()):
        seconds, distances = np.array(rows).T
        slow = np.percentile(seconds, 95)
        print(
            f"{street}, {players} players, {len(rows)} solves: median {np.median(seconds):.2f} s, "
            f"95th percentile {slow:.2f} s ({slow / unit:.2f}); distance {distances.mean():.2%}"
        )


if __name__ == "__main__":
    main()
