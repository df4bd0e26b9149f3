"""Random heads-up spots with ranges like those that betting leaves behind."""

import numpy as np

from bots.preflop import raising_range
from bots.solver import Spot
from game.odds.showdown import showdown
from game.rules.stakes import Limit


def random_spot(seed, cards=5):
    rng = np.random.default_rng(seed)
    board = rng.permutation(52)[:cards].tolist()
    equity = showdown(board[:-1], 8).equity(raising_range(0.5))
    shapes = (np.ones_like(equity), equity**2, (equity - 0.45) ** 2, (equity * (1 - equity)) ** 2)
    ranges = tuple(
        raising_range(rng.choice([0.08, 0.2, 0.45, 0.85])) * shapes[rng.integers(4)] for _ in "ab"
    )
    pot, stack = 100, int(rng.choice([50, 120, 300, 700, 1800]))
    limit = (Limit.NO, Limit.NO, Limit.NO, Limit.POT, Limit.FIXED)[seed % 5]
    bet = 20 if limit is Limit.FIXED else int(rng.integers(20, 101 if limit is Limit.POT else 250))
    return Spot(board, ranges, pot, stack, 20, limit, line=((), (bet,), (0, bet))[seed % 3])
