"""How often a leak that is named in one half of a player's hands is named in the other half too."""

import argparse
import pickle
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bots.cast import Roster
from game.coach.grades.batch import review_all
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.ledger import DECISION, Ledger, pack
from game.coach.progress.leaks import find_leaks
from game.records.filters import Filter
from game.records.formats.importing import import_files
from game.records.store import Store

SPLITS = 200
LATER = 100
"""Hands after which a leak should still be there."""


def evened(record, seat):
    """At 100 big blinds, unless an all-in makes stacks matter. It ends at the seat's last move."""
    steps = list(record.steps())
    turns = (at + 1 for at, step in enumerate(steps[:-1]) if step.hand.actor == seat)
    last = max(turns, default=0)
    setup, hand, stack = record.setup, steps[last].hand, 100 * record.setup.stakes.big_blind
    paid = (sum(acted.added for acted in hand.history if acted.seat == s) for s in setup.order)
    if max(paid) + setup.stakes.big_blind >= stack or any(acted.all_in for acted in hand.history):
        return record
    even = replace(setup, stacks=tuple(stack * bool(chips) for chips in setup.stacks))
    return replace(record, setup=even, actions=record.actions[:last])


def graded(args):
    """The decisions of each hand of the files' owner, oldest first."""
    keep, most = args.keep, args.hands
    packs = pickle.loads(keep.read_bytes()) if keep and keep.exists() else []
    if most is None or len(packs) < most:
        with TemporaryDirectory() as folder, Store(Path(folder)) as store:
            import_files(store.history, args.files)
            book, real = Gradebook(store, Roster()), Filter(real=True)
            wanted = book.ungraded(real)[::-1][args.skip :][len(packs) : most]
            hands = [book.to_grade(identity, real) for identity in wanted]
        if args.even:
            hands = [(evened(record, seat), seat) for record, seat in hands]
        for done, verdicts in enumerate(review_all(hands, Roster()), 1):
            packs.append(pack(verdicts))
            if keep and (done % 100 == 0 or done == len(hands)):
                keep.write_bytes(pickle.dumps(packs))
    return packs[:most]


def named(packs, places):
    hands = [packs[place] for place in places]
    counts = [len(hand) // DECISION.itemsize for hand in hands]
    ledger = replace(
        Ledger.of_verdicts([[]] * len(hands)),
        decisions=np.frombuffer(b"".join(hands), DECISION),
        hand_of=np.arange(len(hands)).repeat(counts),
    )
    return {(leak.occasion, leak.move) for leak in find_leaks(ledger)}


def report(title, packs, pairs, both_ways=True):
    found = [(named(packs, one), named(packs, other)) for one, other in pairs]
    found += [(other, one) for one, other in found] * both_ways
    first, again = sum(len(one) for one, _ in found), sum(len(one & other) for one, other in found)
    print(f"{title}: {again:,} of {first:,} are named again ({again / max(first, 1):.0%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="files, folders or zips of one player")
    parser.add_argument("--skip", type=int, default=0, help="leave out the first so many hands")
    parser.add_argument("--hands", type=int, help="grade only so many")
    parser.add_argument("--even", action="store_true", help="use equal stacks, to share solves")
    parser.add_argument("--keep", type=Path, help="a file for the grades, to go on from")
    parser.add_argument("--draw", type=int, help="also draw halves of this size, with replacement")
    args = parser.parse_args()
    packs, rng = graded(args), np.random.default_rng(1)
    every = np.arange(len(packs))
    report("The earlier and the later half", packs, [np.array_split(every, 2)])
    report("Odd and even hands", packs, [(every[::2], every[1::2])])
    report(
        "Random halves", packs, (np.array_split(rng.permutation(every), 2) for _ in range(SPLITS))
    )
    if args.draw:
        draws = (rng.choice(every, (2, args.draw)) for _ in range(SPLITS))
        report(f"Draws of {args.draw:,}", packs, draws)
    for size in (size for size in (500, 1000) if 2 * size <= len(packs)):
        orders = [rng.permutation(every) for _ in range(SPLITS)]
        report(f"Sets of {size:,}", packs, ((o[:size], o[-size:]) for o in orders))
        grown = ((order[:size], order[: size + LATER]) for order in orders)
        report(f"Sets of {size:,}, {LATER} hands later", packs, grown, both_ways=False)


if __name__ == "__main__":
    main()
