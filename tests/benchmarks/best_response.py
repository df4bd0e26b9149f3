"""Local best response (Lisý and Bowling, 2017) against a character, with its learning off.

The responder knows the bot's exact range. It takes the best of fold, call, bets of a quarter to two
pots and all in, valuing each as if the hand were then checked down. Arguments: name, hands, seed.
"""

import sys
from dataclasses import replace
from functools import partial

import numpy as np

from bots.cast import Roster, traits_of
from bots.player import Player
from game.odds.combos import compatible, unblocked
from game.odds.preflop import preflop_equity
from game.odds.showdown import showdown
from game.rules.actions import Action, Kind, Street
from game.rules.view import view_of
from game.strategy.plan import Plan
from game.strategy.tracker import ALL_HANDS
from tests.benchmarks.duel import duel
from tests.bots.simple_players import ALL_IN, bet

RUNOUTS = 48
SIZES = (0.25, 0.5, 1, 2, ALL_IN)
MODES = {"free on every street": (), "only calling before the turn": (Street.PREFLOP, Street.FLOP)}


class Watched(Player):
    """It leaves its plans for this hand where the responder can see them."""

    def __init__(self, traits, plans):
        super().__init__(traits)
        self.plans = plans

    def plan(self, view):
        self.plans[len(view.history)] = plan = super().plan(view)
        return plan


class Responder:
    def __init__(self, traits, plans, only_calls_on):
        self.bot, self.plans, self.only_calls_on = Player(traits), plans, only_calls_on

    def observe(self, result):
        pass

    def plan(self, view):
        values = self.values(view)
        return Plan(tuple(values), np.eye(len(values))[np.argmax(list(values.values()), axis=0)])

    def values(self, view):
        """For every hand at once, the chips that each action gains over folding."""
        if view.street in self.only_calls_on:
            return {Action.call(): ALL_HANDS}
        equity = showdown(view.board, RUNOUTS).equity if view.board else preflop_equity
        held, pot = self.range_of_the_bot(view), view.pot + view.to_call
        values = {Action.call(): equity(held) * pot - view.to_call}
        if view.to_call:
            values[Action.fold()] = 0 * ALL_HANDS
        for action in dict.fromkeys(bet(view, size) for size in SIZES) if view.can_raise else ():
            hand = view.public_hand().apply(action).hand
            reply = self.bot.plan(view_of(hand, hand.actor))
            staying = held * (1 - reply.chance_of(Kind.FOLD)).clip(0, 1)
            stays = (compatible(staying) / (compatible(held) + 1e-12)).clip(0, 1)
            more = action.amount - view.round.price
            called = equity(staying) * (pot + 2 * more) - view.to_call - more
            values[action] = (1 - stays) * view.pot + stays * called
        return values

    def range_of_the_bot(self, view):
        held = unblocked(view.board).astype(float)
        for at, acted in enumerate(view.history):
            if acted.seat != view.seat:
                held *= self.plans[at].chances[:, self.plans[at].actions.index(acted.action)]
        return held / held.max()


def main(name, hands, seed):
    traits, plans = replace(traits_of(Roster().find(name)), learning=0), {}
    for mode, streets in MODES.items():
        sides = [partial(Responder, traits, plans, streets)], [partial(Watched, traits, plans)]
        print(f"{mode:30}", duel(*sides, int(hands), int(seed)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
