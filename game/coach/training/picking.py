"""Which of a range's hands are worth asking about."""

import numpy as np

from game.coach.advice.scale import Basis, grade_of
from game.odds.combos import CLASS_OF, HANDS, HIGH_CARD, LOW_CARD, SUITED, Floats
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan

_FADING = 4
"""The most obvious hand for a move is asked e to this power less often than the closest."""
_FEWEST_NEAR = 0.25
_HARMLESS = 0.2
"""The weight of a hand whose second-best move is no fault."""
_HARDLY = 0.02
_NEIGHBOURS = 16
_UNLIKE = 2
"""A hand this many ranks further off is asked e times less often."""
_RANKS_A_POT = 25
"""Hands whose values differ by a pot are as unlike as those this many ranks apart."""


def telling(view: SeatView, plan: ValuedPlan, held: Floats) -> Floats:
    """Weights that favour hands near the line between two moves, where the wrong one costs.

    Rare answers gain on common ones, so that a range that mostly folds is not mostly asked to.
    """
    best, gaps = _by_kind(plan, held).argmax(axis=1), margins(view, plan, held)
    costly = np.where(is_costly(view, gaps), 1, _HARMLESS)
    weights = np.zeros(HANDS)
    for kind in np.unique(best[held > 0]):
        rows = np.flatnonzero((best == kind) & (held > 0))
        rows = rows[gaps[rows].argsort()]
        # Where nearly every hand folds, only the few next to the line are any question.
        share = held[rows].sum()
        near = min(share, max(held.sum() - share, _FEWEST_NEAR * held.sum()))
        favoured = held[rows] * costly[rows] * np.exp(-_FADING * held[rows].cumsum() / near)
        weights[rows] = favoured / favoured.sum() * np.sqrt(held[rows] @ costly[rows])
    return weights


def margins(view: SeatView, plan: ValuedPlan, held: Floats) -> Floats:
    """In big blinds, by how much each hand's best kind of move beats its second best."""
    values = np.sort(_by_kind(plan, held), axis=1)
    return np.asarray((values[:, -1] - values[:, -2]) / view.big_blind)


def is_costly(view: SeatView, losses: Floats) -> Floats:
    """Whether each loss, in big blinds, is graded as a fault."""
    pot = view.round.pot_at_stake(view.seat) / view.big_blind
    basis = Basis.SOLVER if view.board else Basis.CHARTS
    players = len(view.round.live)
    return np.array([grade_of(loss, pot, basis, players).is_fault for loss in losses.tolist()])


def similar(view: SeatView, plan: ValuedPlan, held: Floats, row: int) -> Floats:
    """Weights for the hands of other ranks that look and play most like the one in `row`."""
    values = _by_kind(plan, held)
    best = values.argmax(axis=1)
    ranks = sum(abs((cards >> 2) - (cards[row] >> 2)) for cards in (HIGH_CARD, LOW_CARD))
    worth = abs(values - values[row]).max(axis=1) / view.pot
    distance = ranks + _RANKS_A_POT * worth + 2 * (SUITED[row] != SUITED)
    rows = np.flatnonzero((held > 0) & (best == best[row]) & (CLASS_OF[row] != CLASS_OF))
    weights = np.zeros(HANDS)
    nearest = rows[distance[rows].argsort()[:_NEIGHBOURS]] if len(rows) else np.array([row])
    # In a narrow range, even some of the nearest are nothing like it.
    weights[nearest] = np.exp((distance[nearest].min() - distance[nearest]) / _UNLIKE)
    return weights


def _by_kind(plan: ValuedPlan, held: Floats) -> Floats:
    """Each hand's value for folding, calling and its best raise.

    One of the three that the range hardly takes is left out: that aces lose little by limping
    does not make them a close decision.
    """
    kinds = dict.fromkeys(action.kind for action in plan.actions)
    shares = {kind: np.average(plan.chance_of(kind), weights=held) for kind in kinds}
    first, *others = sorted(kinds, key=lambda kind: -shares[kind])
    kept = [first, *(others[:1] or [first]), *(k for k in others[1:] if shares[k] > _HARDLY)]
    columns = ([action.kind is kind for action in plan.actions] for kind in kept)
    return np.stack([plan.values[:, each].max(axis=1) for each in columns], axis=1)
