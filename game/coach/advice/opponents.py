"""An opponent's range as the player sees it: a chart, and how it stands against their hand."""

from dataclasses import dataclass

import numpy as np

from game.coach.advice.prospects import Prospects
from game.odds.combos import CLASS_OF, CLASSES, Floats
from game.odds.draws import draws
from game.rules.view import SeatView
from game.strategy.tracker import Ranges


@dataclass(frozen=True, slots=True)
class OpponentRange:
    seat: int
    name: str
    grid: tuple[float, ...]
    """How often each of the 169 classes plays this way, beside the likeliest: 0 to 1."""
    width: float
    """The share of all possible hands that the range amounts to."""
    better: float
    draws: float
    """Not ahead yet, with a flush or straight draw."""
    worse: float
    """The rest, ties included."""


def opponent_ranges(
    view: SeatView, prospects: Prospects, ranges: Ranges
) -> tuple[OpponentRange, ...]:
    """Of those who have chosen to play. Anyone else could hold any two cards."""
    held = {seat: prospects.range(ranges[seat]) for seat in contenders(view)}
    return tuple(_opponent_range(view, seat, prospects, held[seat]) for seat in held)


def _opponent_range(
    view: SeatView, seat: int, prospects: Prospects, weights: Floats
) -> OpponentRange:
    ahead = prospects.standing > 0
    possible = np.bincount(CLASS_OF, prospects.possible, CLASSES)
    grid = np.bincount(CLASS_OF, weights, CLASSES) / possible.clip(1)
    width = 1 / float(weights.max() * possible.sum())
    better = float(weights @ ahead)
    drawing = float(weights @ ((draws(view.board).outs > 0) & ~ahead)) if view.board else 0.0
    return OpponentRange(
        seat,
        view.players[seat].name,
        tuple((grid / grid.max()).tolist()),
        min(width, 1.0),
        better,
        drawing,
        max(0.0, 1 - better - drawing),
    )


def by_interest(view: SeatView) -> list[int]:
    """The opponents still in: the last to bet or raise, those who have acted, then the rest."""
    order = {a.seat: (a.aggressive, turn) for turn, a in enumerate(view.history)}
    order |= {a.seat: (True, turn) for turn, a in enumerate(view.history) if a.aggressive}
    # Among those yet to act, the big blind is the likeliest to play.
    unseen = {
        seat: (False, place - len(view.players)) for place, seat in enumerate(view.round.waiting)
    }
    others = [seat for seat in view.round.live if seat != view.seat]
    return sorted(others, key=lambda s: order.get(s) or unseen.get(s, (False, 0)), reverse=True)


def contenders(view: SeatView) -> list[int]:
    """Those whom equity is counted against. Before the flop, most who have not acted will fold."""
    others = by_interest(view)
    if view.board:
        return others
    acted = {acted.seat for acted in view.history}
    return [seat for seat in others if seat in acted or view.players[seat].all_in]
