"""Local best response (Lisý and Bowling, 2017) against the top bot, with its learning off.

The responder knows the bot's exact range. It takes the best of fold, call, a pot bet and all in,
valuing each as if the hand were then checked down. Arguments: hands, seed.
"""

import sys
from dataclasses import replace
from functools import partial

import numpy as np

from bots.cast import Roster, traits_of
from bots.mind import Mind
from bots.plans import ALL_HANDS
from bots.player import Player
from bots.reading.moments import past
from bots.reading.tracking import think
from game.odds.combos import compatible, unblocked
from game.odds.preflop import preflop_equity
from game.odds.showdown import showdown
from game.rules.actions import Action, Kind, Street
from game.rules.view import view_of
from game.strategy.plan import Plan
from tests.benchmarks.duel import duel
from tests.bots.simple_players import bet

RUNOUTS = 48
MODES = {"free on every street": (), "only calling before the turn": (Street.PREFLOP, Street.FLOP)}


class Responder:
    def __init__(self, traits, only_calls_on):
        self.mind, self.only_calls_on = Mind(traits), only_calls_on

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
        for action in dict.fromkeys((bet(view, 1), bet(view, 1e6))) if view.can_raise else ():
            hand = view.public_hand().apply(action).hand
            reply = think(view_of(hand, hand.actor), self.mind).plan
            staying = held * (1 - reply.chance_of(Kind.FOLD))
            stays = (compatible(staying) / (compatible(held) + 1e-12)).clip(0, 1)
            more = action.amount - view.round.price
            called = equity(staying) * (pot + 2 * more) - view.to_call - more
            values[action] = (1 - stays) * view.pot + stays * called
        return values

    def range_of_the_bot(self, view):
        held = unblocked(view.board).astype(float)
        for moment, acted in past(view):
            if acted.seat != view.seat:
                plan = think(moment.view, self.mind).plan
                held *= plan.chances[:, plan.actions.index(acted.action)]
        return held / held.max()


def main(hands=2400, seed=910):
    traits = replace(traits_of(Roster().characters()[-1]), learning=0)
    for name, streets in MODES.items():
        responder = partial(Responder, traits, streets)
        print(f"{name:30}", duel([responder], [partial(Player, traits)], hands, seed), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
