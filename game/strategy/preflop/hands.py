"""The 169 classes of starting hand: what they are made of, and how players rank them."""

from functools import cache

import numpy as np

from game.odds.combos import CLASS_OF, CLASS_SIZES, CLASSES, Floats, Weights
from game.odds.preflop import class_equity_against

_ROW, _COLUMN = np.divmod(np.arange(CLASSES), 13)
HIGH_RANK, LOW_RANK = 14 - np.minimum(_ROW, _COLUMN), 14 - np.maximum(_ROW, _COLUMN)
IS_PAIR, IS_SUITED = _ROW == _COLUMN, _ROW < _COLUMN
ANY_HAND = np.ones(CLASSES, dtype=np.float32)
ANY_HAND.flags.writeable = False


def percentiles(order: Floats, held: Floats = ANY_HAND) -> Floats:
    """For each class, the share of a range that comes before its middle, highest first."""
    best_first = np.argsort(-order, kind="stable")
    counts = (held * CLASS_SIZES)[best_first]
    places = np.empty(CLASSES, dtype=np.float32)
    places[best_first] = (counts.cumsum() - counts / 2) / (counts.sum() + 1e-9)
    return places


def soft_cut(places: Floats, share: float, softness: float) -> Floats:
    """1 for the percentiles well below `share`, and 0 for those well above it."""
    width = softness * min(share, 1 - share) + 1e-4
    return np.asarray(0.5 + 0.5 * np.tanh((share - places) / width), dtype=np.float32)


@cache
def strength() -> Floats:
    """Equity against the better hands, which is how players rank hands worth raising."""
    better = soft_cut(percentiles(class_equity_against(ANY_HAND)), 0.35, 1.0)
    return class_equity_against(better) + 0.02 * IS_SUITED


def raising_range(share: float) -> Weights:
    """The best `share` of all hands, as a player who raises that often would pick them."""
    return np.asarray(soft_cut(percentiles(strength()), share, 0.15)[CLASS_OF], dtype=np.float32)
