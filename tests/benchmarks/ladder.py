"""Each level against the one below it. Arguments: any of the tables, and levels such as 5."""

import sys
from functools import partial

from bots.cast import Roster
from game.rules.stakes import Limit
from tests.benchmarks.duel import duel

SEED = 911
# Seats, limit, and the hands for levels 2 to 5. The closer the match, the more it needs.
TABLES = {
    "heads-up": (2, Limit.NO, (1800, 1800, 8000, 5000)),
    "six-seats": (6, Limit.NO, (2400, 3000, 6000, 9000)),
    "limit-heads-up": (2, Limit.FIXED, (1000, 8000, 2000, 2000)),
    "limit-six-seats": (6, Limit.FIXED, (1200, 4800, 4200, 6000)),
}


def level(number):
    cast = Roster()
    return [partial(cast.seat, c) for c in cast.characters() if c.level == number]


def main(*words):
    for table in [word for word in words if word in TABLES] or TABLES:
        seats, limit, lengths = TABLES[table]
        for upper in [int(word) for word in words if word.isdigit()] or range(2, 6):
            hands = lengths[upper - 2]
            result = duel(level(upper), level(upper - 1), hands, SEED, seats, limit)
            print(f"{table}, {upper} against {upper - 1}, {hands:,} hands: {result}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
