"""Nash heads-up against a level. Arguments: the level, hands, seed.

Such hands cost so much to play that it pays to value them by `gains`, with solves as the guess.
"""

import sys
from functools import lru_cache
from random import Random

from game.odds.combos import compatible
from game.rules.actions import RIVER, Kind
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.resolving import resolved_play
from tests.benchmarks.duel import BIG_BLIND, rotations, summary
from tests.benchmarks.gains import Seated, equity, play, worth
from tests.benchmarks.ladder import level


@lru_cache(maxsize=1)
def solved(view):
    return resolved_play(view)


def by_solver(hand, action, players, ranges):
    """The solver's value for the nearest action, corrected for the equity of the true range."""
    last_bet = hand.street is RIVER and action.kind is Kind.RAISE and hand.actor == 0
    if not hand.board or last_bet or hand.apply(action).hand.finished:
        return worth(hand, action, players, ranges)
    seat, now, (plan, believed) = hand.actor, hand.round, solved(view_of(hand, 0))
    alike = [each for each in plan.actions if each.kind is not Kind.FOLD]
    nearest = min(alike, key=lambda each: abs(each.amount - action.amount))
    values = plan.values[:, plan.actions.index(nearest)]
    misread = equity(hand.board, ranges[1 - seat]) - equity(hand.board, believed[1 - seat])
    pot, paid = now.apply(action)[0].pot, hand.setup.stacks[seat] - now.stacks[seat]
    total = float(ranges[seat] @ ((values + pot * misread - paid) * compatible(ranges[1 - seat])))
    return -total if seat else total


def results(player, lower, hands, seed):
    """Big blinds a hand for each deal, with the button in both seats."""
    rivals = [make() for make in level(lower)]
    for deal in range(hands // 2):
        deck, rival = shuffled(Random(f"solver {seed} {deal}")), rivals[deal % len(rivals)]
        players, gained = (Seated(player.plan), Seated(rival.plan)), 0
        for setup in rotations(2):
            dice = Random(f"dice {seed} {deal}")
            hand = Hand.start(setup, deck).hand
            final, valued = play(hand, players, dice, guess=by_solver)
            rival.observe(view_of(final, 1))
            gained += valued
        yield gained / 2 / BIG_BLIND


def main(*numbers):
    (make,) = level(6)
    print(f"{summary(list(results(make(), *map(int, numbers))))} bb/100")


if __name__ == "__main__":
    main(*sys.argv[1:])
