"""One level against another. Arguments: two levels, hands, seed, and then seats and limit."""

import sys
from functools import partial

from bots.cast import Roster
from game.rules.stakes import Limit
from tests.benchmarks.duel import duel


def level(number):
    cast = Roster()
    return [partial(cast.seat, c) for c in cast.characters() if c.level == number]


def main(upper, lower, hands, seed, seats=2, limit="no"):
    sides = level(int(upper)), level(int(lower))
    result = duel(*sides, int(hands), int(seed), int(seats), Limit(limit))
    print(f"{upper} against {lower}, {seats} seats, {limit} limit, {hands} hands: {result}")


if __name__ == "__main__":
    main(*sys.argv[1:])
