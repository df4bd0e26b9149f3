"""Grades, and the loss that earns each."""

from enum import StrEnum

INACCURACY, MISTAKE, BLUNDER = 0.1, 1.0, 6.0
"""The least loss of each grade, in big blinds."""
TRIFLE = 0.02
"""A loss under this share of the pot is no fault, however large the pot."""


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


def grade_of(loss_bb: float, pot_bb: float) -> Grade:
    """The grade of a choice that was not the best."""
    if loss_bb < max(INACCURACY, min(TRIFLE * pot_bb, MISTAKE)):
        return Grade.GOOD
    if loss_bb < MISTAKE:
        return Grade.INACCURACY
    return Grade.MISTAKE if loss_bb < BLUNDER else Grade.BLUNDER
