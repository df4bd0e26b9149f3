"""Two sides at one table. Deals are rotated as in the arena, and more of the luck is taken out."""

from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from game.odds.combos import HANDS, combo_index
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from tests.benchmarks import luck

BIG_BLIND = 100
RUN = 1000
"""The most hands after which the bots forget what they have learned."""


class Result(NamedTuple):
    """The first side's big blinds per 100 hands a seat, and half the 95% interval."""

    rate: float
    margin: float

    def __str__(self):
        return f"{self.rate:+.0f} ± {self.margin:.0f}"


def summary(results):
    return Result(100 * np.mean(results), 196 * np.std(results, ddof=1) / sqrt(len(results)))


def rotations(seats, limit=Limit.NO):
    stakes = Stakes(BIG_BLIND // 2, BIG_BLIND, limit)
    stacks, names = (100 * BIG_BLIND,) * seats, tuple(f"Seat {seat}" for seat in range(seats))
    return [
        Setup(stakes, names, stacks, positions_from(button, stacks, stakes))
        for button in range(seats)
    ]


def duel(first, second, hands, seed, seats=2, limit=Limit.NO):
    """Each side is a list of functions that make a bot. The sides take alternate seats."""
    setups = rotations(seats, limit)
    results, samples = [], np.random.default_rng(seed)
    per_run = min(RUN, hands // max(len(first), len(second))) // seats
    for deal in range(hands // seats):
        if deal % per_run == 0:
            run = deal // per_run
            sides = [(first, second)[seat % 2] for seat in range(seats)]
            bots = [side[(run + seat // 2) % len(side)]() for seat, side in enumerate(sides)]
        deck = shuffled(Random(f"duel deck {seed} {deal}"))
        dice = f"duel dice {seed} {deal}"
        nets = sum(play(setup, deck, bots, dice, samples)[1] for setup in setups)
        results.append(nets[::2].mean() / seats / BIG_BLIND)
    return summary(results)


def play(setup, deck, bots, seed, samples):
    """The finished hand, and each seat's result less its luck."""
    hand, choices = Hand.start(setup, deck).hand, []
    while (seat := hand.actor) is not None:
        view, dice = view_of(hand, seat), Random(f"{seed} {len(hand.history)}")
        plan = bots[seat].plan(view)
        row = plan.chances[combo_index(*view.hole)].tolist()
        (choice,) = dice.choices(range(len(row)), row)
        choices.append((hand, plan, choice))
        hand = hand.apply(plan.actions[choice]).hand
    for seat, bot in enumerate(bots):
        bot.observe(view_of(hand, seat))
    return hand, luck.without_luck(choices, hand, np.ones((len(bots), HANDS)), samples)
