"""All-in equity before the flop, from the exact table that build/charts.py makes."""

from functools import cache

import numpy as np

from game.odds.combos import CLASS_OF, CLASSES, COMBOS, HOLDS, Floats, Weights, by_class
from game.paths import ASSETS

EQUITY_TABLE = ASSETS / "charts" / "equity.npy"


@cache
def class_equities() -> Floats:
    """The equity of each of the 169 classes (rows) against each (columns)."""
    table: Floats = np.load(EQUITY_TABLE)
    return table


@cache
def class_matchups() -> Floats:
    """How many hands of each class (columns) are left beside one hand of each class (rows)."""
    _, examples = np.unique(CLASS_OF, return_index=True)
    apart = ~HOLDS[COMBOS[examples]].any(axis=1)
    return np.array([np.bincount(CLASS_OF, row, CLASSES) for row in apart], dtype=np.float32)


def class_equity_against(class_weights: Floats) -> Floats:
    """Each class's equity against a range of 169 weights; ½ where it blocks the whole range."""
    met = class_matchups() @ class_weights
    return np.divide(_wins() @ class_weights, met, out=np.full_like(met, 0.5), where=met > 0)


def preflop_equity(weights: Floats) -> Weights:
    """Each hand's equity against a range. It is exact if the range treats all suits alike."""
    return np.asarray(class_equity_against(by_class(weights).astype(np.float32))[CLASS_OF])


@cache
def _wins() -> Floats:
    return class_equities() * class_matchups()
