"""Two sides at one table, measured with far less noise than the arena has.

Each deal is replayed with the seats rotated, as in the arena. In addition, a built-in bot's plan
says exactly how likely each of its hands was to play as it did, so a showdown is scored over all
of them instead of the one that was dealt. The estimate has the same mean as the chips won.
"""

from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from bots.player import Player
from bots.reading.tracking import think
from game.odds.combos import COMBOS, DECK, FULL_BOARD, HANDS, combo_index, unblocked
from game.odds.evaluator import evaluate
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Limit, Stakes
from game.rules.view import view_of

BIG_BLIND = 100
RUN = 1000
"""Hands, after which the bots forget what they have learned."""
SAMPLES = 160


class Result(NamedTuple):
    """The first side's big blinds per 100 hands a seat, and half the 95% interval."""

    rate: float
    margin: float

    def __str__(self):
        return f"{self.rate:+.0f} ± {self.margin:.0f}"


def summary(results):
    return Result(100 * np.mean(results), 196 * np.std(results, ddof=1) / sqrt(len(results)))


def duel(first, second, hands, seed, seats=2, limit=Limit.NO):
    """Each side is a list of functions that make a bot. The sides take alternate seats."""
    stakes = Stakes(BIG_BLIND // 2, BIG_BLIND, limit)
    stacks, names = (100 * BIG_BLIND,) * seats, tuple(f"Seat {seat}" for seat in range(seats))
    setups = [
        Setup(stakes, names, stacks, positions_from(button, stacks, stakes))
        for button in range(seats)
    ]
    results, luck, per_run = [], np.random.default_rng(seed), RUN // seats
    for deal in range(hands // seats):
        if deal % per_run == 0:
            run = deal // per_run
            sides = [(first, second)[seat % 2] for seat in range(seats)]
            bots = [side[(run + seat // 2) % len(side)]() for seat, side in enumerate(sides)]
        deck = shuffled(Random(f"duel deck {seed} {deal}"))
        dice = f"duel dice {seed} {deal}"
        nets = sum(score(*play(setup, deck, bots, dice), luck) for setup in setups)
        results.append(nets[::2].mean() / seats / BIG_BLIND)
    return summary(results)


def play(setup, deck, bots, dice):
    """The finished hand, each seat's exact range, and the board when the betting ended."""
    hand = Hand.start(setup, deck).hand
    ranges = [
        np.ones(HANDS) if isinstance(bot, Player) else np.arange(HANDS) == combo_index(*hole)
        for bot, hole in zip(bots, hand.holes, strict=True)
    ]
    while (seat := hand.actor) is not None:
        bot, view = bots[seat], view_of(hand, seat)
        action = bot.decide(view, Random(f"{dice} {len(hand.history)}")).action
        if isinstance(bot, Player):
            plan = think(view, bot.mind(view)).plan
            ranges[seat] *= plan.chances[:, plan.actions.index(action)]
        hand = hand.apply(action).hand
    for seat, bot in enumerate(bots):
        bot.observe(view_of(hand, seat))
    return hand, ranges, view.board


def score(hand, ranges, board, luck):
    """Each seat's result, averaged over the cards that the players left in might have held."""
    nets = np.array([hand.net(seat) for seat in range(len(ranges))], dtype=float)
    if not hand.went_to_showdown:
        return nets
    live = hand.round.live
    seen = [*board, *(c for s, hole in enumerate(hand.holes) if s not in live for c in hole)]
    drawn = np.hstack([draw(ranges[seat] * unblocked(seen), luck) for seat in live])
    # The real cards are one more draw, so there is always one in which no card comes twice.
    cards = np.vstack([drawn, [card for seat in live for card in hand.holes[seat]]])
    cards = cards[(np.diff(np.sort(cards), axis=1) > 0).all(axis=1)]
    boards = np.tile(np.array(board, dtype=int), (len(cards), 1))
    if missing := FULL_BOARD - len(board):
        order = luck.random((len(cards), DECK))
        order[:, seen] = 1
        np.put_along_axis(order, cards, 1, axis=1)
        boards = np.hstack([boards, order.argpartition(missing, axis=1)[:, :missing]])
    strengths = {
        seat: evaluate(np.hstack([cards[:, 2 * place : 2 * place + 2], boards]))
        for place, seat in enumerate(live)
    }
    nets -= [hand.won(seat) for seat in range(len(ranges))]
    for pot in hand.pots:
        ranked = np.array([strengths[seat] for seat in pot.seats])
        best = ranked == ranked.max(axis=0)
        nets[list(pot.seats)] += pot.amount * (best / best.sum(axis=0)).mean(axis=1)
    return nets


def draw(weights, luck):
    running = weights.cumsum()
    return COMBOS[np.searchsorted(running, luck.random(SAMPLES) * running[-1], side="right")]
