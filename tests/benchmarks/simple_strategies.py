"""Characters heads-up against each simple strategy. Arguments: hands a match, seed, names."""

import sys
from functools import partial

from bots.cast import Roster
from tests.benchmarks.duel import duel
from tests.bots.simple_players import STRATEGIES


def main(hands=2000, seed=900, *names):
    cast = Roster()
    names = names or [character.name for character in cast.characters() if character.level >= 3]
    print(f"{'bb/100 won by':32}", *(f"{name:>12}" for name in names))
    for strategy, make in STRATEGIES.items():
        bots = (partial(cast.seat, cast.find(name)) for name in names)
        results = (duel([bot], [make], int(hands), int(seed)) for bot in bots)
        print(f"{strategy:32}", *(f"{result!s:>12}" for result in results), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
