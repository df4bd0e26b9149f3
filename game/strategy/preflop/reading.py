"""From a solved decision to what is shown of it, and to the range that an action leaves."""

import numpy as np

from game.odds.combos import CLASS_SIZES, Floats
from game.strategy.cfr.tree import FOLD
from game.strategy.preflop.hands import percentiles, soft_cut
from game.strategy.preflop.solving import Decision, strays
from game.strategy.preflop.tree import is_early_limp

_RARE = 0.06
"""Of the hands that go on. A choice that fewer make is only there because strong hands stray."""
_UNSETTLED = 0.03
"""In pots: a choice that loses this much is left over from the solve's early iterations."""
_FAINT = 0.02
_LOOSE_CALLS, _ANY_HAND = 0.03, 0.002
"""How often people call with a hand that is nearly worth it, and how often with any other."""
_TRAPS = 0.3


def without_noise(solved: Decision, held: Floats) -> Decision:
    """Drops the choices that a finite solve has not quite let go of."""
    now, totals, chances, values = solved
    shares = _shares(chances, held)
    kept = np.clip(2 * shares / (_RARE * shares[1:].sum() + 1e-9) - 1, 0, 1)
    kept[0] = 1
    best = values[kept > 0].max(axis=0)
    if is_early_limp(now, totals[1 % len(totals)]) and not kept[1]:
        # A limp is safe only if strong hands limp too, so it costs what they would lose by it.
        playing = (1 - chances[0]) * held * CLASS_SIZES
        values = values.copy()
        values[1] = np.minimum(values[1], best - np.average(best - values[1], weights=playing))
    values, unsettled = np.minimum(values, best), _UNSETTLED * (now.pot / now.stakes.unit)
    appeal = np.clip(4 - 4 * (best - values) / max(unsettled, 0.1), 0, 1) * (kept > 0)[:, None]
    chances = chances * appeal * kept[:, None]
    runner_up = values * 1.0
    runner_up[kept < 1] -= unsettled
    runner_up[kept == 0] = -np.inf
    chances[runner_up.argmax(axis=0), range(len(held))] += 1 - chances.sum(axis=0)
    chances[chances < _FAINT] = 0
    if totals[0] == FOLD:
        values[0] = 0
    return Decision(now, totals, chances / chances.sum(axis=0), values)


def read(known: Decision, total: int, held: Floats) -> Floats:
    """Each class's chance to choose a total, above 0 even where sound play never does."""
    now, totals, chances, values = known
    if total not in totals:  # A fold where checking is free.
        return np.asarray(chances[0] + _ANY_HAND)
    at = totals.index(total)
    if total > now.price:
        chosen = chances[at] + strays(held)
        return np.asarray(chosen + _ANY_HAND * _shares(chosen, held))
    folding = float(_shares(chances[0], held)) * (totals[0] == FOLD)
    playable = soft_cut(percentiles(values[at], held), 1 - folding**2, 0.5)
    loose = playable * (1 - (1 - _TRAPS) * chances[at + 1 :].sum(axis=0))
    return np.asarray(chances[at] + strays(held) + _LOOSE_CALLS * loose + _ANY_HAND)


def _shares(chances: Floats, held: Floats) -> Floats:
    counts = held * CLASS_SIZES
    return np.asarray(chances @ counts / counts.sum())
