"""The charts' most alike decision, moved for the real price and the raiser's real range."""

from typing import NamedTuple

import numpy as np

from bots.shares import ramp, unit
from game.odds.combos import Floats
from game.odds.preflop import class_equity_against
from game.strategy.preflop import charts
from game.strategy.preflop.charts import ALL_IN, CALLING, FOLDING, RAISING
from game.strategy.preflop.situation import Situation

CLOSE = 0.03
"""In pots: the width over which a hand goes from never playing to always."""
_PRICE_FELT = 0.5
"""A sound player's range changes with the size of their raise, which offsets the rest."""
_FAVOURITE, _WELL_AHEAD = 0.5, 0.1


class Mix(NamedTuple):
    """Three decisions in a row, each a chance for every class."""

    plays: Floats
    raises: Floats
    """Given that the hand is played."""
    shoves: Floats
    """Given that it raises."""
    margin: Floats
    """What playing gains over folding, in pots."""
    calling: Floats
    """The same for a call."""

    def by_choice(self) -> Floats:
        plays, raising = self.plays, self.plays * self.raises
        shoving = raising * self.shoves
        return np.array([1 - plays, plays - raising, raising - shoving, shoving])


def charted(situation: Situation, raiser: Floats | None = None) -> Mix:
    """`raiser` has 169 weights, if the last to raise is known to differ from a sound player."""
    chances, values, equity, needed = charts.nearest(situation)
    plays, raising = 1 - chances[FOLDING], chances[RAISING] + chances[ALL_IN]
    best_raise = np.maximum(values[RAISING], values[ALL_IN])
    margin = np.maximum(best_raise, values[CALLING])
    # A hand that the chart never plays or never raises would do so in the way that loses least.
    raises = np.where(plays > 0, raising / (plays + 1e-9), best_raise > values[CALLING])
    shoves = np.where(raising > 0, chances[ALL_IN] / (raising + 1e-9), values[RAISING] < -8)
    if situation.committed and situation.behind:
        raises = np.maximum(raises, margin > _WELL_AHEAD)  # To shut out those who have more chips.

    gain: Floats | float = (needed - situation.needed) * (1 if situation.committed else _PRICE_FELT)
    if raiser is not None:
        real = class_equity_against(raiser.astype(np.float32))
        gain += real - equity
        # A stronger range is bluffed less, and a weaker one raised more by favourites.
        raises = raises * unit(1 + np.minimum(real - np.minimum(equity, _FAVOURITE), 0) / CLOSE)
        raises = unit(raises + np.maximum(real - np.maximum(equity, _FAVOURITE), 0) / _WELL_AHEAD)
    if situation.owed:
        mixed = ((plays > 0) & (plays < 1)) | (np.abs(margin) < CLOSE / 2)
        margin = np.where(mixed, CLOSE * (plays - 0.5), margin) + gain
        if situation.raises and raiser is None:
            # A better price brings more calls, and a worse one drops them before the raises.
            raising = plays * raises * ramp(margin + 2 * CLOSE, CLOSE)
            plays = np.maximum(ramp(margin, CLOSE), raising)
            raises = np.where(values[CALLING] > -8, raising / (plays + 1e-9), raises)
        else:
            plays = ramp(margin, CLOSE)
    return Mix(plays, unit(raises), unit(shoves), margin, values[CALLING] + gain)
