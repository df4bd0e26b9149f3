"""A rating from the value that decisions give up to sound play. No later card can move it.

It rests on the share of what hung on the decisions that was given up. Folding everything gives up
little of that, since most hands are folds anyway. So the share is never less than that of the
value of the player's hands which they threw away by folding.
"""

from dataclasses import dataclass
from math import log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.grades.ledger import Ledger
from game.coach.grades.review import MOVES
from game.play.tracker import Z95
from game.rules.actions import PREFLOP, Kind

WINDOW = 1000
"""A player's rating is that of this many of their latest hands."""
LATEST = 10_000
"""The hands that are searched for those, and that the history covers."""
FEWEST_DECISIONS = 100
LEVEL_RATINGS = (1100, 1220, 1330, 1440, 1560, 2130)
"""What the bots of each level rate, as `build/rating.py` fits it."""

_MIDDLE, _MIDDLE_SHARE, _A_HALVING = 1500, 0.1, 300
_UNAVOIDABLE = 0.01
"""Added to the share, so that faultless play has a finite rating."""
_PREFLOP_WEIGHT = 3
"""Later values rest on a guess at the opponents' ranges, and tell players apart far more slowly."""
_STEPS = 200
_NOTHING = 1e-9


@dataclass(frozen=True, slots=True)
class Rating:
    points: int
    decisions: int
    hands: int
    margin: int
    """Half the 95% interval, for a player who does not change."""

    @property
    def settled(self) -> bool:
        return self.decisions >= FEWEST_DECISIONS

    @property
    def level(self) -> int:
        """That of the bots who rate nearest."""
        return 1 + int(np.abs(np.subtract(LEVEL_RATINGS, self.points)).argmin())


class _Share(NamedTuple):
    """By hand."""

    parts: NDArray[np.float64]
    wholes: NDArray[np.float64]

    def over(self, hands: slice) -> tuple[float, float]:
        """With its standard error."""
        parts, wholes = self.parts[hands], self.wholes[hands]
        whole = max(wholes.sum(), _NOTHING)
        share = parts.sum() / whole
        return float(share), float(np.linalg.norm(parts - share * wholes) / whole)


def rate(ledger: Ledger, window: int | None = WINDOW) -> Rating | None:
    """None if no decision was made without the coach."""
    decisions, shares = _by_hand(ledger)
    return _rating(decisions, shares, slice(-(window or 0), None)) if len(decisions) else None


def history(ledger: Ledger) -> tuple[list[int], list[int]]:
    """Numbers of rated hands, at even steps from when the rating settled, and the rating then."""
    decisions, shares = _by_hand(ledger)
    first = 1 + int(np.searchsorted(decisions.cumsum(), FEWEST_DECISIONS))
    if first > len(decisions):
        return [], []
    ends = sorted(set(map(round, np.linspace(first, len(decisions), _STEPS))))
    windows = (slice(max(end - WINDOW, 0), end) for end in ends)
    return ends, [_rating(decisions, shares, hands).points for hands in windows]


def _rating(decisions: NDArray[np.float64], shares: list[_Share], hands: slice) -> Rating:
    share, error = max(each.over(hands) for each in shares)
    share += _UNAVOIDABLE
    points = _MIDDLE - _A_HALVING * log2(share / _MIDDLE_SHARE)
    margin = _A_HALVING * log2(1 + Z95 * error / share)
    return Rating(round(points), int(decisions[hands].sum()), len(decisions[hands]), round(margin))


def _by_hand(ledger: Ledger) -> tuple[NDArray[np.float64], list[_Share]]:
    """The rated decisions of each hand that has any, and the two shares."""
    made = ledger.decisions
    alone = ~made["coached"]
    decisions = ledger.by_hand(alone)

    def summed(values: NDArray[np.floating]) -> NDArray[np.float64]:
        return ledger.by_hand(alone * values)[decisions > 0]

    # In pots and under a root, so that one huge pot cannot outweigh a hundred decisions.
    lost, stake = made["unsound"] / made["pot"], made["stake"] / made["pot"]
    weight = np.where(ledger.on_street(PREFLOP), _PREFLOP_WEIGHT, 1)
    given_up = _Share(*(summed(weight * np.sqrt(each)) for each in (lost, np.maximum(stake, lost))))
    worth, folds = made["worth"] / made["pot"], made["move"] == MOVES.index(Kind.FOLD)
    folded = _Share(summed(folds * np.minimum(lost, worth)), summed(worth))
    return decisions[decisions > 0], [given_up, folded]
