"""Level 6 heads-up against each character of another level. Arguments: the level, hands, seed.

His hands cost so much to play that it pays to value them by `gains`, which `ladder` cannot afford.
"""

import sys
from random import Random

from bots.player import Player
from bots.traits import SOUND
from game.rules.actions import Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from tests.benchmarks.duel import BIG_BLIND, rotations, summary
from tests.benchmarks.gains import play
from tests.benchmarks.ladder import level


class Seated:
    """`stand_in` is asked about the bets that are not made, so that they need no solve."""

    def __init__(self, bot, stand_in):
        self.bot, self._stand_in = bot, stand_in

    def plan(self, hand, _):
        return self.bot.plan(view_of(hand, hand.actor))

    def fold(self, hand, _):
        return self._stand_in.plan(view_of(hand, hand.actor)).chance_of(Kind.FOLD).clip(0, 1)


def results(lower, hands, seed):
    """Big blinds a hand for each deal, with the button in both seats."""
    (solver,) = (Seated(make(), Player(SOUND)) for make in level(6))
    rivals = [Seated(bot := make(), bot) for make in level(lower)]
    for deal in range(hands // 2):
        deck, rival = shuffled(Random(f"solver {seed} {deal}")), rivals[deal % len(rivals)]
        gained = 0
        for setup in rotations(2):
            dice = Random(f"dice {seed} {deal}")
            final, worth = play(Hand.start(setup, deck).hand, (solver, rival), dice)
            rival.bot.observe(view_of(final, 1))
            gained += worth
        yield gained / 2 / BIG_BLIND


if __name__ == "__main__":
    print(summary(list(results(*map(int, sys.argv[1:])))))
