"""Plays a follower of the advice against the levels, and ranks the levels by mean loss."""

import argparse
from collections import defaultdict
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.review import decisions, judge_fairly
from game.coach.summary import board_luck
from game.play.arena import Match, play_runs
from game.play.bot import Decision
from game.play.tracker import Z95
from game.records.record import HandRecord
from game.rules.stakes import Limit, Stakes

CAST = Roster()
LEVELS = range(1, 6)
ALWAYS_GRADED = 30
"""Big blinds in the pot."""


class Follower:
    """Always takes the coach's first choice."""

    portable = True

    def __init__(self, characters):
        self.characters = characters

    def decide(self, view, rng):
        return Decision(advise(view, CAST, self.characters).best.action)

    def observe(self, result):
        pass

    def close(self):
        pass


def of_level(level):
    return [character for character in CAST.characters() if character.level == level]


def played_hands(match):
    for run in play_runs(match, 1, lambda _: None, keep_hands=True):
        yield from (HandRecord(*played) for played in run.hands)


def results_by_deal(table, hands, seed, stakes, blind):
    """In bb/100, less the luck of the board, which is nothing on average."""
    follower = partial(Follower, () if blind else (None, *table))
    entrants = (follower, *(partial(CAST.seat, rival) for rival in table))
    match = Match(entrants, hands - hands % len(entrants), seed, stakes)
    finals = (record.final() for record in played_hands(match))
    results = [100 * (final.net(0) - board_luck(final, 0)) / stakes.unit for final in finals]
    return np.reshape(results, (-1, len(entrants))).mean(axis=1)


def follow(args, stakes):
    for level in args.levels:
        rivals = of_level(level)
        crowd = (rivals * args.seats)[: args.seats - 1]
        tables = [[rival] for rival in rivals] if args.seats == 2 else [crowd]
        results = [
            results_by_deal(table, args.hands // len(tables), args.seed + place, stakes, args.blind)
            for place, table in enumerate(tables)
        ]
        each = (f"{t[0].name} {r.mean():+.0f}" for t, r in zip(tables, results, strict=True))
        mean, margin = with_margin(np.concatenate(results))
        detail = f" ({', '.join(each)})" if args.seats == 2 else ""
        print(f"Level {level}: {mean:+.0f} ± {margin:.0f} bb/100{detail}", flush=True)


def with_margin(samples):
    return samples.mean(), Z95 * samples.std() / len(samples) ** 0.5


def losses_in(record, seat, dice):
    """The seat's total loss and its number of decisions.

    Small pots hold most decisions and little of the loss, so a sample stands for them.
    """
    total, turns = 0.0, list(decisions(record, seat))
    for view, action in turns:
        chance = min((view.pot + action.amount) / view.big_blind / ALWAYS_GRADED, 1)
        if dice.random() < chance:
            advice = advise(view, CAST, record.characters, action)
            total += judge_fairly(advice, action, CAST).loss_bb / chance
    return total, len(turns)


def mean_loss(hands):
    """For each decision, with the interval taken over hands."""
    losses, turns = np.array(hands).T
    mean = losses.sum() / turns.sum()
    return mean, with_margin((losses - mean * turns) / turns.mean())[1]


def rank(args, stakes):
    """One player of each level at a table, for each of three line-ups."""
    hands, dice = defaultdict(list), Random(args.seed)
    for turn in range(3):
        table = [(of_level(level) * 3)[turn] for level in LEVELS]
        match = Match(
            [partial(CAST.seat, c) for c in table], args.hands // 3, args.seed + turn, stakes
        )
        for played in played_hands(match):
            record = played if args.blind else replace(played, characters=tuple(table))
            for seat, character in enumerate(table):
                hands[character].append(losses_in(record, seat, dice))
    for level in LEVELS:
        mean, margin = mean_loss([hand for c in of_level(level) for hand in hands[c]])
        each = ", ".join(f"{c.name} {mean_loss(hands[c])[0]:.3f}" for c in of_level(level))
        print(f"Level {level}: {mean:.3f} ± {margin:.3f} bb a decision ({each})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("follow", "rank"))
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1100)
    parser.add_argument("--seats", type=int, default=2, help="for follow")
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2, 3], help="for follow")
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--blind", action="store_true", help="do not tell the coach who plays")
    args = parser.parse_args()
    {"follow": follow, "rank": rank}[args.measure](args, Stakes(50, 100, args.limit))


if __name__ == "__main__":
    main()
