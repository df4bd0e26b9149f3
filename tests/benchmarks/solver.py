"""How far the solver ends from equilibrium, by exact best response, and how long it takes."""

import time

import numpy as np

from bots.solver import solve
from bots.solver.contests import Hands
from bots.solver.regrets import Round
from game.odds.runouts import remaining
from tests.bots.solver_spots import random_spot

RIVERS, TURNS = 400, 15
RIVERS_BESIDE_TWO_HANDS = 44


def river_exploitability(spot, game):
    return game.exploitability()


def turn_exploitability(spot, game):
    """A best response that sees its own two cards on every river, where the solver has groups."""
    turn, hands, gains = game.first, game.first.contest, 0
    for seat, other in ((0, 1), (1, 0)):
        opponent = turn.players[other].reach(hands.weights[other], tremble=0)
        values = turn.fold_values(seat, opponent)
        arriving = opponent[turn.calls.rows[other]][:, game.holding_of]
        later = np.zeros_like(arriving)
        for card, group_of in zip(remaining(spot.board), game.rivers.holding_of, strict=True):
            exact = Hands([*spot.board, card], spot.ranges)
            river = Round(game.trees, exact)
            river.players[other].strategy = game.last.players[other].strategy[
                :, group_of[exact.hands]
            ]
            reach = river.players[other].reach(arriving[:, exact.hands], tremble=0)
            best = river.final_values(seat, reach)
            river.players[seat].back_up_best(best)
            later[:, exact.hands] += best[: len(later)] / RIVERS_BESIDE_TWO_HANDS
        values[turn.calls.rows[seat]] += later[:, hands.hands]
        turn.players[seat].back_up_best(values)
        gains += values[0] @ hands.weights[seat]
    return gains / 2 / (hands.met(0, hands.weights[1][None])[0] @ hands.weights[0]) / spot.pot


def measure(name, spots, exploitability):
    seconds, distances = [], []
    for spot in spots:
        start = time.process_time()
        solution = solve(spot)
        seconds.append(time.process_time() - start)
        distances.append(exploitability(spot, solution.game))
    print(
        f"{name:12} {np.mean(distances):.2%} of the pot on average, {max(distances):.2%} at worst; "
        f"{np.mean(seconds) * 1000:.0f} ms on average, {max(seconds) * 1000:.0f} at worst"
    )


if __name__ == "__main__":
    rivers = [random_spot(1000 + seed) for seed in range(RIVERS)]
    turns = [random_spot(1000 + seed, cards=4) for seed in range(TURNS)]
    measure("river", rivers, river_exploitability)
    measure("turn", turns, turn_exploitability)
