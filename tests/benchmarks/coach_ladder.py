"""Plays the arena's Coach against characters: heads-up against each, or at a table of them all."""

import argparse
from random import Random

import numpy as np

from bots.cast import Roster
from game.coach.advice.follower import Follower
from game.coach.advice.read import SOUND_LEVEL
from game.rules.deck import shuffled
from game.rules.stakes import Limit
from tests.benchmarks.duel import BIG_BLIND, play, rotations, summary

CAST = Roster()
RUN = 500
"""The hands after which the bots forget what they have learned, as in the arena's shortest run."""


def results(rivals, told, hands, seed, limit):
    """Big blinds a hand for each deal, which the follower plays from every position."""
    setups, samples = rotations(1 + len(rivals), limit), np.random.default_rng(0)
    known = dict(zip(setups[0].names[1:], told, strict=False))
    for deal in range(hands // len(setups)):
        if deal % (RUN // len(setups)) == 0:
            bots = [Follower(CAST, known), *map(CAST.seat, rivals)]
        deck, dice = shuffled(Random(f"coach deck {seed} {deal}")), f"coach dice {seed} {deal}"
        yield np.mean([play(s, deck, bots, dice, samples)[1][0] for s in setups]) / BIG_BLIND


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="+", type=CAST.find)
    parser.add_argument("--hands", type=int, default=500, help="in each match")
    parser.add_argument("--seed", default="1100")
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--table", action="store_true", help="seat them all at once")
    parser.add_argument("--untold", action="store_true", help="follow sound play")
    parser.add_argument("--wrong", type=int, metavar="N", help="tell it N wrong names for each")
    args = parser.parse_args()
    tables = [args.rivals] if args.table else [[rival] for rival in args.rivals]
    readable, rng = [c for c in CAST.characters() if c.level < SOUND_LEVEL], Random(args.seed)
    every = []
    for rivals in tables:
        tellings = [[] if args.untold else rivals]
        if args.wrong:
            tellings = [
                [c] for c in rng.sample([c for c in readable if c not in rivals], args.wrong)
            ]
        for told in tellings:
            names = " ".join(c.name for c in rivals)
            name = f"{names}, taken for {told[0].name}" if args.wrong else names
            won = list(results(rivals, told, args.hands, f"{args.seed} {name}", args.limit))
            print(f"{name}: {summary(won)} bb/100", flush=True)
            every += won
    print(f"In all: {summary(every)} bb/100")


if __name__ == "__main__":
    main()
