"""Valuing both ranges keeps the mean, summed over every deal, card and choice."""

from itertools import product

import numpy as np
import pytest

from game.odds.combos import HANDS, combo_index
from game.rules.cards import ALL_CARDS, parse_cards
from tests.benchmarks import gains
from tests.bots.test_luck import endings, plan_at
from tests.rules.positions import deal, play

TURN, RANGES = "Ks9s5d3h", ("AhKh 7s6s", "AhQh 9c9d")


class Arbitrary:
    def plan(self, hand, _):
        return plan_at(hand)

    def fold(self, *_):
        return np.linspace(0, 1, HANDS)


class Scripted:
    def __init__(self, choices):
        self.left = (choice for *_, choice in choices)

    def choices(self, *_):
        return [next(self.left)]


def hopeful(hand, action, players, ranges):
    """Wrong in a way that depends on the action and the river, even when the hand is over."""
    error = 1 + action.amount % 7 - hand.board[-1] % 5
    return gains.worth(hand, action, players, ranges) + error * gains.meetings(ranges)


def results(guess):
    dealt = np.zeros((2, HANDS))
    for seat, holes in enumerate(RANGES):
        dealt[seat, [combo_index(*parse_cards(hole)) for hole in holes.split()]] = 1
    for *holes, river in product(*(holes.split() for holes in RANGES), ALL_CARDS):
        cards = parse_cards(f"{''.join(holes)}{TURN}{river}")
        if len(set(cards)) == len(cards):
            hand = deal((100, 100), holes=" ".join(holes), board=f"{TURN}{river}")
            hand = play(hand, "20 c c c c")
            for chance, choices, final in endings(hand):
                _, valued = gains.play(hand, [Arbitrary()] * 2, Scripted(choices), dealt, guess)
                yield chance, final.net(0), valued


def test_valuing_both_ranges_keeps_the_mean_and_narrows_the_spread_even_with_poor_guesses():
    chances, plain, valued = map(np.array, zip(*results(hopeful), strict=True))
    chances /= chances.sum()
    assert abs(chances @ plain) > 5
    assert chances @ valued == pytest.approx(chances @ plain, abs=0.01)
    assert chances @ valued**2 < chances @ plain**2 / 2
