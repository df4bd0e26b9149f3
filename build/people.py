"""Prints the rates and sizes in some files, of deep no-limit hands with five or six players.

The cast's habits and sizes follow what this prints for real hands. To see the cast's own, give it
a file from `arena --export`.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
from fitting.rates import samples

from game.errors import UsageError
from game.records.formats.reading import Loaded, read_hands
from game.rules.hand import Hand
from game.rules.stakes import Limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    show([hand for file in parser.parse_args().files for hand in _deep_hands(file)])


def show(hands: list[Hand]) -> None:
    for name, values in sorted(samples(hands).items()):
        if isinstance(values[0], bool):
            figure = f"{np.mean(values):.0%}"
        else:
            figure = "quartiles " + ", ".join(
                f"{q:.2f}" for q in np.percentile(values, (25, 50, 75))
            )
        print(f"{name:55} {figure} of {len(values)}")


def _deep_hands(file: Path) -> Iterator[Hand]:
    with suppress(UsageError):
        for loaded in read_hands(file):
            if isinstance(loaded, Loaded) and loaded.hand.finished:
                setup = loaded.hand.setup
                deep = np.median([setup.stacks[s] for s in setup.order]) >= 50 * setup.stakes.unit
                if setup.stakes.limit is Limit.NO and len(setup.order) in (5, 6) and deep:
                    yield loaded.hand


if __name__ == "__main__":
    main()
