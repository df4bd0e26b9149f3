"""The best play before the flop against opponents whose habits are known."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from math import log

import numpy as np

from game.odds.combos import CLASSES, Floats, by_class
from game.rules.actions import Action, Kind
from game.rules.hand import Hand
from game.rules.view import SeatView, view_of
from game.strategy.cfr.tree import FOLD, Line, action_of, total_of
from game.strategy.plan import Plan, ValuedPlan
from game.strategy.preflop.ends import Edges
from game.strategy.preflop.menu import full_menu, passive
from game.strategy.preflop.reading import without_noise
from game.strategy.preflop.solving import Game
from game.strategy.preflop.sound import as_plan
from game.strategy.preflop.turn import turn_of
from game.strategy.tracker import Ranges

Habits = Callable[[SeatView], Plan]
_TRACE = 1e-4


def plan_against(
    view: SeatView,
    ranges: Ranges,
    habits: Mapping[int, Habits],
    trust: float = 1.0,
    tried: Action | None = None,
    edges: Edges | None = None,
) -> ValuedPlan:
    """Each seat in `habits` follows them with the chance `trust`, and is otherwise free to punish.

    `ranges` has 1,326 weights for everyone who is still in, the player included.
    """
    turn, order, now = turn_of(view, full_menu), view.setup.order, view.round
    choices = {*passive(now), *full_menu(now)}
    if tried and tried.kind is Kind.RAISE:
        choices.add(tried.amount)

    @cache
    def hand_after(line: Line) -> Hand:
        if not line:
            return view.public_hand()
        before = hand_after(line[:-1])
        return before.apply(action_of(before.round, line[-1])).hand

    def lock(seat: int, line: Line, totals: Sequence[int]) -> Floats:
        there = view_of(hand_after(line), seat)
        return trust * _on_the_menu(there, habits[seat](there), totals)

    classes = {order.index(seat): by_class(ranges[seat]) for seat in now.live}
    held = {at: (each / each.max() + _TRACE).astype(np.float32) for at, each in classes.items()}
    locks = {order.index(seat): partial(lock, seat) for seat in habits if seat != view.seat}
    by_place = {order.index(seat): edge for seat, edge in (edges or {}).items()}
    solved = Game(turn, held, sorted(choices), locks=locks, edges=by_place).solve()[()]
    return as_plan(without_noise(solved, held[order.index(view.seat)]))


def _on_the_menu(view: SeatView, plan: Plan, totals: Sequence[int]) -> Floats:
    """By choice and class. A raise takes the nearest size. A call that the tree lacks is free."""
    chances = np.zeros((len(totals), CLASSES), dtype=np.float32)
    staying = [at for at, total in enumerate(totals) if total != FOLD]
    raising = [at for at in staying if totals[at] > view.round.price] or staying
    for action, column in zip(plan.actions, plan.chances.T, strict=True):
        total = total_of(view.round, action)
        if total in totals or total == FOLD:
            chances[totals.index(total) if total in totals else 0] += by_class(column)
        elif action.amount:
            apart = [abs(log((totals[at] + 1) / total)) for at in raising]
            chances[raising[np.argmin(apart)]] += by_class(column)
    return chances
