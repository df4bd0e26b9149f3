"""Plants a leak in each seat of a table of sound players, and sees which leaks are named.

A leaky player's hand is the sound one's until the leak shows, so they share nearly every solve.
"""

import argparse
import pickle
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from random import Random

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.occasions import Occasion
from game.coach.progress.leaks import find_leaks
from game.coach.progress.ledger import Ledger
from game.coach.review import judge
from game.records.record import HandRecord
from game.rules.actions import RIVER, Action, Kind
from game.rules.deck import shuffled
from game.rules.view import view_of
from tests.benchmarks.duel import rotations

CAST = Roster()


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


def deal(setup, dice):
    """By habit and seat, that seat's verdicts."""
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
                verdicts.append(judge(advice, action))
                if action == Action.fold():
                    break
            actions += (action,)
        return verdicts

    return {(habit.__name__, seat): play(habit, seat) for habit in PLANTED for seat in setup.order}


def report(deals):
    for habit, planted in PLANTED.items():
        found = defaultdict(list)
        for (name, seat), verdicts in (each for dealt in deals for each in dealt.items()):
            if name == habit.__name__:
                found[seat].append(verdicts)
        named = [find_leaks(Ledger.of_verdicts(hands)) for hands in found.values()]
        firsts = Counter((leaks[0].occasion, leaks[0].move) if leaks else None for leaks in named)
        print(f"{habit.__name__}: right in {firsts[planted]} of {len(named)} seats")
        for leak in (leak for leaks in named for leak in leaks):
            print(
                f"  {leak.occasion.value}, {leak.move}: {leak.times} of {leak.chances}, against"
                f" {leak.sound_times:.1f}; {leak.cost.per_100:.1f} bb/100"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seats", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a file for the verdicts, to go on from")
    args = parser.parse_args()
    setups = rotations(args.seats)
    deals = pickle.loads(args.keep.read_bytes()) if args.keep and args.keep.exists() else []
    while len(deals) < args.hands:
        deals.append(deal(setups[len(deals) % args.seats], f"leaks {args.seed} {len(deals)}"))
        if args.keep and len(deals) % 50 == 0:
            args.keep.write_bytes(pickle.dumps(deals))
    report(deals[: args.hands])


if __name__ == "__main__":
    main()
