"""Grades Pluribus's decisions, and random legal ones in the same spots, and times the advice."""

import argparse
import time
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.grades import Grade
from game.coach.review import decisions, judge
from game.records.formats.reading import Loaded, read_hands
from game.rules.actions import Action

PLAYER = "Pluribus"


def spots(paths):
    for path in paths:
        for read in read_hands(path):
            if isinstance(read, Loaded) and PLAYER in read.record.setup.names:
                yield from decisions(read.record, read.record.setup.names.index(PLAYER))


def random_action(view, rng, size):
    actions = [Action.fold(), Action.call()] if view.to_call else [Action.call()]
    if view.can_raise:
        actions.append(Action.raise_to(size))
    return rng.choice(actions)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=1, help="the first file, counting from 0")
    parser.add_argument("--step", type=int, default=2, help="take every this many files")
    args = parser.parse_args()
    cast, rng = Roster(), Random(1)
    seconds, verdicts = [], {PLAYER: [], "random, any size": [], "random, least size": []}
    for view, action in spots(sorted(args.folder.glob("*.phhs"))[args.first :: args.step]):
        started = time.process_time()
        advice = advise(view, cast, tried=action)
        seconds.append(time.process_time() - started)
        sizes = rng.randint(view.min_raise_to, view.max_raise_to), view.min_raise_to
        actions = [action, *(random_action(view, rng, size) for size in sizes)]
        weighed = [choice.action for choice in advice.choices]
        for graded, taken in zip(verdicts.values(), actions, strict=True):
            found = advice if taken in weighed else advise(view, cast, tried=taken)
            graded.append(judge(found, taken))

    own = np.mean([verdict.loss_bb for verdict in verdicts[PLAYER]])
    print(f"{len(seconds):,} decisions")
    for name, graded in verdicts.items():
        loss, grades = np.mean([v.loss_bb for v in graded]), Counter(v.grade for v in graded)
        shares = ", ".join(f"{grade} {grades[grade] / len(graded):.2%}" for grade in Grade)
        print(f"{name}: mean loss {loss:.3f} bb ({loss / own:.1f} times); {shares}")
    milliseconds = 1000 * np.array(seconds)
    print(
        f"Advice: mean {milliseconds.mean():.0f} ms, 95th percentile "
        f"{np.percentile(milliseconds, 95):.0f} ms, slowest {milliseconds.max():.0f} ms"
    )


if __name__ == "__main__":
    main()
