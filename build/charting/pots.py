"""Pots of every kind that see a flop, with the ranges that reach them."""

from random import Random

import numpy as np
from fitting.flops import any_style, any_table

from bots.preflop import preflop_plan
from game.odds.combos import Floats
from game.rules.cards import ALL_CARDS
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.tracker import ALL_HANDS

_RAISES = (0.15, 0.35, 0.33, 0.17)
"""How many of the pots have none, one, two, and three or more."""
_FLATTENING = 0.6
"""A solve weighs rare lines too, so they are drawn more often than they are played."""
_FAINTEST = 0.03


def any_pot(rng: Random, players: int) -> tuple[Hand, list[Floats]]:
    """The ranges are in the order of acting."""
    (wanted,) = rng.choices(
        range(len(_RAISES)), _RAISES if players == 2 else (*_RAISES[:2], 0.1, 0)
    )
    while True:
        setup = any_table(rng)
        hand, styles = Hand.start(setup, ALL_CARDS).hand, [any_style(rng) for _ in setup.stacks]
        ranges: dict[int, Floats] = dict.fromkeys(setup.order, ALL_HANDS)
        while (seat := hand.actor) is not None and not hand.board:
            plan = preflop_plan(view_of(hand, seat), styles[seat])
            often = np.average(plan.chances, axis=0, weights=ranges[seat])
            (at,) = rng.choices(range(len(often)), (often**_FLATTENING * (often > 0.01)).tolist())
            ranges[seat] = ranges[seat] * plan.chances[:, at]
            hand = hand.apply(plan.actions[at]).hand
        raises = min(sum(acted.aggressive for acted in hand.history), len(_RAISES) - 1)
        if not hand.finished and len(hand.round.waiting) == players and raises == wanted:
            held = [ranges[seat] / ranges[seat].max() for seat in hand.round.waiting]
            return hand, [weights * (weights > _FAINTEST) for weights in held]
