"""The decisions of many hands as arrays, which is what every sum is made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.coach.grades.occasions import Occasion
from game.coach.grades.review import MOVES, Verdict
from game.records.store.ledger import NOT_GRADED, LedgerColumns
from game.rules.actions import Street

OCCASIONS = list(Occasion)
DECISION = np.dtype(
    [
        ("occasion", "u1"),
        ("move", "u1"),
        ("strayed", "?"),
        ("fault", "?"),
        ("coached", "?"),
        ("loss", "<f4"),
        ("unsound", "<f4"),
        ("pot", "<f4"),
        ("stake", "<f4"),
        ("worth", "<f4"),
        ("mix", "<f4", len(MOVES)),
    ]
)
"""It is stored, so `saved.VERSION` goes up with any change to it or to `Occasion`."""
_POSITION = "U5"
FAIR_RUN = 30
"""Hands are often graded biggest pot first, or as the player opens them, and a sum of those would
be far too high. So while any hand has no grade, only unbroken runs of this many count."""

Mask = NDArray[np.bool_]
Decisions = NDArray[np.void]


def pack(verdicts: Iterable[Verdict]) -> bytes:
    rows = [
        (
            OCCASIONS.index(v.occasion),
            MOVES.index(v.move.action.kind),
            v.strayed,
            v.grade.is_fault,
            v.coached,
            v.loss_bb,
            v.unsound_bb,
            v.pot_bb,
            v.stake_bb,
            v.worth_bb,
            v.mix,
        )
        for v in verdicts
    ]
    return np.array(rows, DECISION).tobytes()


@dataclass(frozen=True)
class Ledger:
    """The hands that count, oldest first. The first four fields have a value for each."""

    ids: NDArray[np.int64]
    days: NDArray[np.datetime64]
    positions: NDArray[np.str_]
    pots: NDArray[np.int64]
    decisions: Decisions
    hand_of: NDArray[np.int64]
    """For each decision, its hand's place."""
    left_out: int
    """The hands that are not graded, or not in a fair run."""

    @classmethod
    def of(cls, stored: LedgerColumns) -> Self:
        sizes = np.array(stored.sizes, np.int64)
        fair, counts = _fair(sizes != NOT_GRADED), sizes.clip(0) // DECISION.itemsize
        decisions = np.frombuffer(stored.decisions, DECISION, counts.sum())
        return cls(
            np.array(stored.ids, np.int64)[fair],
            np.array(stored.days, "datetime64[D]")[fair],
            np.array(stored.positions, _POSITION)[fair],
            np.array(stored.pots, np.int64)[fair],
            decisions.compress(fair.repeat(counts)),
            np.arange(fair.sum()).repeat(counts[fair]),
            int((~fair).sum()),
        )

    @classmethod
    def of_verdicts(cls, hands: Iterable[Iterable[Verdict]]) -> Self:
        """For hands that are not stored. Their ids are their places."""
        packs = list(map(pack, hands))
        ids, blank, sizes = list(range(len(packs))), [""] * len(packs), list(map(len, packs))
        return cls.of(LedgerColumns(ids, blank, blank, [-1] * len(ids), sizes, b"".join(packs)))

    @property
    def hands(self) -> int:
        return len(self.ids)

    def on_street(self, street: Street) -> Mask:
        """For each decision."""
        there = [place for place, each in enumerate(OCCASIONS) if each.street is street]
        return np.isin(self.decisions["occasion"], there)

    def by_hand(self, values: NDArray[np.floating] | Mask) -> NDArray[np.float64]:
        """The sums of a value that each decision has."""
        return np.bincount(self.hand_of, values, self.hands).astype(np.float64)

    def ids_with(self, decisions: Mask | NDArray[np.intp]) -> NDArray[np.int64]:
        """The hands that hold any of these decisions."""
        holds = np.zeros(self.hands, bool)
        holds[self.hand_of[decisions]] = True
        return self.ids[holds]


def _fair(graded: Mask) -> Mask:
    if graded.all():
        return graded
    run = np.cumsum(~graded)
    fair: Mask = graded & (np.bincount(run, graded)[run] >= FAIR_RUN)
    return fair
