"""Values at the ends of a tree. Opponents are independent, so each is a product over them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.odds.combos import Floats
from game.strategy.cfr.rows import Scatter, gather, rows_of


class Term(NamedTuple):
    target: int
    """The row that it adds to."""
    factors: tuple[int, ...]
    """The rows that are multiplied."""
    coefficient: float = 1.0


class Products:
    """Sums of terms, worked in a few array operations however many there are."""

    def __init__(self, terms: Iterable[Term]) -> None:
        alike: dict[int, list[Term]] = defaultdict(list)
        for term in sorted(terms):
            alike[len(term.factors)].append(term)
        self._batches = []
        for batch in alike.values():
            targets, factors, coefficients = zip(*batch, strict=True)
            columns = [rows_of(column) for column in zip(*factors, strict=True)]
            scales = np.array(coefficients, dtype=np.float32)[:, None]
            self._batches.append((Scatter(targets), columns, scales))

    def add(self, into: Floats, rows: Floats) -> None:
        for to_targets, (first, *others), scales in self._batches:
            product = gather(rows, first) * scales
            for column in others:
                product *= gather(rows, column)
            to_targets.add(into, product)
