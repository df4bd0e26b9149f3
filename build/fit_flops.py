"""Fits what a hand is worth when it sees a flop, in assets/charts/flops.npz, to the solver.

`solve` has the solver play random flops, and `fit` fits the model to such files. The ranges come
from the charts, which come from the fit, so run `charts.py` afterwards.
"""

import argparse
import pickle
from pathlib import Path

import numpy as np
from charting import crowds
from charting.flops import solved_flop
from charting.regression import Raked, Regression, Solved, later_betting
from tqdm import trange

from game.strategy.preflop.flops import FILE, Fit

_HELD_OUT = 5
"""One board in this many is kept for scoring."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("solve", "fit"))
    parser.add_argument("folder", type=Path, help="for the solved flops, a file each")
    parser.add_argument("--flops", type=int, default=3600)
    args = parser.parse_args()
    if args.step == "fit":
        _fit([pickle.loads(file.read_bytes()) for file in sorted(args.folder.glob("*.pickle"))])
        return
    args.folder.mkdir(parents=True, exist_ok=True)
    for number in trange(args.flops, desc="flops", disable=None):
        if not (file := args.folder / f"{number:05}.pickle").exists():
            file.write_bytes(pickle.dumps(solved_flop(number)))


def _fit(flops: list[Solved | Raked]) -> None:
    solved, exponents = [each for each in flops if isinstance(each, Solved)], crowds.exponents()
    regression = Regression(solved, exponents)
    held_out = regression.flop // 2 % _HELD_OUT == 0
    ours, plain = regression.unexplained(~held_out, held_out)
    print(f"On one flop, a hand's value is off by {ours:.1%} of the pot; by equity, {plain:.1%}")
    betting = later_betting([each for each in flops if isinstance(each, Raked)])
    fit = Fit(exponents, regression.weights(regression.flop >= 0), regression.bounds, betting)
    np.savez(FILE, allow_pickle=False, **fit._asdict())


if __name__ == "__main__":
    main()
