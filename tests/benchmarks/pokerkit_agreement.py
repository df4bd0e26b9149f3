"""Compares random hands with pokerkit's legal actions and payouts. Stops at a disagreement."""

import argparse
from collections import Counter
from random import Random

from game.rules.stakes import Limit
from tests.rules.against_pokerkit import HOUSE_RULES, compare, compare_under
from tests.rules.random_play import random_table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--house", choices=HOUSE_RULES, help="in no limit and pot limit")
    args = parser.parse_args()
    counts = Counter()
    for seed in range(args.hands):
        rng = Random(seed)
        try:
            if args.house:
                differences = compare_under(rng, args.house)
            else:
                differences = compare(rng, random_table(rng, args.limit))
            counts.update(differences or ["identical"])
        except AssertionError as error:
            error.add_note(f"in the hand with seed {seed}")
            raise
    for outcome, hands in counts.most_common():
        print(f"{hands:8,}  {outcome}")


if __name__ == "__main__":
    main()
