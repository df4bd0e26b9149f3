"""Grades Pluribus's decisions, and random legal ones in the same spots."""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.scale import Grade
from game.coach.grades.review import decisions, judge
from game.records.formats.reading import Loaded, read_hands
from game.rules.actions import Action, Street

PLAYER = "Pluribus"


def spots(paths):
    for path in paths:
        for read in read_hands(path):
            if isinstance(read, Loaded) and PLAYER in read.record.setup.names:
                yield from decisions(read.record, read.record.setup.names.index(PLAYER))


def random_action(view, rng):
    actions = [Action.fold(), Action.call()] if view.to_call else [Action.call()]
    if view.can_raise:
        actions.append(Action.raise_to(rng.randint(view.min_raise_to, view.max_raise_to)))
    return rng.choice(actions)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=1, help="the first file, counting from 0")
    parser.add_argument("--step", type=int, default=2, help="take every this many files")
    args = parser.parse_args()
    cast, rng, own, random = Roster(), Random(1), [], []
    for view, action in spots(sorted(args.folder.glob("*.phhs"))[args.first :: args.step]):
        advice, other = advise(view, cast, tried=action), random_action(view, rng)
        own.append(judge(advice, action))
        weighed = other in [choice.action for choice in advice.choices]
        random.append(judge(advice if weighed else advise(view, cast, tried=other), other))
    for street in (*Street, None):
        for name, verdicts in ((PLAYER, own), ("random", random)):
            graded = [verdict for verdict in verdicts if street in (verdict.street, None)]
            grades = Counter(verdict.grade for verdict in graded)
            shares = ", ".join(f"{grade} {grades[grade] / len(graded):.2%}" for grade in Grade)
            loss = np.mean([verdict.loss_bb for verdict in graded])
            print(f"{street or 'all'}, {len(graded):,}, {name}: mean loss {loss:.3f} bb; {shares}")


if __name__ == "__main__":
    main()
