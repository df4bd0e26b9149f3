"""Leaks: a kind of move, on a kind of occasion, that is made too often or keeps costing chips.

Sound play makes a river bluff worth about as much as giving up, so a player who never bluffs loses
next to nothing against it. That is why frequencies are weighed as well as losses.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from game.coach.grades.ledger import OCCASIONS, Decisions, Ledger, Mask
from game.coach.grades.occasions import Occasion
from game.coach.grades.review import MOVES
from game.coach.progress.losses import FEWEST_HANDS, Loss
from game.rules.actions import PREFLOP, Kind, Street

MOST = 3
ENOUGH_CHANCES = 30
_UNBROKEN_RUN = 8
"""A move made at all of the first so many chances need not wait for enough."""
_FEWEST_STRAYS = 2
_BY_CHANCE = 1 / 100
"""Sound play makes a move as often as a leak does with at most this chance."""
_EXACT_UP_TO = 300
_LEAST_GAP, _STANDARD_ERRORS = 0.05, 2
"""In frequency, and what must be to spare for the next hands to show that gap too."""
_LEAST_CHEAP_GAP = 0.1
"""After the flop, of a habit that costs little. Everybody has some smaller ones."""
_LEAST_COST, _LEAST_EARLY_COST = 1.0, 0.5
"""Per 100 hands. The second is for a habit before the flop."""
_SET_ASIDE = 15
"""A move's costliest decisions. A few big pots are most of any sum, and are not there next time."""


@dataclass(frozen=True, slots=True)
class Leak:
    occasion: Occasion
    move: Kind
    """Fold, call or raise. A check is a call, and a bet a raise."""
    chances: int
    times: int
    sound_times: float
    """How many times sound play makes the move, holding those very hands."""
    faults: int
    too_often: bool
    """If not, it is made with the wrong hands or sizes."""
    cost: Loss
    """Against sound play. Somebody who notices the habit can take more."""
    steady_cost: float
    """The big blinds of that, without its costliest decisions."""

    @property
    def is_cheap(self) -> bool:
        """It shows in the frequency alone."""
        return (self.cost.per_100 or 0) < _LEAST_COST


def find_leaks(ledger: Ledger, fair: Collection[Street] = tuple(Street)) -> list[Leak]:
    """Those that cost the most steadily, the costliest first.

    Frequencies count only on `fair` streets: in hands picked for a raise, everybody raises always.
    """
    if ledger.hands < FEWEST_HANDS:
        return []
    leaks = [leak for occasion in Occasion for leak in _leaks_on(ledger, occasion, fair)]
    leaks.sort(key=lambda leak: (-leak.steady_cost, -leak.cost.big_blinds))
    return sorted(leaks[:MOST], key=lambda leak: -leak.cost.big_blinds)


def too_early(ledger: Ledger, leaks: Sequence[Leak]) -> dict[Occasion, int]:
    """The occasions on which finding no leak says little, with their chances so far."""
    chances = np.bincount(ledger.decisions["occasion"], minlength=len(OCCASIONS)).tolist()
    named = {leak.occasion for leak in leaks}
    met = zip(OCCASIONS, chances, strict=False)
    return {each: times for each, times in met if times < ENOUGH_CHANCES and each not in named}


def _leaks_on(ledger: Ledger, occasion: Occasion, fair: Collection[Street]) -> Iterator[Leak]:
    places = np.flatnonzero(ledger.decisions["occasion"] == OCCASIONS.index(occasion))
    met: Decisions = ledger.decisions.take(places)
    hundreds, early = ledger.hands / 100, occasion.street is PREFLOP
    for column, move in enumerate(MOVES):
        made, sound = met["move"] == column, met["mix"][:, column].astype(np.float64)
        losses = np.sort(met["loss"][made]).astype(np.float64)
        lost, steady = float(losses.sum()), float(losses[:-_SET_ASIDE].sum())
        strays, faults = (int((made & met[mark]).sum()) for mark in ("strayed", "fault"))
        # Good players differ from sound play before the flop at no cost, with borderline hands.
        counted = occasion.street in fair and (not early or lost >= _LEAST_EARLY_COST * hundreds)
        gap = _LEAST_GAP if early or lost >= _LEAST_COST * hundreds else _LEAST_CHEAP_GAP
        too_often = counted and strays >= _FEWEST_STRAYS and _is_habit(made, sound, gap)
        if too_often or (steady >= _LEAST_COST * hundreds and faults > _SET_ASIDE):
            shown = places[made & (met["strayed"] | (met["loss"] > 0))]
            cost = Loss(lost, ledger.hands, ledger.ids_with(shown), (occasion,), move)
            counts = len(met), len(losses), float(sound.sum()), faults
            yield Leak(occasion, move, *counts, too_often, cost, steady)


def _is_habit(made: Mask, sound: NDArray[np.float64], least_gap: float) -> bool:
    """Whether a move is made more often than its chances in `sound`, and will go on being."""
    extra = made - sound
    if len(made) >= ENOUGH_CHANCES:
        gap = extra.mean() - _STANDARD_ERRORS * extra.std() / len(made) ** 0.5
    elif made[:_UNBROKEN_RUN].sum() == _UNBROKEN_RUN:
        gap = extra.mean()
    else:
        return False
    return bool(gap >= least_gap) and _chance_of_at_least(int(made.sum()), sound) <= _BY_CHANCE


def _chance_of_at_least(times: int, chances: NDArray[np.float64]) -> float:
    if len(chances) > _EXACT_UP_TO:
        deviation = max(float((chances * (1 - chances)).sum()), 1.0) ** 0.5
        return 1 - NormalDist(float(chances.sum()), deviation).cdf(times)
    spread = np.ones(1)
    for chance in chances:
        spread = np.convolve(spread, (1 - chance, chance))
    return float(spread[times:].sum())
