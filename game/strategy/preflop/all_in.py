"""What it is worth to call an all-in, with the real stacks, side pots and prizes."""

from collections.abc import Mapping
from itertools import permutations

import numpy as np

from game.odds.combos import CLASSES, Floats
from game.odds.preflop import class_equity_against
from game.rules.view import SeatView
from game.strategy.preflop import model
from game.strategy.preflop.payoffs import after_folding, payoff


def calling_value(view: SeatView, total: int, ranges: Mapping[int, Floats]) -> Floats:
    """By class, for a showdown at a bet of `total` against the seats in `ranges`."""
    hero, now = view.seat, view.round
    # Each opponent's odds of beating the player stand for its strength against the others too.
    odds = {seat: 1 / class_equity_against(held) - 1 for seat, held in ranges.items()}
    odds[hero] = np.ones(CLASSES, dtype=np.float32)
    everyone = sum(odds.values())
    totals = dict.fromkeys(odds, total)
    # Past the second place, the player comes last.
    value: Floats = np.full(CLASSES, -after_folding(view))
    for first, second in permutations(odds, 2):
        ranking = [first, second, *(seat for seat in odds if seat not in (first, second))]
        chance = odds[first] / everyone * odds[second] / (everyone - odds[first])
        value = value + chance * payoff(view, ranking, totals)[hero]
    behind = sum(seat not in odds for seat in now.live)
    stake = min(total - now.bets[hero], now.stacks[hero])
    return value - behind * model.intrusion(total / view.big_blind) * stake * model.premium_risk()
