"""How often a strong player who does not follow our charts is told of a leak before the flop."""

import argparse
from itertools import islice
from pathlib import Path

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.grades.ledger import Ledger
from game.coach.grades.review import decisions, judge
from game.coach.progress.leaks import find_leaks
from game.records.formats.reading import Loaded, read_hands
from tests.benchmarks.coach_pluribus import PLAYER


def graded(paths):
    cast = Roster()
    for read in (read for path in paths for read in read_hands(path)):
        if isinstance(read, Loaded):
            made = decisions(read.record, read.record.setup.names.index(PLAYER))
            yield [
                judge(advise(view, cast, tried=act), act) for view, act in made if not view.board
            ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=4, help="the first file, counting from 0")
    parser.add_argument("--hands", type=int, default=4500)
    args = parser.parse_args()
    hands = list(islice(graded(sorted(args.folder.glob("*.phhs"))[args.first :]), args.hands))
    for size in (100, 500):
        runs = [hands[start : start + size] for start in range(0, len(hands) - size + 1, size)]
        named = sum(bool(find_leaks(Ledger.of_verdicts(run))) for run in runs)
        print(f"A leak is named in {named} of {len(runs)} runs of {size} hands")


if __name__ == "__main__":
    main()
