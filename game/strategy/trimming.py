"""Leaves the least likely hands out of a solve, which makes it faster. They still get answers."""

from collections.abc import Sequence

import numpy as np

from game.odds.combos import COMBOS, HOLDS, Floats
from game.strategy.postflop.spot import can_be_dealt

_TRACES = 0.004
"""The most that is left out, as a share of a range."""


def trimmed(ranges: Sequence[Floats]) -> tuple[Floats, ...]:
    """After many raises, a range may come down to the nuts. Whoever holds those cards must still
    have an opponent, so its traces are then kept, and made heavy enough to count."""
    kept = [_likeliest(weights) for weights in ranges]
    clash = not can_be_dealt(kept)
    return tuple(
        _with_traces(weights) if clash or _one_hand_blocks(few) else few
        for weights, few in zip(ranges, kept, strict=True)
    )


def _likeliest(weights: Floats) -> Floats:
    rising = np.sort(weights)
    least = rising[np.searchsorted(rising.cumsum(), _TRACES * rising.sum())]
    return np.where(weights >= least * (1 - 1e-9), weights, 0)


def _one_hand_blocks(weights: Floats) -> bool:
    held = weights > 0
    blocked = HOLDS[:, held].sum(axis=1)[COMBOS].sum(axis=1) - held
    return bool(blocked.max() == held.sum())


def _with_traces(weights: Floats) -> Floats:
    trace = _TRACES * weights.sum() / max(np.count_nonzero(weights), 1)
    return np.where(weights > 0, np.maximum(weights, trace), 0)
