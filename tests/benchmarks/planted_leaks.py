"""Plants a leak in each seat of a table of sound players, and sees which leaks are named.

A leaky player's hand is the sound one's until the leak shows, so they share nearly every solve.
A few seats are a small sample, so many more players are then drawn from their hands.
"""

import argparse
import pickle
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.grades.ledger import DECISION, OCCASIONS, Ledger, pack
from game.coach.grades.occasions import Occasion
from game.coach.grades.review import MOVES, judge
from game.coach.progress.leaks import find_leaks, too_early
from game.records.record import HandRecord
from game.rules.actions import RIVER, Action, Kind
from game.rules.deck import shuffled
from game.rules.view import view_of
from tests.benchmarks.duel import rotations

CAST = Roster()
SIZES = (100, 500, 1000)


def never_defends(advice):
    view = advice.view
    defends = view.setup.position_name(view.seat) == "BB" and not view.board and view.to_call
    return Action.fold() if defends else None


def never_bluffs(advice):
    behind = advice.view.street is RIVER and not advice.view.to_call and advice.equity < 0.5
    return Action.call() if behind else None


def calls_rivers(advice):
    return Action.call() if advice.view.street is RIVER and advice.view.to_call else None


def sound(advice):
    return None


PLANTED = {
    sound: None,
    never_defends: (Occasion.BIG_BLIND, Kind.FOLD),
    never_bluffs: (Occasion.RIVER_TO_BLUFF, Kind.CALL),
    calls_rivers: (Occasion.RIVER_AGAINST_BET, Kind.CALL),
}


def sound_action(advice, rng):
    if advice.strategy is None:
        return advice.best.action
    return rng.choices(advice.choices, [choice.frequency for choice in advice.choices])[0].action


def sound_verdicts(advice):
    """The verdict on each choice that sound play makes here, with its frequency."""
    if advice.strategy is None:
        return [(judge(advice, advice.best.action), 1.0)]
    return [(judge(advice, c.action), c.frequency) for c in advice.choices if c.frequency]


def deal(setup, dice):
    """By habit and seat, that seat's decisions: the verdict, and all that it might have been."""
    deck = shuffled(Random(dice))

    @cache
    def advice_after(actions):
        hand = HandRecord(setup, deck, actions).final()
        return None if hand.actor is None else advise(view_of(hand, hand.actor), CAST)

    def play(habit, seat):
        actions, verdicts = (), []
        while (advice := advice_after(actions)) and seat in advice.view.round.live:
            action = sound_action(advice, Random(f"{dice} {len(actions)}"))
            if advice.view.seat == seat:
                action = habit(advice) or action
                verdict = judge(advice, action)
                others = [(verdict, 1.0)] if habit(advice) else sound_verdicts(advice)
                verdicts.append((verdict, others))
                if action == Action.fold():
                    break
            actions += (action,)
        return verdicts

    return {(habit.__name__, seat): play(habit, seat) for habit in PLANTED for seat in setup.order}


def first_leak(ledger):
    leaks = find_leaks(ledger)
    return (leaks[0].occasion, leaks[0].move) if leaks else None


def report_seats(habit, seats):
    planted = PLANTED[habit]
    ledgers = [Ledger.of_verdicts([v for v, _ in hand] for hand in hands) for hands in seats]
    right = [first_leak(ledger) == planted for ledger in ledgers]
    print(f"{habit.__name__}: right in {sum(right)} of {len(seats)} seats")
    for ledger, found in zip(ledgers, right, strict=True):
        for leak in find_leaks(ledger):
            print(
                f"  {leak.occasion.value}, {leak.move}: {leak.times} of {leak.chances}, against"
                f" {leak.sound_times:.1f}; {leak.cost.per_100:.1f} bb/100"
            )
        if planted and not found:
            met = ledger.decisions[ledger.decisions["occasion"] == OCCASIONS.index(planted[0])]
            sound_play = met["mix"][:, MOVES.index(planted[1])]
            print(
                f"  missed: {len(met)} chances, of which sound play takes"
                f" {(1 - sound_play).sum():.1f} otherwise, and none with a chance of"
                f" {sound_play.prod():.1%}"
            )


def report_drawn(habit, pool, sizes, players):
    """Hands are drawn with replacement. Each choice that is sound play's is made afresh."""
    planted, rng = PLANTED[habit], np.random.default_rng(1)
    choices = [others for hand in pool for _, others in hand]
    rows = np.frombuffer(pack(verdict for each in choices for verdict, _ in each), DECISION)
    # Decision n takes up the stretch from n to n + 1, which its choices share by frequency.
    ends = np.cumsum([f / sum(f for _, f in each) for each in choices for _, f in each])
    places = np.split(np.arange(len(choices)), np.cumsum(list(map(len, pool)))[:-1])
    for size in sizes:
        blank, right, told = Ledger.of_verdicts([[]] * size), 0, 0
        for _ in range(players):
            hands = [places[n] for n in rng.integers(len(pool), size=size)]
            drawn = np.concatenate(hands)
            decisions = rows[np.searchsorted(ends[:-1], drawn + rng.random(len(drawn)))]
            hand_of = np.arange(size).repeat(list(map(len, hands)))
            ledger = replace(blank, decisions=decisions, hand_of=hand_of)
            found = first_leak(ledger) == planted
            right += found
            told += bool(planted and not found and planted[0] in too_early(ledger, []))
        print(
            f"  of {players:,} drawn with {size:,} hands, {right / players:.1%} are right"
            + f", and {told / players:.1%} are told that it is too early" * bool(planted)
        )


def report(deals, players):
    seats = sorted({seat for _, seat in deals[0]})
    for habit in PLANTED:
        hands = [[dealt[habit.__name__, seat] for dealt in deals] for seat in seats]
        report_seats(habit, hands)
        report_drawn(habit, [hand for seat in hands for hand in seat], SIZES, players)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seats", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=1000, help="how many are drawn")
    parser.add_argument("--keep", type=Path, help="a file for the verdicts, to go on from")
    args = parser.parse_args()
    setups = rotations(args.seats)
    deals = pickle.loads(args.keep.read_bytes()) if args.keep and args.keep.exists() else []
    while len(deals) < args.hands:
        deals.append(deal(setups[len(deals) % args.seats], f"leaks {args.seed} {len(deals)}"))
        if args.keep and len(deals) % 50 == 0:
            args.keep.write_bytes(pickle.dumps(deals))
    report(deals[: args.hands], args.players)


if __name__ == "__main__":
    main()
