"""Flops of every kind, with the ranges that reach them."""

from random import Random

from bots.plans import column
from bots.preflop import SOUND, Style, preflop_plan
from game.odds.combos import Floats, combo_index
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of
from game.strategy.tracker import ALL_HANDS, Ranges

_BIG_BLIND = 100
_SEATS = (2, 2, 3, 6, 6, 6, 6, 9)
_DEPTHS = (12, 20, 30, 45, 70, 100, 100, 100, 100, 100, 100, 150, 250)
_LIMITS = {Limit.NO: 0.86, Limit.POT: 0.03, Limit.FIXED: 0.11}
_CROWDS = {3: 0.7, 4: 0.3}
"""By the players who see the flop. With more, the solver's menu is too coarse to learn from."""
_SOUND_PLAYERS = 0.7
_COMMON_POTS_KEPT = 0.5
"""Of those raised once or not at all, so that there are enough of the big ones."""


def any_flop(rng: Random) -> tuple[Hand, Ranges]:
    setup = any_table(rng)
    while True:
        hand, ranges = _to_the_flop(setup, rng)
        if not hand.finished and len(hand.round.live) == 2:
            reraised = sum(acted.aggressive for acted in hand.history) > 1
            if reraised or rng.random() < _COMMON_POTS_KEPT:
                return hand, {seat: ranges[seat] for seat in hand.round.live}


def crowded_flop(rng: Random) -> tuple[Hand, Ranges]:
    (players,) = rng.choices(list(_CROWDS), list(_CROWDS.values()))
    while True:
        if len((setup := any_table(rng)).order) > players:
            hand, ranges = _to_the_flop(setup, rng)
            if not hand.finished and len(hand.round.live) == players:
                return hand, {seat: ranges[seat] for seat in hand.round.live}


def any_table(rng: Random) -> Setup:
    (limit,) = rng.choices(list(_LIMITS), list(_LIMITS.values()))
    stakes = Stakes(_BIG_BLIND // 2, _BIG_BLIND, limit, ante=rng.choice((0, 0, 0, 0, 12)))
    stacks = (rng.choice(_DEPTHS) * _BIG_BLIND,) * rng.choice(_SEATS)
    names = tuple(map(str, range(len(stacks))))
    return Setup(stakes, names, stacks, positions_from(0, stacks, stakes))


def _to_the_flop(setup: Setup, rng: Random) -> tuple[Hand, Ranges]:
    hand = Hand.start(setup, shuffled(rng)).hand
    ranges: dict[int, Floats] = dict.fromkeys(setup.order, ALL_HANDS)
    styles = [any_style(rng) for _ in setup.stacks]
    while (seat := hand.actor) is not None and not hand.board:
        plan = preflop_plan(view_of(hand, seat), styles[seat])
        row = plan.chances[combo_index(*hand.holes[seat])]
        (action,) = rng.choices(plan.actions, row.tolist())
        ranges[seat] = ranges[seat] * column(plan, action)
        hand = hand.apply(action).hand
    return hand, ranges


def any_style(rng: Random) -> Style:
    if rng.random() < _SOUND_PLAYERS:
        return SOUND
    return Style(
        looseness=rng.choice((0.4, 1, 2, 4)),
        aggression=rng.choice((0.3, 1, 2)),
        limping=rng.choice((0, 0, 0.7)),
        naivety=rng.choice((0.3, 0.8)),
    )
