"""How closely imitations play like those they imitate. Arguments:

`predicts ZIP HANDS [SOLVED]`: the surprise of each character at the actions in the held-out half of
the pool, and then that of the solver in fewer hands. `rates ZIP HANDS`: six of the online player
beside that half. `cast HANDS NAME...`: a table of characters, beside a table of their imitations.
"""

import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from bots.cast import Roster
from bots.plans import column
from build.fitting.pool import half_of
from game.odds.combos import HANDS, unblocked
from game.play.tracker import Tally, tally
from game.records.imitating import SHOWN, imitate
from game.records.record import HandRecord
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.view import view_of
from game.strategy.sound import sound_play
from tests.benchmarks.duel import rotations

CAST = Roster()
FLOOR = 0.02
"""The share of actions that any model puts down to chance, so that none is ruled out."""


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


def predicts(pool, hands, solved=0):
    every = [read.record for read in half_of(Path(pool), 1)]
    online = CAST.online_player()

    def compare(count, rivals):
        records, totals = every[:: len(every) // count][:count], None
        for name, plan in {online.name: CAST.reader([online] * 10).plan, **rivals}.items():
            bits = list(surprises(records, plan))
            early, late = ([bit for hand in bits for bit in hand[part]] for part in (0, 1))
            sums = np.array([sum(hand[0] + hand[1]) for hand in bits])
            totals, each = sums if totals is None else totals, count / len(early + late)
            margin = 1.96 * np.std(sums - totals) / count**0.5
            print(
                f"{name:6} {sums.mean() * each:.3f} bits (gap ± {margin * each:.3f}); "
                f"{len(early)} before the flop {np.mean(early):.3f}, "
                f"{len(late)} after {np.mean(late):.3f}"
            )

    if int(hands):
        compare(int(hands), {c.name: CAST.reader([c] * 10).plan for c in CAST.characters()})
    if solved:
        compare(int(solved), {"Solver": lambda view: sound_play(view).plan})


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


def rates(pool, hands):
    real = added(((r.record, r.hand) for r in half_of(Path(pool), 1)), lambda r, s: s != r.hero)
    ours = played([CAST.online_player()] * 6, int(hands), 1)
    side_by_side("Pool", real, added(ours, lambda *_: True))


def cast(hands, *names):
    real = played([CAST.find(name) for name in names], int(hands), 1)
    copies = [imitate(CAST, real, f"Seat {seat}").character(n) for seat, n in enumerate(names)]
    ours = played(copies, int(hands), 1)
    for seat, name in enumerate(names):
        counts = partial(lambda wanted, _, seat: seat == wanted, seat)
        side_by_side(name, added(real, counts), added(ours, counts))


if __name__ == "__main__":
    {"predicts": predicts, "rates": rates, "cast": cast}[sys.argv[1]](*sys.argv[2:])
