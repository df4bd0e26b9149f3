"""The range tracker: each action narrows a range by the chance that each hand would have taken it.

Where those chances come from is the caller's reading: the charts, a solution or a bot's policy.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.odds.combos import HANDS, Floats
from game.rules.actions import Kind, Street
from game.rules.events import Acted
from game.rules.view import SeatView
from game.strategy.moments import Moment

Ranges = Mapping[int, Floats]
"""By seat, the weight of each of the 1,326 hands."""

ALL_HANDS = np.ones(HANDS, dtype=np.float32)
ALL_HANDS.flags.writeable = False


@dataclass(frozen=True, slots=True, eq=False)
class Beliefs:
    """What the players are taken to hold, part of the way through a hand."""

    ranges: Ranges
    earlier: Mapping[Street, Ranges]
    """The ranges at the start of each street that has seen an action."""

    def at_start_of(self, street: Street) -> Ranges:
        return self.earlier.get(street, self.ranges)

    def narrowed(self, view: SeatView, chances: Floats) -> "Beliefs":
        """After the player in `view` has done what each hand does with these chances."""
        weights = self.ranges[view.seat] * chances
        ranges = {**self.ranges, view.seat: weights / weights.max()}
        return Beliefs(ranges, {view.street: self.ranges, **self.earlier})


Reading = Callable[[Moment, Acted, Beliefs], Floats]
"""Each hand's chance, above 0, to take an action. Equal readings share their work."""


@lru_cache(maxsize=16)
def at_the_deal(seats: tuple[int, ...]) -> Beliefs:
    return Beliefs(dict.fromkeys(seats, ALL_HANDS), {})


def follow(steps: Iterable[tuple[Moment, Acted]], reading: Reading, beliefs: Beliefs) -> Beliefs:
    """The beliefs after these steps. Seats that they leave out are not followed."""
    for moment, acted in steps:
        if acted.kind is not Kind.FOLD and acted.seat in beliefs.ranges:
            beliefs = _step(beliefs, moment, acted, reading)
    return beliefs


@lru_cache(maxsize=96)
def _step(beliefs: Beliefs, moment: Moment, acted: Acted, reading: Reading) -> Beliefs:
    return beliefs.narrowed(moment.view, reading(moment, acted, beliefs))
