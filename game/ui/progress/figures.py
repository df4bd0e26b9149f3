"""What each page shows. It is gathered off the render thread."""

from typing import NamedTuple

from game.coach.grades.gradebook import Gradebook
from game.coach.grades.occasions import Occasion
from game.coach.progress.leaks import Leak, find_leaks, too_early
from game.coach.progress.losses import Losses, add_up
from game.coach.progress.rating import LATEST, Rating, history, rate
from game.records.filters import Filter


class LeakFigures(NamedTuple):
    hands: int
    left_out: int
    losses: Losses | None
    leaks: list[Leak]
    early: dict[Occasion, int]
    """The occasions with too few chances to be cleared of a leak."""


class RatingFigures(NamedTuple):
    hands: int
    left_out: int
    rating: Rating | None
    after: list[int]
    """Numbers of rated hands."""
    points: list[int]
    """The rating after each."""


def leak_figures(gradebook: Gradebook, chosen: Filter) -> LeakFigures:
    ledger = gradebook.ledger(chosen)
    losses = add_up(ledger) if ledger.hands else None
    leaks = find_leaks(ledger, chosen.fair_streets)
    return LeakFigures(ledger.hands, ledger.left_out, losses, leaks, too_early(ledger, leaks))


def rating_figures(gradebook: Gradebook, chosen: Filter) -> RatingFigures:
    ledger = gradebook.ledger(chosen, LATEST)
    return RatingFigures(ledger.hands, ledger.left_out, rate(ledger), *history(ledger))
