"""Times first solves in the spots that sound play reaches, on one core, and follows the memory."""

import argparse
import os
import resource
import time
from collections import defaultdict
from random import Random

os.environ.update(OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

import numpy as np

from game.odds.combos import combo_index
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.postflop import solve
from game.strategy.sound import sound_play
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
)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=64)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, seen, before = Random(args.seed), defaultdict(list), peak_megabytes()
    for number in range(args.hands):
        seats, actions = POTS[number % len(POTS)]
        hand, solved = play(Hand.start(table([1000] * seats), shuffled(rng)).hand, actions), None
        while not hand.finished:
            started = time.process_time()
            sound = sound_play(view_of(hand, hand.actor), crowded=None)
            if hand.street is not solved:
                solved = hand.street
                seen[solved].append((time.process_time() - started, solve(sound.spot).distance))
            chances = sound.plan.chances[combo_index(*hand.holes[hand.actor])].tolist()
            # Nobody folds, so that every hand gives a turn and a river.
            weights = [
                0 if str(a) == "fold" else c + 1e-9
                for a, c in zip(sound.plan.actions, chances, strict=True)
            ]
            hand = hand.apply(*rng.choices(sound.plan.actions, weights)).hand
    for street, rows in seen.items():
        seconds, distances = np.array(rows).T
        print(
            f"{street}, {len(rows)} solves: median {np.median(seconds):.2f} s, 95th percentile "
            f"{np.percentile(seconds, 95):.2f} s; distance {distances.mean():.2%} of the pot"
        )
    print(f"Peak memory grew by {peak_megabytes() - before:.0f} MB")


if __name__ == "__main__":
    main()
