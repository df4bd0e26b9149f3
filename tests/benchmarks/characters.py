"""Each character's tracker figures, all in the same company of five. Arguments: hands, seed."""

import sys
from functools import partial

from bots.cast import Roster
from game.play.arena import Match, run_match

FIGURES = ("vpip", "pfr", "three_bet", "aggression", "wtsd")
COMPANY = ("Gus", "Poppy", "Priya", "Tank", "Ines")


def main(hands=1800, seed=910):
    cast = Roster()
    print(f"{'':8}", *(f"{figure:>11}" for figure in FIGURES))
    for character in cast.characters():
        table = [character, *map(cast.find, COMPANY)]
        standing, *_ = run_match(Match([partial(cast.seat, c) for c in table], hands, seed))
        rates = [getattr(standing.tally, figure) for figure in FIGURES]
        cells = (f"{100 * r.value:.0f} ± {50 * (r.interval[1] - r.interval[0]):.0f}" for r in rates)
        print(f"{character.level} {character.name:6}", *(f"{c:>11}" for c in cells), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
