"""Local best response (Lisý and Bowling, 2017) against a character, with its learning off.

The responder knows the bot's exact range. It takes the best of fold, call, bets of a quarter to two
pots and all in, valuing each as if the hand were then checked down. Arguments: name, hands, seed.
"""

import sys
from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from bots.cast import Roster, traits_of
from bots.player import Player
from game.odds.combos import HANDS, compatible
from game.rules.actions import Action, Street
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.plan import Plan
from tests.benchmarks.duel import BIG_BLIND, rotations, summary
from tests.benchmarks.gains import Seated, equity, play
from tests.bots.simple_players import ALL_IN, bet

SIZES = (0.25, 0.5, 1, 2, ALL_IN)
MODES = {"free on every street": (), "only calling before the turn": (Street.PREFLOP, Street.FLOP)}


class Responder:
    """It sits in seat 0."""

    def __init__(self, bot, only_calls_on):
        self.bot, self.only_calls_on = bot, only_calls_on

    def plan(self, hand, ranges):
        values = self.values(hand, ranges[1], SIZES)
        return Plan(tuple(values), np.eye(len(values))[np.argmax(list(values.values()), axis=0)])

    def fold(self, hand, ranges):
        return 1.0 * (self.values(hand, ranges[1], ())[Action.call()] < 0)

    def values(self, hand, held, sizes):
        """For every hand at once, the chips that each action gains over folding."""
        view = view_of(hand, hand.actor)
        if view.street in self.only_calls_on:
            return {Action.call(): np.ones(HANDS)}
        pot = view.pot + view.to_call
        values = {Action.call(): equity(view.board, held) * pot - view.to_call}
        if view.to_call:
            values[Action.fold()] = np.zeros(HANDS)
        for action in dict.fromkeys(bet(view, size) for size in sizes) if view.can_raise else ():
            staying = held * (1 - self.bot.fold(hand.apply(action).hand, None))
            stays = (compatible(staying) / (compatible(held) + 1e-30)).clip(0, 1)
            more = action.amount - view.round.price
            called = equity(view.board, staying) * (pot + 2 * more) - view.to_call - more
            values[action] = (1 - stays) * view.pot + stays * called
        return values


def results(traits, streets, hands, seed):
    """Big blinds a hand for each deal, with the button in both seats."""
    bot = Seated(lru_cache(maxsize=64)(Player(replace(traits, learning=0)).plan))
    for deal in range(hands // 2):
        deck, dice = shuffled(Random(f"response {seed} {deal}")), Random(f"dice {seed} {deal}")
        starts = (Hand.start(setup, deck).hand for setup in rotations(2))
        players = Responder(bot, streets), bot
        yield sum(play(hand, players, dice)[1] for hand in starts) / 2 / BIG_BLIND


def main(name, hands, seed):
    for mode, streets in MODES.items():
        played = results(traits_of(Roster().find(name)), streets, int(hands), int(seed))
        print(f"{mode:30}", summary(list(played)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
