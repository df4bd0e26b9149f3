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
    value: Floats = np.zeros(CLASSES)
    endings = []
    for first, second in permutations(odds, 2):
        ranking = [first, second, *(seat for seat in odds if seat not in (first, second))]
        endings.append(payoff(view, ranking, totals)[hero])
        value += odds[first] / everyone * odds[second] / (everyone - odds[first]) * endings[-1]

    # Each player still to act may have one of the best hands, and come in as well.
    share = float(model.intrusion(total / view.big_blind))
    intruder = 1 / class_equity_against(model.top_share(model.strength(), share)) - 1
    crowded = min(endings) + (max(endings) + total - min(endings)) / (everyone + intruder)
    undisturbed = (1 - share) ** (len(now.live) - len(odds))
    return np.asarray(undisturbed * value + (1 - undisturbed) * crowded - after_folding(view))
