"""What sound play does before the flop, and what each action is worth."""

from functools import lru_cache
from math import inf, log

import numpy as np

from game.odds.combos import CLASS_OF, CLASS_SIZES, Floats
from game.rules.actions import Action, Kind
from game.rules.view import SeatView
from game.strategy.cfr.tree import action_of, total_of
from game.strategy.plan import ValuedPlan
from game.strategy.preflop import decisions
from game.strategy.preflop.evening import stand_ins, total_in
from game.strategy.preflop.menu import COMMITTED, Menu, full_menu, passive
from game.strategy.preflop.solving import Decision
from game.strategy.preflop.turn import Turn, turn_of

_ALIKE = (1.25, 1.7)
"""A raise within the first factor of the menu's is worth the same. From the second it is solved."""


def sound_plan(view: SeatView, tried: Action | None = None, menu: Menu = full_menu) -> ValuedPlan:
    """The plan of the seat whose turn it is. A raise that is `tried` gets a column too."""
    raised = tried.amount if tried and tried.kind is Kind.RAISE else 0
    return _plan(turn_of(view, menu), raised)


def likelihood(view: SeatView, action: Action, menu: Menu = full_menu) -> Floats:
    """The 1,326 weights by which a stranger who took this action is read. None is 0."""
    by_class = decisions.likelihood(turn_of(view, menu), total_of(view.round, action))
    return np.asarray(by_class[CLASS_OF])


def ranges(view: SeatView, menu: Menu = full_menu) -> dict[int, Floats]:
    """Of everyone still in, by seat."""
    by_place = decisions.ranges(turn_of(view, menu))
    return {view.setup.order[place]: held[CLASS_OF] for place, held in by_place.items()}


def as_plan(decision: Decision) -> ValuedPlan:
    """In chips, for all 1,326 hands. No choice loses more than it puts in."""
    now, totals, chances, values = decision
    added = np.maximum(np.array(totals) - now.bets[now.waiting[0]], 0)
    chips = np.maximum(values.T * np.float64(now.stakes.unit), -added)
    actions = tuple(action_of(now, total) for total in totals)
    return ValuedPlan(actions, chances.T.astype(np.float32)[CLASS_OF], chips[CLASS_OF])


@lru_cache(maxsize=32)
def _plan(turn: Turn, tried: int) -> ValuedPlan:
    now, solved = turn.round, stand_ins(turn)
    stack = min(each.round.effective_stack(now.waiting[0]) for each in (turn, *solved))
    totals = {*turn.menu(now), *passive(now) * (turn.menu is full_menu)}
    if tried >= COMMITTED * stack and tried not in totals:  # It risks the real stacks.
        solved = {turn: 1.0}
    every = tuple(sorted(totals | {tried} if tried else totals))
    blend = sum(
        share * np.array([_column(each, turn, total) for total in every])
        for each, share in solved.items()
    )
    return as_plan(Decision(now, every, *np.swapaxes(blend, 0, 1)))


def _column(solved: Turn, turn: Turn, total: int) -> tuple[Floats, Floats]:
    """The chances and values of one of the turn's totals, by a turn that stands in for it."""
    now, totals, chances, values = decisions.decision(solved)
    if total in turn.menu(turn.round):
        at = totals.index(total_in(solved, turn, total))
        return chances[at], values[at]
    return 0 * chances[0], (_tried_values if total > now.price else _solved_values)(solved, total)


def _tried_values(turn: Turn, total: int) -> Floats:
    """Around the best size, values hardly change. There two solves would differ mostly by their
    noise, so the menu's raise speaks for the sizes near it."""
    now, totals, _, values = decisions.decision(turn)
    stack = now.effective_stack(now.waiting[0])
    apart = [abs(log(min(t, stack) / min(total, stack))) if t > now.price else inf for t in totals]
    far = float(np.interp(min(apart), np.log(_ALIKE), (0, 1)))
    worth = (1 - far) * values[np.argmin(apart)] + (far and far * _solved_values(turn, total))
    return np.asarray(worth)


def _solved_values(turn: Turn, total: int) -> Floats:
    """A size is chosen for a whole range. So it costs a hand what it loses among the choices of a
    player who uses that size or, if that is more, what it loses sound play's raises on average."""
    now, totals, chances, values = decisions.decision(turn)
    other = decisions.decision_with(turn, total)
    best, tried = values.max(axis=0), other.values[other.totals.index(total)]
    raising = chances[np.array(totals) > now.price].sum(axis=0)
    raising *= decisions.held(turn) * CLASS_SIZES
    mean_loss = max(float(raising @ (best - tried) / (raising.sum() + 1e-9)), 0)
    worth: Floats = best - np.maximum(other.values.max(axis=0) - tried, mean_loss)
    return worth
