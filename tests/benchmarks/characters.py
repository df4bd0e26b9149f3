"""Each character's tracker figures, at six seats of mixed levels. Arguments: hands, seed."""

import sys
from collections import defaultdict
from functools import partial

from bots.cast import Roster
from game.play.arena import Match, run_match
from game.play.tracker import Tally

FIGURES = ("vpip", "pfr", "three_bet", "aggression", "wtsd")


def main(hands=2400, seed=900):
    cast, tallies = Roster(), defaultdict(Tally)
    everyone = cast.characters()
    for table in (everyone[::2], everyone[1::2]):
        match = Match([partial(cast.seat, character) for character in table], hands, seed)
        for character, standing in zip(table, run_match(match), strict=True):
            tallies[character] += standing.tally
    print(f"{'':8}", *(f"{figure:>11}" for figure in FIGURES))
    for character in everyone:
        rates = [getattr(tallies[character], figure) for figure in FIGURES]
        cells = (f"{100 * r.value:.0f} ± {50 * (r.interval[1] - r.interval[0]):.0f}" for r in rates)
        print(f"{character.level} {character.name:6}", *(f"{cell:>11}" for cell in cells))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
