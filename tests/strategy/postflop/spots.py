"""Spots for the solver's tests, and a best response that knows nothing of the solver."""

from functools import reduce

import numpy as np

from game.odds.combos import COMBOS
from game.odds.evaluator import rank_all
from game.odds.ranges import parse_range
from game.rules.cards import parse_cards
from game.rules.pots import build_pots
from game.strategy.postflop import Spot, solving
from game.strategy.postflop.cards import cards_of
from game.strategy.postflop.spot import unbet


def spot(board, *ranges, pot=100, stack=100, stakes=None, **terms):
    cards, stacks = parse_cards(board), (stack,) * len(ranges) if np.isscalar(stack) else stack
    return Spot(cards, tuple(map(parse_range, ranges)), unbet(cards, pot, stacks, stakes), **terms)


def forget_solutions():
    solving._solved.cache_clear()
    cards_of.cache_clear()


def mix(solution, line, hands):
    node = solution.nodes[line]
    shares = np.average(node.chances, axis=0, weights=parse_range(hands))
    return dict(zip(node.choices, shares, strict=True))


def best_response_gains(river, solution):
    """In pots, for each player, over every deal in which no two hands share a card."""
    seats = range(river.players)
    held = [np.flatnonzero(weights) for weights in river.weights]

    def along(seat, by_hand):
        return by_hand[held[seat]].reshape([-1 if other == seat else 1 for other in seats])

    cards = [along(seat, (1 << COMBOS).sum(axis=1)) for seat in seats]
    deals = reduce(np.bitwise_or, cards) == sum(cards)
    deals = deals * reduce(np.multiply, [along(seat, river.weights[seat]) for seat in seats])
    strengths = [along(seat, rank_all(river.board)) for seat in seats]

    def worth(seat, line, reach, *, best):
        if line not in solution.nodes:
            end = river.after(line)
            paid = [
                before - now for before, now in zip(river.start.stacks, end.stacks, strict=True)
            ]
            won = -paid[seat]
            for amount, rivals in build_pots(paid, river.pot, end.live):
                if seat in rivals:
                    top = reduce(np.maximum, [strengths[rival] for rival in rivals])
                    winners = sum(strengths[rival] == top for rival in rivals)
                    won = won + amount * (strengths[seat] == top) / winners
            return (reach * won).sum(axis=tuple(other for other in seats if other != seat))
        node = solution.nodes[line]
        choices = list(zip(node.choices, node.chances.T, strict=True))
        if node.player != seat:
            after = [
                ((*line, total), reach * along(node.player, often)) for total, often in choices
            ]
            return sum(worth(seat, *each, best=best) for each in after)
        options = np.array([worth(seat, (*line, total), reach, best=best) for total, _ in choices])
        return options.max(axis=0) if best else (options * node.chances[held[seat]].T).sum(axis=0)

    gains = [worth(s, (), deals, best=True) - worth(s, (), deals, best=False) for s in seats]
    return [float(gain.sum() / deals.sum() / river.pot) for gain in gains]
