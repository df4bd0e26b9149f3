"""Heads-up on the river, each value is a sum over the opponent's hands, one by one."""

from itertools import combinations

import pytest

from game.coach.advice.advice import advice_from
from game.odds.ranges import parse_range
from game.rules.actions import RIVER, Action, Kind
from game.rules.cards import ALL_CARDS
from game.rules.ranking import strength
from game.rules.stakes import Limit, Stakes
from game.strategy.cfr.tree import FOLD
from game.strategy.postflop import solve
from game.strategy.sound import Given, sound_play
from game.strategy.subgame import TENTHS
from tests.coach.spots import turn_of
from tests.rules.positions import deal, play

HOLES = list(combinations(ALL_CARDS, 2))
HELD = "22+,A2s+,KTo+,76s,65s", "22+,A2s+,KTo+,76s,65s,K9s"
GIVEN = Given(RIVER, dict(enumerate(map(parse_range, HELD))))


class BruteForce:
    """Plain Python, with the dealer settling the chips and the rules ranking the hands."""

    def __init__(self, hand):
        self.me, self.start = hand.actor, hand.stacks[hand.actor]
        sound, mine = sound_play(turn_of(hand), given=GIVEN), hand.holes[self.me]
        self.choices = advice_from(turn_of(hand), sound).choices
        self.row, self.nodes = HOLES.index(tuple(sorted(mine))), solve(sound.spot).nodes
        self.weights = {
            row: float(weight)
            for row, weight in enumerate(sound.ranges[1 - self.me])
            if weight and not set(HOLES[row]) & set(mine)
        }
        ours = strength(mine + hand.board)
        theirs = {row: strength(HOLES[row] + hand.board) for row in self.weights}
        self.shares = {row: (ours > s) + (ours == s) / 2 for row, s in theirs.items()}

    def value(self, hand, action):
        return self.total(hand.apply(action).hand, self.weights) / sum(self.weights.values())

    def total(self, hand, weights):
        mass = sum(weights.values())
        if hand.went_to_showdown:
            won = sum(weight * self.shares[row] for row, weight in weights.items())
            behind = hand.stacks[self.me] - hand.won(self.me)
            return mass * (behind - self.start) + won * (hand.won(0) + hand.won(1))
        if hand.finished:
            return mass * (hand.stacks[self.me] - self.start)
        node = self.nodes[tuple(TENTHS * a.amount for a in hand.history if a.street == "river")]
        result = 0
        for total, chances in zip(node.choices, node.chances.T.tolist(), strict=True):
            raises = total > node.round.price
            action = Action.raise_to(total // TENTHS) if raises else Action.call()
            after = hand.apply(Action.fold() if total == FOLD else action).hand
            if hand.actor == self.me:
                result += chances[self.row] * self.total(after, weights)
            else:
                result += self.total(after, {row: w * chances[row] for row, w in weights.items()})
        return result


@pytest.mark.parametrize(
    ("holes", "stacks", "stakes", "river"),
    [
        ("AhKd 7c7d", (1000, 1000), Stakes(5, 10), ""),
        ("7c7d 6h5h", (1000, 140), Stakes(5, 10), "c"),
        ("7c7d Ks9s", (300, 1000), Stakes(5, 10, Limit.POT), "40"),
        ("Kd2d 7c7d", (1000, 1000), Stakes(5, 10, Limit.FIXED), "c 20"),
        ("7c7d Qs9s", (1000, 700), Stakes(5, 10), "137"),
    ],
)
def test_values_equal_a_sum_over_the_range(holes, stacks, stakes, river):
    hand = deal((*stacks, 1000), stakes, holes, "Kh9h4c2sTd", button=1)
    hand = play(hand, f"20 c c c c c f c c {river}")
    brute = BruteForce(hand)
    choices = brute.choices
    assert any(choice.action.kind is Kind.RAISE for choice in choices)
    for choice in choices:
        assert choice.value == pytest.approx(brute.value(hand, choice.action), abs=0.01)
