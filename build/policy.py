"""Fits the bots' play after the flop, in assets/policy, to the solver's.

`solve` writes what the solver does on random flops and the turns and rivers that follow, and `fit`
trains the network on such files.
"""

import argparse
import pickle
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from fitting.flops import any_flop
from fitting.lessons import Lesson, lessons_from
from fitting.training import fit, rows_of, score
from tqdm import trange

from bots.postflop.network import WEIGHTS

_HELD_OUT = 12
"""One flop in this many is kept for scoring."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("solve", "fit"))
    parser.add_argument("folder", type=Path, help="for the solved flops, a file each")
    parser.add_argument("--flops", type=int, default=400)
    parser.add_argument("--steps", type=int, default=30_000)
    args = parser.parse_args()
    if args.step == "solve":
        _solve(args.folder, args.flops)
    else:
        _fit(sorted(args.folder.glob("*.pickle")), args.steps)


def _solve(folder: Path, flops: int) -> None:
    """It carries on from the flops that the folder has."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in trange(flops, desc="flops", disable=None):
        if not (file := folder / f"{number:04}.pickle").exists():
            rng = Random(number)
            file.write_bytes(pickle.dumps(list(lessons_from(*any_flop(rng), rng))))


def _fit(files: list[Path], steps: int) -> None:
    rng, held_out = np.random.default_rng(0), files[::_HELD_OUT]
    weights = fit(rows_of(_read([f for f in files if f not in held_out]), rng), steps, rng)
    np.savez(WEIGHTS, allow_pickle=False, **weights)
    for street in ("flop", "turn", "river"):
        lessons = (lesson for lesson in _read(held_out) if lesson.view.street == street)
        ours, theirs, apart = score(weights, rows_of(lessons, rng))
        print(f"{street}: loses {ours:.2%} of the pot, the solver {theirs:.2%}; {apart:.0%} apart")


def _read(files: list[Path]) -> Iterator[Lesson]:
    for file in files:
        yield from pickle.loads(file.read_bytes())


if __name__ == "__main__":
    main()
