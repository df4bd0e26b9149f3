"""Heads-up on the river, each value is a sum over the opponent's hands, one by one."""

from itertools import combinations

import pytest

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.choices import raise_of
from game.coach.lookahead import RERAISE
from game.rules.actions import Action, Kind
from game.rules.cards import ALL_CARDS
from game.rules.ranking import strength
from game.rules.stakes import Limit, Stakes
from tests.coach.spots import Mixers, turn_of
from tests.rules.positions import deal, play

HOLES = list(combinations(ALL_CARDS, 2))


class BruteForce:
    """Plain Python, with the dealer settling the chips and the rules ranking the hands."""

    def __init__(self, hand, reader):
        self.me, self.reader, self.start = hand.actor, reader, hand.stacks[hand.actor]
        mine = hand.holes[self.me]
        read = reader.ranges(turn_of(hand))[1 - self.me]
        self.weights = {
            row: float(read[row])
            for row, hole in enumerate(HOLES)
            if not set(hole) & set(mine + hand.board)
        }
        ours = strength(mine + hand.board)
        theirs = {row: strength(HOLES[row] + hand.board) for row in self.weights}
        self.shares = {row: (ours > s) + (ours == s) / 2 for row, s in theirs.items()}

    def value(self, hand, action):
        total = self.total(hand.apply(action).hand, self.weights, may_raise=True)
        return total / sum(self.weights.values())

    def total(self, hand, weights, may_raise):
        mass = sum(weights.values())
        won = sum(weight * self.shares[row] for row, weight in weights.items())
        if hand.went_to_showdown:
            behind = hand.stacks[self.me] - hand.won(self.me)
            return mass * (behind - self.start) + won * (hand.won(0) + hand.won(1))
        if hand.finished:
            return mass * (hand.stacks[self.me] - self.start)
        if hand.actor == self.me:
            options = [(Action.fold(), may_raise), (Action.call(), may_raise)]
            if may_raise and hand.legal_actions().can_raise and won > mass / 2:
                options.append((raise_of(hand.round, RERAISE), False))
            return max(self.total(hand.apply(a).hand, weights, again) for a, again in options)
        plan = self.reader.plan(turn_of(hand))
        return sum(
            self.total(
                hand.apply(action).hand,
                {row: weight * chances[row] for row, weight in weights.items()},
                may_raise,
            )
            for action, chances in zip(plan.actions, plan.chances.T.tolist(), strict=True)
        )


@pytest.mark.parametrize(
    ("opponent", "holes", "stacks", "stakes", "river"),
    [
        (None, "AhKd 7c7d", (1000, 1000), Stakes(5, 10), ""),
        (None, "7c7d 6h5h", (1000, 140), Stakes(5, 10), "c"),
        (None, "7c7d Ks9s", (300, 1000), Stakes(5, 10, Limit.POT), "40"),
        (None, "Kd2d 7c7d", (1000, 1000), Stakes(5, 10, Limit.FIXED), "c 20"),
        ("Marge", "AhKd 7c7d", (1000, 1000), Stakes(5, 10), ""),
        ("Tank", "7c7d Ks9s", (1000, 700), Stakes(5, 10), "40"),
        ("Vera", "7c7d Qs9s", (1000, 1000), Stakes(5, 10), "c"),
    ],
)
def test_values_equal_a_sum_over_the_range(opponent, holes, stacks, stakes, river):
    hand = play(deal(stacks, stakes, holes, "Kh9h4c2sTd"), f"20 c c c c c {river}")
    cast = Roster() if opponent else Mixers(A="22+,A2s+,KTo+,76s", B="22+,A2s+,KTo+,76s")
    characters = [cast.find(opponent) if opponent else None] * 2
    characters[hand.actor] = None
    brute = BruteForce(hand, cast.reader(characters))
    choices = advise(turn_of(hand), cast, characters).choices
    assert any(choice.action.kind is Kind.RAISE for choice in choices)
    for choice in choices:
        assert choice.value == pytest.approx(brute.value(hand, choice.action), abs=0.01)
        assert choice.error == 0 or opponent != "Marge"
