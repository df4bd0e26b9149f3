"""Characters heads-up against each simple strategy. Arguments: hands a match, seed, names."""

import sys
from functools import partial

from bots.cast import Roster
from tests.benchmarks.duel import duel
from tests.bots.simple_players import STRATEGIES

CLOSE = ("all in with the best tenth", "strong hands only")
"""Little can be won from these, so they get five times the hands."""


def main(hands=400, seed=910, *names):
    cast = Roster()
    names = names or [character.name for character in cast.characters() if character.level >= 3]
    print(f"{'bb/100 won by':32}", *(f"{name:>12}" for name in names))
    for strategy, make in STRATEGIES.items():
        bots = (partial(cast.seat, cast.find(name)) for name in names)
        length = int(hands) * (5 if strategy in CLOSE else 1)
        results = (duel([bot], [make], length, int(seed)) for bot in bots)
        print(f"{strategy:32}", *(f"{result!s:>12}" for result in results), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
