"""Big blinds given up per 100 hands: in all, and by week, street, position and kind of pot."""

from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from game.coach.grades.ledger import Ledger, Mask
from game.coach.grades.occasions import Occasion
from game.play.tracker import Z95
from game.records.filters import POTS
from game.records.store.report import POSITIONS
from game.rules.actions import Kind, Street

FEWEST_HANDS = 30
MOST_WEEKS = 12
_TO_THURSDAY = np.timedelta64(3, "D")
"""NumPy's weeks start on that day."""


@dataclass(frozen=True, slots=True)
class Loss:
    big_blinds: float
    hands: int
    """Those that it is spread over."""
    ids: NDArray[np.int64]
    """The hands to list for it."""
    occasions: tuple[Occasion, ...] = ()
    move: Kind | None = None
    """The decisions in them that it is about, if not all."""

    @property
    def per_100(self) -> float | None:
        """None with too few hands."""
        return 100 * self.big_blinds / self.hands if self.hands >= FEWEST_HANDS else None


@dataclass(frozen=True, slots=True)
class Losses:
    overall: Loss
    margin: float
    """Half the 95% interval of the overall figure."""
    weeks: dict[date, Loss]
    """The latest that have hands, by their Mondays."""
    streets: dict[Street, Loss]
    """Each is spread over all the hands, so they add up to the overall figure."""
    positions: dict[str, Loss]
    pots: dict[str, Loss]


def add_up(ledger: Ledger) -> Losses:
    """The ledger has at least one hand."""
    lost = ledger.by_hand(ledger.decisions["loss"])

    def among(hands: Mask) -> Loss:
        return Loss(float(lost[hands].sum()), int(hands.sum()), ledger.ids[hands])

    mondays = (ledger.days + _TO_THURSDAY).astype("datetime64[W]") - _TO_THURSDAY
    dated = ~np.isnat(mondays)
    positions = {name: among(ledger.positions == name) for name in POSITIONS}
    return Losses(
        Loss(float(lost.sum()), ledger.hands, ledger.ids),
        100 * Z95 * float(lost.std()) / ledger.hands**0.5,
        {day.item(): among(mondays == day) for day in np.unique(mondays[dated])[-MOST_WEEKS:]},
        {street: _on_street(ledger, street) for street in Street},
        {name: loss for name, loss in positions.items() if loss.hands},
        {name: among(ledger.pots == place) for place, name in enumerate(POTS)},
    )


def _on_street(ledger: Ledger, street: Street) -> Loss:
    there = ledger.on_street(street)
    lost = ledger.decisions["loss"][there].sum(dtype=np.float64)
    occasions = tuple(each for each in Occasion if each.street is street)
    return Loss(float(lost), ledger.hands, ledger.ids_with(there), occasions)
