"""Edits to a strategy: some hands are given a move, or the whole range leans to or from one."""

import numpy as np

from game.coach.exploring.holdings import Mask
from game.odds.combos import Floats
from game.strategy.plan import ValuedPlan


def given_move(chances: Floats, hands: Mask, move: int, often: float) -> Floats:
    """The hands make the move that often. Their other moves keep their proportions."""
    others = np.arange(chances.shape[1]) != move
    rest = (chances + 1e-9) * others
    wanted = often * ~others + (1 - often) * rest / rest.sum(axis=1, keepdims=True)
    return np.where(hands[:, None], wanted, chances)


def leaned(plan: ValuedPlan, held: Floats, move: int, share: float) -> Floats:
    """Chances with which the range makes the move that often.

    The hands that change are those that lose least by it, so one who folds too much folds the
    weakest calls. A hand that leaves the move takes its best other one.
    """
    others = np.arange(len(plan.actions)) != move
    elsewhere = np.where(others, plan.values, -np.inf)
    edge, now = plan.values[:, move] - elsewhere.max(axis=1), plan.chances[:, move]
    wanted = share * held.sum() - held @ now
    more = wanted > 0
    # Hands that differ only in their suits are worth the same, and so change together.
    _, place = np.unique(-edge if more else edge, return_inverse=True)
    room = np.bincount(place, held * (1 - now if more else now))
    part = ((abs(wanted) - room.cumsum() + room) / np.maximum(room, 1e-12)).clip(0, 1)[place, None]
    moves = np.eye(len(others))
    left = plan.chances * others + now[:, None] * moves[elsewhere.argmax(axis=1)]
    return np.asarray((1 - part) * plan.chances + part * (moves[move] if more else left))
