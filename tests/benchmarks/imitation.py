"""How closely imitations play like those they imitate. Arguments:

`predicts ZIP HANDS [SOLVED]`: the surprise of each character at the actions in the held-out half
of a zip, and then that of the solver in fewer hands. `rates ZIP HANDS SEED`: six imitations
of the first half, beside the other. `cast HANDS SEED NAME...`: characters, beside their imitations.
"""

import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from bots.cast import Roster
from bots.imitation.facts import facts_of
from bots.plans import column
from build.fitting.pool import half_of
from game.odds.combos import HANDS, unblocked
from game.play.tracker import Tally, tally
from game.records.imitating import SHOWN, imitate
from game.records.record import HandRecord
from game.rules.actions import FLOP, FOLD, RAISE
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.sound import sound_play
from tests.benchmarks.duel import rotations

CAST = Roster()
FLOOR = 0.02
"""The share of actions that any model puts down to chance, so that none is ruled out."""
LONGER = 4
"""How many times the hands that they were fitted to imitations play, to thin out their own luck."""
ON_THE_FLOP = {"continuing": ("cbet", RAISE), "continuation bet": ("fold_to_cbet", FOLD)}


def surprises(records, plan):
    """For each hand, the bits of surprise at each opponent's fold, call or raise, by street."""
    for record in records:
        held, bits = defaultdict(lambda: np.ones(HANDS)), ([], [])
        for action, step in zip(record.actions, record.steps(), strict=False):
            if (seat := step.hand.actor) != record.hero:
                view = view_of(step.hand, seat)
                planned, weights = plan(view), held[seat] * unblocked(view.board)
                chance = np.average(planned.chance_of(action.kind), weights=weights)
                bits[bool(view.board)].append(-np.log2((1 - FLOOR) * chance + FLOOR / 3))
                held[seat] = weights * (column(planned, action) + FLOOR * chance + 1e-9)
        yield bits


def of_the_first_half(pool):
    return imitate(CAST, ((r.record, r.hand) for r in half_of(Path(pool), 0))).character("Pool")


def predicts(pool, hands, solved=0):
    every, copy = [read.record for read in half_of(Path(pool), 1)], of_the_first_half(pool)

    def compare(records, rivals):
        own = None
        for name, plan in {copy.name: CAST.reader([copy] * 10).plan, **rivals}.items():
            bits = [(early + late, early, late) for early, late in surprises(records, plan)]
            sums, counts = (np.array([list(map(f, hand)) for hand in bits]) for f in (sum, len))
            own, actions = sums if own is None else own, counts.sum(axis=0)
            margins = 1.96 * np.std(sums - own, axis=0) * len(records) ** 0.5 / actions
            parts = ("actions", "before the flop", "after it")
            figures = zip(actions, parts, sums.sum(axis=0) / actions, margins, strict=True)
            print(f"{name:6}", *("{} {} {:.3f} (gap ± {:.3f});".format(*f) for f in figures))

    def spread(count):
        return every[:: max(len(every) // count, 1)][:count]

    if int(hands):
        cast = {each.name: CAST.reader([each] * 10).plan for each in CAST.characters()}
        compare(spread(int(hands)), cast)
    if solved:
        compare(spread(int(solved)), {"Solver": lambda view: sound_play(view).plan})


def played(characters, hands, seed):
    """Not by the arena, whose repeated deals would count alike players' hands six times."""
    bots, setups, rng = list(map(CAST.seat, characters)), rotations(len(characters)), Random(seed)
    start, finished = time.process_time(), []
    for number in range(hands):
        hand = Hand.start(setups[number % len(setups)], shuffled(Random(f"{seed} {number}"))).hand
        while (seat := hand.actor) is not None:
            hand = hand.apply(bots[seat].decide(view_of(hand, seat), rng).action).hand
        for seat, bot in enumerate(bots):
            bot.observe(view_of(hand, seat))
        finished.append((HandRecord(hand.setup, hand.deal.deck, hand.actions), hand))
    print(f"{hands / (time.process_time() - start):.0f} hands a second")
    return finished


def added(hands, counts):
    tallies = (t for record, hand in hands for s, t in tally(hand).items() if counts(record, s))
    return sum(tallies, Tally())


def side_by_side(name, real, imitated):
    def both(rate):
        seen, given = real.rate(rate), imitated.rate(rate)
        margin = np.hypot(*(np.diff(each.interval)[0] / 2 for each in (seen, given)))
        return f"{rate} {100 * seen.value:.1f}/{100 * given.value:.1f} ±{100 * margin:.0f}"

    print(f"{name:8}", *map(both, SHOWN), sep="  ")


def planned(characters, hands):
    """By seat and rate, the share of its whole range that takes the action, at each chance.

    This has none of the luck of the cards that were held, so it shows a bias that counts hide.
    """
    reader, shares = CAST.reader(characters), defaultdict(list)
    for record, hand in hands:
        for step, acted in zip(record.steps(), hand.history, strict=False):
            if acted.street is FLOP:
                view = view_of(step.hand, acted.seat)
                for fact in ON_THE_FLOP.keys() & facts_of(view):
                    rate, kind = ON_THE_FLOP[fact]
                    held = reader.ranges(view)[acted.seat] * unblocked(view.board)
                    share = np.average(reader.plan(view).chance_of(kind), weights=held)
                    shares[acted.seat, rate].append(share)
    return shares


def rates(pool, hands, seed):
    real = added(((r.record, r.hand) for r in half_of(Path(pool), 1)), lambda r, s: s != r.hero)
    ours = played([of_the_first_half(pool)] * 6, int(hands), int(seed))
    side_by_side("Pool", real, added(ours, lambda *_: True))


def cast(hands, seed, *names):
    real = played([CAST.find(name) for name in names], int(hands), int(seed))
    copies = [imitate(CAST, real, f"Seat {seat}").character(n) for seat, n in enumerate(names)]
    ours = played(copies, LONGER * int(hands), int(seed) + 1)
    shares = planned(copies, ours[: int(hands)])
    for seat, name in enumerate(names):
        counts = partial(lambda wanted, _, seat: seat == wanted, seat)
        side_by_side(name, added(real, counts), added(ours, counts))
        means = (f"{r} {100 * np.mean(shares[seat, r]):.1f}" for r, _ in ON_THE_FLOP.values())
        print("         planned:", *means)


if __name__ == "__main__":
    {"predicts": predicts, "rates": rates, "cast": cast}[sys.argv[1]](*sys.argv[2:])
