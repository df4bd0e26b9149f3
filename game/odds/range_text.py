"""Writes 1,326 weights as the text that `parse_range` and other poker programs read."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from game.odds.combos import CLASS_NAMES, CLASS_OF, Floats, hole_of
from game.rules.cards import RANKS, spell

_DECIMALS = 3
_FALLING = RANKS[::-1]
# Classes that a run may join: the pairs, and then each high card with its kickers.
_FAMILIES = [
    [2 * rank for rank in _FALLING],
    *(
        [high + low + suits for low in _FALLING[at + 1 :]]
        for suits in "so"
        for at, high in enumerate(_FALLING)
    ),
]
_ROWS = {name: np.flatnonzero(number == CLASS_OF) for number, name in enumerate(CLASS_NAMES)}


def with_colons(weights: Floats) -> str:
    """As PioSOLVER writes it, "AA,KK,AKs:0.5": with no runs, which not every program reads."""
    terms = _terms(weights, runs=False)
    return ",".join(term if weight == 1 else f"{term}:{weight:g}" for term, weight in terms)


def with_brackets(weights: Floats) -> str:
    """As GTO+ and Flopzilla write it: "AA-KK,[50.0]AKs[/50.0]"."""
    groups = defaultdict(list)
    for term, weight in _terms(weights, runs=True):
        groups[weight].append(term)
    texts = ((weight, ",".join(groups[weight])) for weight in sorted(groups, reverse=True))
    return ",".join(
        text if weight == 1 else f"[{100 * weight:.1f}]{text}[/{100 * weight:.1f}]"
        for weight, text in texts
    )


def _terms(weights: Floats, runs: bool) -> Iterator[tuple[str, float]]:
    rounded = weights.astype(float).round(_DECIMALS)

    def shared_weight(name: str) -> float | None:
        found = set(rounded[_ROWS[name]].tolist())
        return found.pop() if len(found) == 1 else None

    for family in _FAMILIES:
        for weight, run in groupby(family, key=shared_weight):
            names = list(run)
            if weight is None:
                rows = [row for name in names for row in _ROWS[name][::-1] if rounded[row]]
                yield from ((spell(hole_of(row)), float(rounded[row])) for row in rows)
            elif weight and runs and len(names) > 1:
                yield f"{names[0]}-{names[-1]}", weight
            elif weight:
                yield from ((name, weight) for name in names)
