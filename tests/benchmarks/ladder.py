"""Each level against the one below it. Arguments: hands a match, seed, and any of the tables."""

import sys
from functools import partial

from bots.cast import Roster
from game.rules.stakes import Limit
from tests.benchmarks.duel import duel

TABLES = {
    "heads-up": (2, Limit.NO),
    "six-seats": (6, Limit.NO),
    "limit-heads-up": (2, Limit.FIXED),
    "limit-six-seats": (6, Limit.FIXED),
}


def level(number):
    cast = Roster()
    return [partial(cast.seat, c) for c in cast.characters() if c.level == number]


def main(hands=9000, seed=900, *tables):
    for table in tables or TABLES:
        for upper in range(2, 6):
            result = duel(level(upper), level(upper - 1), int(hands), int(seed), *TABLES[table])
            print(f"{table}, level {upper} against {upper - 1}: {result}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
