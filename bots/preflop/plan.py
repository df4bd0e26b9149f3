"""The plan for all 1,326 hands before the flop, in legal actions."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from bots.preflop import model
from bots.preflop.scores import score
from bots.preflop.spot import Spot, describe
from bots.preflop.style import SOUND, Style, chances
from game.odds.combos import CLASS_OF, Floats, Weights, by_class
from game.rules.actions import Action
from game.rules.view import SeatView
from game.strategy.plan import Plan

_AS_GOOD_AS_ALL_IN = 0.45  # of the stack
_ROUND_TO = 10  # parts of a big blind
_USUAL_RAISE = 1.0


def preflop_plan(
    view: SeatView, style: Style = SOUND, ranges: Mapping[int, Floats] | None = None
) -> Plan:
    """`ranges` has 1,326 weights for each opponent known to differ from a sound player."""
    spot = describe(view)
    if ranges:
        known = {seat: by_class(weights) for seat, weights in ranges.items()}
        by_choice, raise_size = _choose(spot, style, known)
    else:
        by_choice, raise_size = _choose_against_sound(spot, style)

    columns: dict[Action, Floats] = {}
    for action, column in zip(_actions(view, spot, raise_size), by_choice, strict=True):
        if action in columns:
            columns[action] = columns[action] + column
        elif action.amount == 0 or column.any():
            columns[action] = column
    by_class_and_action = np.array(list(columns.values()), dtype=np.float32).T
    return Plan(tuple(columns), by_class_and_action.take(CLASS_OF, axis=0))


def raising_range(share: float) -> Weights:
    """The best `share` of all hands, as a player who raises that often would pick them."""
    return np.asarray(model.top_share(model.strength(), share)[CLASS_OF], dtype=np.float32)


def _choose(spot: Spot, style: Style, ranges: Mapping[int, Floats]) -> tuple[Floats, float]:
    scored = score(spot, ranges)
    return chances(scored, spot, style), (scored.raise_size or _USUAL_RAISE) * style.sizing


@lru_cache(maxsize=2048)
def _choose_against_sound(spot: Spot, style: Style) -> tuple[Floats, float]:
    return _choose(spot, style, {})


def _actions(view: SeatView, spot: Spot, raise_size: float) -> tuple[Action, ...]:
    """What folding, calling, raising and going all in come to under the rules."""
    call = Action.call()
    fold = Action.fold() if view.to_call else call
    if not view.can_raise:
        return fold, call, call, call
    now, most = view.round, Action.raise_to(view.max_raise_to)
    chips = [now.stacks[seat] + now.bets[seat] for seat in now.live if seat != view.seat]
    stack = min(max(chips), now.stacks[view.seat] + now.bets[view.seat])
    if spot.turn.facing_all_in and now.price >= _AS_GOOD_AS_ALL_IN * stack:
        return fold, most, most, most

    coin = max(view.big_blind // _ROUND_TO, 1)
    total = round((now.price + raise_size * (view.pot + view.to_call)) / coin) * coin
    usual = Action.raise_to(min(max(total, view.min_raise_to), view.max_raise_to))
    if usual.amount >= _AS_GOOD_AS_ALL_IN * stack:
        return fold, call, most, most
    # Against a short stack, a raise that covers it does the work of an all-in.
    if spot.villain is not None:
        covered = now.stacks[spot.villain] + now.bets[spot.villain]
        if covered < _AS_GOOD_AS_ALL_IN * stack:
            most = Action.raise_to(min(max(covered, usual.amount), view.max_raise_to))
    return fold, call, usual, most
