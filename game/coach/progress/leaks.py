"""Leaks: a kind of move, on a kind of occasion, that is made too often or keeps costing chips.

Sound play makes a river bluff worth about as much as giving up, so a player who never bluffs loses
next to nothing against it. That is why frequencies are weighed as well as losses.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from game.coach.occasions import Occasion
from game.coach.progress.ledger import OCCASIONS, Decisions, Ledger
from game.coach.progress.losses import FEWEST_HANDS, Loss
from game.coach.review import MOVES
from game.rules.actions import PREFLOP, RIVER, Kind, Street

MOST = 3
_FEWEST_CHANCES, _FEWEST_STRAYS = 4, 2
_BY_CHANCE = 1 / 300
"""Sound play makes a move as often as a leak does with at most this chance."""
_EVERY_TIME_BY_CHANCE = 0.1
"""The same for a move made at every chance. Sound play can only do that by luck on the one or two
rarest occasions, so this adds few false alarms, and those are where evidence is short."""
_PATIENCE = 20
"""Divides both, for a cheap habit before the river. Chances come fast there, so it can wait."""
_EXACT_UP_TO = 300
_LEAST_GAP = 0.05
"""In frequency. Over very many hands, far smaller gaps are certain but not worth a word."""
_FEWEST_FAULTS, _LEAST_COST = 4, 1.0
"""The cost is per 100 hands."""
ENOUGH_CHANCES = 30
"""With fewer, even a move that is made every time may well go unnamed."""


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

    @property
    def is_cheap(self) -> bool:
        """It shows in the frequency alone."""
        return (self.cost.per_100 or 0) < _LEAST_COST


def find_leaks(ledger: Ledger, fair: Collection[Street] = tuple(Street)) -> list[Leak]:
    """The costliest first.

    Frequencies count only on `fair` streets: in hands picked for a raise, everybody raises always.
    """
    if ledger.hands < FEWEST_HANDS:
        return []
    leaks = [leak for occasion in Occasion for leak in _leaks_on(ledger, occasion, fair)]
    return sorted(leaks, key=lambda leak: -leak.cost.big_blinds)[:MOST]


def too_early(ledger: Ledger, leaks: Sequence[Leak]) -> dict[Occasion, int]:
    """The occasions on which finding no leak says little, with their chances so far."""
    chances = np.bincount(ledger.decisions["occasion"], minlength=len(OCCASIONS)).tolist()
    named = {leak.occasion for leak in leaks}
    met = zip(OCCASIONS, chances, strict=False)
    return {each: times for each, times in met if times < ENOUGH_CHANCES and each not in named}


def _leaks_on(ledger: Ledger, occasion: Occasion, fair: Collection[Street]) -> Iterator[Leak]:
    places = np.flatnonzero(ledger.decisions["occasion"] == OCCASIONS.index(occasion))
    met: Decisions = ledger.decisions.take(places)
    for column, move in enumerate(MOVES):
        made, sound = met["move"] == column, met["mix"][:, column].astype(np.float64)
        times, lost = int(made.sum()), float(met["loss"][made].sum(dtype=np.float64))
        strays, faults = (int((made & met[mark]).sum()) for mark in ("strayed", "fault"))
        costly = 100 * lost >= _LEAST_COST * ledger.hands
        # The charts hardly mix, so good players differ from them at no cost with borderline hands.
        counted = occasion.street in fair and (costly or occasion.street is not PREFLOP)
        patience = 1 if costly or occasion.street is RIVER else _PATIENCE
        too_often = counted and strays >= _FEWEST_STRAYS and _exceeds(times, sound, patience)
        if too_often or (costly and faults >= _FEWEST_FAULTS):
            shown = places[made & (met["strayed"] | (met["loss"] > 0))]
            cost = Loss(lost, ledger.hands, ledger.ids_with(shown), (occasion,), move)
            counts = len(met), times, float(sound.sum()), faults
            yield Leak(occasion, move, *counts, bool(too_often), cost)


def _exceeds(times: int, chances: NDArray[np.float64], patience: int) -> bool:
    """Whether a move with these chances is clearly not made that many times."""
    gap, variance = times - chances.sum(), (chances * (1 - chances)).sum()
    if len(chances) < _FEWEST_CHANCES or gap < _LEAST_GAP * len(chances):
        return False
    if times == len(chances):
        return bool(chances.prod() <= _EVERY_TIME_BY_CHANCE / patience)
    if gap < _FEWEST_STRAYS:  # Where sound play never mixes, a single slip would be certain.
        return False
    if len(chances) > _EXACT_UP_TO:
        return bool(gap > NormalDist().inv_cdf(1 - _BY_CHANCE / patience) * variance**0.5)
    spread = np.ones(1)
    for chance in chances:
        spread = np.convolve(spread, (1 - chance, chance))
    return bool(spread[times:].sum() <= _BY_CHANCE / patience)
