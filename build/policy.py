"""Fits the bots' play after the flop, in assets/policy, to the solver's.

`solve` writes what the solver does on random flops and the turns and rivers that follow, and `fit`
trains a network on such files. With `--crowds`, both are about three or more players, and the
training starts from the network for two.
"""

import argparse
import pickle
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from fitting.flops import any_flop, crowded_flop
from fitting.lessons import Lesson, lessons_from
from fitting.training import fit, rows_of, score, untrained, widened
from tqdm import trange

from bots.postflop.network import WEIGHTS, stored_weights

_HELD_OUT = 8
"""One flop in this many is kept for scoring."""
_STEPS = {False: 30_000, True: 8000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("solve", "fit"))
    parser.add_argument("folder", type=Path, help="for the solved flops, a file each")
    parser.add_argument("--crowds", action="store_true")
    parser.add_argument("--flops", type=int, default=400)
    parser.add_argument("--steps", type=int)
    args = parser.parse_args()
    if args.step == "solve":
        _solve(args.folder, args.flops, args.crowds)
    else:
        _fit(sorted(args.folder.glob("*.pickle")), args.steps or _STEPS[args.crowds], args.crowds)


def _solve(folder: Path, flops: int, crowds: bool) -> None:
    """It carries on from the flops that the folder has."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in trange(flops, desc="flops", disable=None):
        if not (file := folder / f"{number:04}.pickle").exists():
            rng = Random(number)
            flop = crowded_flop(rng) if crowds else any_flop(rng)
            file.write_bytes(pickle.dumps(list(lessons_from(*flop, rng))))


def _fit(files: list[Path], steps: int, crowds: bool) -> None:
    rng, held_out = np.random.default_rng(0), files[::_HELD_OUT]
    rows = rows_of(_read([file for file in files if file not in held_out]), rng)
    start = widened(stored_weights(False), rows) if crowds else untrained(rows, rng)
    weights = fit(rows, start, steps, rng)
    np.savez(WEIGHTS[crowds], allow_pickle=False, **weights)
    for street in ("flop", "turn", "river"):
        lessons = (lesson for lesson in _read(held_out) if lesson.view.street == street)
        ours, theirs, apart = score(weights, rows_of(lessons, rng))
        print(f"{street}: loses {ours:.2%} of the pot, the solver {theirs:.2%}; {apart:.0%} apart")


def _read(files: list[Path]) -> Iterator[Lesson]:
    for file in files:
        yield from pickle.loads(file.read_bytes())


if __name__ == "__main__":
    main()
