"""Sets the model of later betting rounds beside what real players went on to win."""

import argparse
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np

from bots.cast import Roster
from game.coach.advice.prospects import Prospects
from game.coach.advice.realisation import later_gain
from game.odds.allin import equities
from game.records.formats.reading import Loaded, read_hands
from game.rules.actions import Street
from game.rules.view import view_of

RUNOUTS = 1200


def round_ends(final):
    """Each round's end that more betting follows: the hands before and after the next deal."""
    hands = [step.hand for step in final.steps()]
    pairs = pairwise(hands)
    return [(a, b) for a, b in pairs if b.street is not a.street and not b.finished], hands[-2]


def claims(hand, board):
    """What each seat would hold if the pot went by equity."""
    live, held = hand.round.live, np.array(hand.stacks, dtype=float)
    held[list(live)] += hand.round.pot * equities([hand.holes[s] for s in live], board, RUNOUTS)
    return held


def samples(final, cast):
    """For each seat at each round's end: the model's inputs, and the pots that betting added."""
    ends, last = round_ends(final)
    if not ends:
        return
    # Leaving out what the cards to come add, which is nothing on average, takes most noise away.
    result = np.array(final.stacks, dtype=float)
    if final.went_to_showdown and last.street is not Street.RIVER:
        live = list(final.round.live)
        share = equities([final.holes[s] for s in live], last.board, RUNOUTS)
        result[live] += share * sum(p.amount for p in final.pots) - [final.won(s) for s in live]
    reader = cast.reader([None] * len(final.stacks))
    for before, after in reversed(ends):
        result += claims(after, before.board) - claims(after, after.board)
        gains = (result - claims(after, before.board)) / after.round.pot
        read = reader.ranges(view_of(after, after.actor))
        ended = after.round._replace(street=before.street)
        for seat in ended.live:
            prospects = Prospects(final.holes[seat], before.board)
            ranges = [prospects.range(read[other]) for other in ended.live if other != seat]
            yield prospects, ended, seat, ranges, gains[seat]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=1, help="the first file, counting from 0")
    parser.add_argument("--step", type=int, default=2, help="take every this many files")
    args = parser.parse_args()
    by_street = defaultdict(list)
    for path in sorted(args.folder.glob("*.phhs"))[args.first :: args.step]:
        for read in read_hands(path):
            if isinstance(read, Loaded):
                for *spot, gain in samples(read.hand, Roster()):
                    by_street[spot[1].street].append((later_gain(*spot).mean, gain))
    print("Pots gained after each round, by quarter of the model's estimate: model, then real.")
    for street, pairs in by_street.items():
        quarters = np.array_split(np.array(sorted(pairs)), 4)
        cells = (
            f"{q[:, 0].mean():+.2f} {q[:, 1].mean():+.2f} ±{2 * q[:, 1].std() / len(q) ** 0.5:.2f}"
            for q in quarters
        )
        print(f"{street:<8} {len(pairs):>5}  " + "  |  ".join(cells))


if __name__ == "__main__":
    main()
