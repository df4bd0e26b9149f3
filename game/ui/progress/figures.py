"""What each page shows. It is gathered off the render thread."""

from typing import NamedTuple

from game.coach.gradebook import Gradebook
from game.coach.progress.leaks import Leak, find_leaks
from game.coach.progress.losses import Losses, add_up
from game.coach.progress.rating import LATEST, Rating, history, rate
from game.records.filters import Filter


class LeakFigures(NamedTuple):
    hands: int
    left_out: int
    losses: Losses | None
    leaks: list[Leak]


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
    return LeakFigures(ledger.hands, ledger.left_out, losses, find_leaks(ledger))


def rating_figures(gradebook: Gradebook, chosen: Filter) -> RatingFigures:
    ledger = gradebook.ledger(chosen, LATEST)
    return RatingFigures(ledger.hands, ledger.left_out, rate(ledger), *history(ledger))
