"""Grades, and the loss that earns each."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def severity(self) -> int:
        """0 for the best, up to 4 for a blunder."""
        return list(Grade).index(self)

    @property
    def is_fault(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


class Basis(StrEnum):
    """Where a decision's values come from."""

    CHARTS = "charts"
    SOLVER = "solver"


_FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
_LEAST_LOSS = {
    # For each fault: a share of the pot, and big blinds. A loss must reach both.
    Basis.CHARTS: ((0.03, 0.1), (0.10, 0.5), (0.30, 3.0)),
    Basis.SOLVER: ((0.0225, 0.2), (0.10, 1.0), (0.30, 4.0)),
}
_NO_FAULT_IN_A_CROWD = 0.03
"""Of the pot. Games of three or more have several equilibria, whose values differ this much."""


def grade_of(loss_bb: float, pot_bb: float, basis: Basis, players: int = 2) -> Grade:
    grade = Grade.GOOD if loss_bb > 0 else Grade.BEST
    if players > 2 and loss_bb < _NO_FAULT_IN_A_CROWD * pot_bb:
        return grade
    for fault, (share, least) in zip(_FAULTS, _LEAST_LOSS[basis], strict=True):
        if loss_bb >= max(share * pot_bb, least):
            grade = fault
    return grade
