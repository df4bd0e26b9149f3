"""What a bored player tries in the first hour, and the usual hobby bot."""

from functools import partial

import numpy as np

from bots.preflop import raising_range
from game.odds.combos import HANDS, combo_index
from game.odds.preflop import preflop_equity
from game.odds.showdown import showdown
from game.play.bot import Decision
from game.rules.actions import Action, Street

ANY_HAND = np.ones(HANDS, dtype=np.float32)


class Simple:
    """Seats a function from a view and dice to an action."""

    portable = True

    def __init__(self, choose):
        self.choose = choose

    def decide(self, view, rng):
        return Decision(self.choose(view, rng))

    def observe(self, result):
        pass

    def close(self):
        pass


def bet(view, pots):
    if not view.can_raise:
        return Action.call()
    total = view.round.price + int(pots * (view.pot + view.to_call))
    return Action.raise_to(min(max(total, view.min_raise_to), view.max_raise_to))


def give_up(view):
    return Action.fold() if view.to_call else Action.call()


def among_best(view, share):
    return raising_range(share)[combo_index(*view.hole)] > 0.5


def equity(view):
    """Against as many random hands as there are opponents."""
    against = showdown(view.board, 8).equity if view.board else preflop_equity
    return against(ANY_HAND)[combo_index(*view.hole)] ** (len(view.round.live) - 1)


def always_call(view, rng):
    return Action.call()


def always_raise_the_minimum(view, rng):
    return bet(view, 0)


def always_bet_the_pot(view, rng):
    return bet(view, 1)


def always_all_in(view, rng):
    return bet(view, 1e6)


def all_in_with_the_best_tenth(view, rng):
    return bet(view, 1e6) if among_best(view, 0.1) else give_up(view)


def raise_bet_the_flop_give_up(view, rng):
    if view.street is Street.PREFLOP:
        acted = any(a.seat == view.seat for a in view.history)
        return Action.call() if acted else bet(view, 1)
    return bet(view, 0.66) if view.street is Street.FLOP and not view.to_call else give_up(view)


def call_then_overbet_the_river(view, rng):
    return bet(view, 2) if view.street is Street.RIVER and not view.to_call else Action.call()


def strong_hands_only(view, rng):
    if view.street is Street.PREFLOP:
        if not among_best(view, 0.15):
            return give_up(view)
        unraised = view.round.price <= view.big_blind
        return bet(view, 1) if unraised or among_best(view, 0.03) else Action.call()
    share = equity(view)
    if share > (0.92 if view.to_call else 0.8):
        return bet(view, 0.75)
    return Action.call() if share > 0.72 else give_up(view)


def equity_player(view, rng):
    share = equity(view)
    if share > 0.7:
        return bet(view, 0.75)
    return Action.call() if share >= view.to_call / (view.pot + view.to_call) else Action.fold()


def at_random(view, rng):
    return rng.choice([give_up(view), Action.call(), bet(view, rng.choice([0, 0.5, 1, 3]))])


def bet_when_checked_to(view, rng):
    if not view.to_call:
        return bet(view, 0.6)
    return Action.call() if equity(view) > (0.6 if view.board else 0.4) else Action.fold()


def raise_any_bet(view, rng):
    if (
        view.board
        and view.to_call
        and not any(
            a.seat == view.seat and a.street is view.street and a.aggressive for a in view.history
        )
    ):
        return bet(view, 0.8)
    return (
        Action.call() if not view.board or not view.to_call or equity(view) > 0.8 else give_up(view)
    )


def limp_then_all_in_with_top_pair(view, rng):
    if not view.board:
        return (
            Action.call()
            if view.to_call <= 4 * view.big_blind
            else all_in_with_the_best_tenth(view, rng)
        )
    return bet(view, 1e6) if equity(view) > 0.8 else give_up(view)


STRATEGIES = {
    choose.__name__.replace("_", " "): partial(Simple, choose)
    for choose in (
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
    )
}
