"""Moves many rows of an array at once, without copying those that already lie together."""

from collections import defaultdict
from collections.abc import Sequence
from operator import eq

import numpy as np

from game.odds.combos import Floats, Integers

Rows = slice | Integers


def rows_of(numbers: Sequence[int]) -> Rows:
    first = numbers[0] if numbers else 0
    run = range(first, first + len(numbers))
    return slice(run.start, run.stop) if all(map(eq, run, numbers)) else np.array(numbers)


def gather(array: Floats, rows: Rows) -> Floats:
    """Not to be written to, as it may be a view."""
    return array[rows] if isinstance(rows, slice) else array.take(rows, axis=0)


class Scatter:
    """Adds each row of one array to its target in another. Many may have the same target."""

    def __init__(self, targets: Sequence[int]) -> None:
        sources: dict[int, list[int]] = defaultdict(list)
        for source, target in enumerate(targets):
            sources[target].append(source)
        by_count: dict[int, list[int]] = defaultdict(list)
        for target, those in sources.items():
            by_count[len(those)].append(target)
        self._steps = [
            (rows_of(alike), rows_of([sources[t][at] for at in range(count) for t in alike]), count)
            for count, alike in by_count.items()
        ]

    def add(self, into: Floats, array: Floats) -> None:
        for targets, sources, count in self._steps:
            added = gather(array, sources)
            into[targets] += added.reshape(count, -1, into.shape[1]).sum(0) if count > 1 else added
