"""What six-seat tables look like, and how each character plays and fares at them.

Arguments: hands, seed, and the levels to draw each table from, such as `3` or `1234`.
"""

import sys
from collections import Counter, defaultdict
from random import Random

import numpy as np

from bots.cast import Roster
from game.play.tracker import Rate, Tally, tally
from game.rules.actions import FLOP
from game.rules.deck import shuffled
from tests.benchmarks.duel import BIG_BLIND, play, rotations, summary

SEATS = 6
SITTING = 150
"""Hands, after which six others sit down."""
FIGURES = ("vpip", "pfr", "three_bet", "cbet", "fold_to_cbet", "aggression", "wtsd")


def played(hands, seed, levels):
    """Each hand with its characters, and their results less luck."""
    cast, rng, samples = Roster(), Random(seed), np.random.default_rng(seed)
    pool, setups = [c for c in cast.characters() if c.level in levels], rotations(SEATS)
    turns = Counter()
    for number in range(hands):
        if number % SITTING == 0:
            rng.shuffle(pool)
            table = (sorted(pool, key=turns.__getitem__) * SEATS)[:SEATS]
            rng.shuffle(table)
            turns.update(table)
            bots = [cast.seat(character) for character in table]
        dice = f"table dice {seed} {number}"
        yield table, *play(setups[number % SEATS], shuffled(rng), bots, dice, samples)


def features(hand):
    flop = {acted.seat for acted in hand.history if acted.street is FLOP}
    return {
        "shown down": hand.went_to_showdown,
        "with an all-in": any(acted.all_in for acted in hand.history),
        "with a flop": bool(hand.board),
        "with three or more on the flop": len(flop) > 2,
    }


def percent(rate):
    low, high = rate.interval
    return f"{100 * (rate.value or 0):.0f} ± {50 * (high - low):.0f}"


def report(hands):
    seen, tallies, results, count = Counter(), defaultdict(Tally), defaultdict(list), 0
    for table, hand, nets in hands:
        count += 1
        seen.update(features(hand))
        for seat, counts in tally(hand).items():
            tallies[table[seat]] += counts
            results[table[seat]].append(nets[seat] / BIG_BLIND)
    print(*(f"{percent(Rate(times, count))}% {name}" for name, times in seen.items()), sep="; ")
    print(f"{'':8}", *(f"{figure:>12}" for figure in (*FIGURES, "bb/100")))
    for character in filter(tallies.get, Roster().characters()):
        cells = [percent(tallies[character].rate(figure)) for figure in FIGURES]
        cells.append(str(summary(results[character])))
        print(f"{character.level} {character.name:6}", *(f"{cell:>12}" for cell in cells))


if __name__ == "__main__":
    report(played(int(sys.argv[1]), int(sys.argv[2]), [int(level) for level in sys.argv[3]]))
