"""How a solution reads an action when ranges pass on to the next street.

Where choices are worth about the same, one solution's mix is only one of many that are as good,
and people keep to none of them. So a hand is read mostly by the mix, and partly by its values.
"""

import numpy as np

from game.odds.combos import Floats
from game.strategy.cfr.tree import Line
from game.strategy.postflop import Solution, Spot

FLOOR = 0.005
"""Every hand keeps this chance of any action, so that none is ruled out."""
_BY_VALUE = 0.4
_CARELESSNESS = 0.02
"""By value, a choice is e times less likely for each such share of the pot that it gives up."""
_RAREST = 0.01
_ANY_SIZE = 0.6
"""The share of bets whose size says nothing more about the hand than that it bet."""
_ANY_HAND = 0.15


def likelihood(spot: Spot, solution: Solution, line: Line) -> Floats:
    """Each hand's chance to have taken the last action of a line."""
    before, node = line[:-1], solution.nodes[line[:-1]]
    held, taken = solution.arriving(spot, before), node.choices.index(line[-1])
    price, usual = node.round.price, np.average(node.chances, 0, held)
    chances = softened(node.chances, node.values / node.round.pot, usual + _RAREST)
    chosen: Floats = chances[:, taken]
    if line[-1] > price:
        betting = chances @ (np.array(node.choices) > price)
        of_this_size = (held @ chosen) / (held @ betting + 1e-30)
        chosen = (1 - _ANY_SIZE) * chosen + _ANY_SIZE * betting * of_this_size
    return FLOOR + (1 - FLOOR) * chosen


def softened(chances: Floats, values: Floats, habit: Floats | float = 1.0) -> Floats:
    """By hand and choice. Values are in pots, and `habit` is a choice's appeal beyond them."""
    appeal = np.exp((values - values.max(axis=1, keepdims=True)) / _CARELESSNESS) * habit
    by_value = appeal / appeal.sum(axis=1, keepdims=True)
    return np.asarray((1 - _BY_VALUE) * chances + _BY_VALUE * by_value)


def doubted(chances: Floats, held: Floats) -> Floats:
    """As read by a player who must not be fooled: now and then the action says nothing at all."""
    return (1 - _ANY_HAND) * chances + _ANY_HAND * float(np.average(chances, weights=held))
