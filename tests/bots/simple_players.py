"""What a bored player tries in the first hour, and the usual hobby bot.

A strategy gives (hands, action) pairs: each hand takes the first action that applies to it.
"""

from functools import cache, partial

import numpy as np

from bots.plans import plan_of
from game.odds.combos import combo_index
from game.odds.preflop import preflop_equity
from game.odds.showdown import showdown
from game.play.bot import Decision
from game.rules.actions import Action, Street
from game.strategy.preflop import raising_range
from game.strategy.tracker import ALL_HANDS

CALL, ANY = Action.call(), 1
ALL_IN = 1e6


class Simple:
    portable = True

    def __init__(self, strategy):
        self.strategy = strategy

    def plan(self, view):
        columns, left = {}, ALL_HANDS
        for hands, action in [*self.strategy(view), (ANY, Action.fold() if view.to_call else CALL)]:
            columns[action] = columns.get(action, 0) + left * hands
            left = left * (1 - np.float32(hands))
        return plan_of(columns)

    def decide(self, view, rng):
        plan = self.plan(view)
        return Decision(rng.choices(plan.actions, plan.chances[combo_index(*view.hole)])[0])

    def observe(self, result):
        pass

    def close(self):
        pass


def bet(view, pots):
    if not view.can_raise:
        return CALL
    total = view.round.price + int(pots * (view.pot + view.to_call))
    return Action.raise_to(min(max(total, view.min_raise_to), view.max_raise_to))


@cache
def best(share):
    return raising_range(share) > 0.5


def equity(view):
    """Against as many random hands as there are opponents."""
    against = showdown(view.board, 24).equity if view.board else preflop_equity
    return against(ALL_HANDS) ** (len(view.round.live) - 1)


def has_raised(view):
    return any(
        a.seat == view.seat and a.street is view.street and a.aggressive for a in view.history
    )


def always_call(view):
    return [(ANY, CALL)]


def always_raise_the_minimum(view):
    return [(ANY, bet(view, 0))]


def always_bet_the_pot(view):
    return [(ANY, bet(view, 1))]


def always_all_in(view):
    return [(ANY, bet(view, ALL_IN))]


def all_in_with_the_best_tenth(view):
    return [(best(0.1), bet(view, ALL_IN))]


def raise_bet_the_flop_give_up(view):
    if view.street is Street.PREFLOP:
        return [(ANY, CALL if has_raised(view) else bet(view, 1))]
    return [(view.street is Street.FLOP and not view.to_call, bet(view, 0.66))]


def call_then_overbet_the_river(view):
    return [(view.street is Street.RIVER and not view.to_call, bet(view, 2)), (ANY, CALL)]


def strong_hands_only(view):
    if view.street is Street.PREFLOP:
        raised = view.round.price > view.big_blind
        return [(best(0.03 if raised else 0.15), bet(view, 1)), (best(0.15), CALL)]
    share = equity(view)
    return [(share > (0.92 if view.to_call else 0.8), bet(view, 0.75)), (share > 0.72, CALL)]


def equity_player(view):
    share = equity(view)
    return [
        (share > 0.7, bet(view, 0.75)),
        (share >= view.to_call / (view.pot + view.to_call), CALL),
    ]


def at_random(view):
    return [(0.1, bet(view, 0)), (0.15, bet(view, 1)), (0.1, bet(view, 3)), (0.6, CALL)]


def bet_when_checked_to(view):
    return [(not view.to_call, bet(view, 0.6)), (equity(view) > (0.6 if view.board else 0.4), CALL)]


def raise_any_bet(view):
    if not view.board or not view.to_call:
        return [(ANY, CALL)]
    return [(not has_raised(view), bet(view, 0.8)), (equity(view) > 0.8, CALL)]


def limp_then_all_in_with_top_pair(view):
    if view.board:
        return [(equity(view) > 0.8, bet(view, ALL_IN))]
    return [(view.to_call <= 4 * view.big_blind, CALL), (best(0.05), bet(view, ALL_IN))]


def raise_every_hand_then_play_honestly(view):
    if view.board:
        return strong_hands_only(view)
    return [(not has_raised(view), bet(view, 1)), (best(0.3), CALL)]


STRATEGIES = {
    strategy.__name__.replace("_", " "): partial(Simple, strategy)
    for strategy in (
        always_call,
        always_raise_the_minimum,
        always_bet_the_pot,
        always_all_in,
        all_in_with_the_best_tenth,
        raise_bet_the_flop_give_up,
        call_then_overbet_the_river,
        strong_hands_only,
        equity_player,
        at_random,
        bet_when_checked_to,
        raise_any_bet,
        limp_then_all_in_with_top_pair,
        raise_every_hand_then_play_honestly,
    )
}
