"""Plays a follower of the advice against the levels, and ranks the levels by mean loss."""

import argparse
from collections import defaultdict
from functools import partial

import numpy as np

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.review import review_hand
from game.play.arena import Match, play_runs, run_match
from game.play.bot import Decision
from game.records.record import HandRecord
from game.rules.stakes import Limit, Stakes

CAST = Roster()
LEVELS = range(1, 6)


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


def follow(args, stakes):
    for level in args.levels:
        rivals, standings = of_level(level), []
        tables = (
            [[rival] for rival in rivals] if args.seats == 2 else [(rivals * 9)[: args.seats - 1]]
        )
        for place, table in enumerate(tables):
            follower = partial(Follower, () if args.blind else (None, *table))
            entrants = (follower, *(partial(CAST.seat, rival) for rival in table))
            match = Match(entrants, args.hands // len(tables), args.seed + place, stakes)
            standings.append(run_match(match)[0])
        pooled = sum(standings[1:], standings[0])
        each = ", ".join(
            f"{t[0].name} {s.bb_per_100:+.0f}" for t, s in zip(tables, standings, strict=True)
        )
        print(
            f"Level {level}: {pooled.bb_per_100:+.0f} ± {pooled.ci95:.0f} bb/100 ({each})",
            flush=True,
        )


def rank(args, stakes):
    """One player of each level at a table, for each of three line-ups."""
    losses = defaultdict(list)
    for turn in range(3):
        table = [(of_level(level) * 3)[turn] for level in LEVELS]
        match = Match(
            [partial(CAST.seat, c) for c in table], args.hands // 3, args.seed + turn, stakes
        )
        for run in play_runs(match, 1, lambda _: None, keep_hands=True):
            for played in run.hands:
                record = HandRecord(*played, characters=() if args.blind else tuple(table))
                for seat, character in enumerate(table):
                    losses[character] += [v.loss_bb for v in review_hand(record, seat, CAST)]
    for level in LEVELS:
        pooled = np.concatenate([losses[character] for character in of_level(level)])
        margin = 2 * pooled.std() / len(pooled) ** 0.5
        each = ", ".join(f"{c.name} {np.mean(losses[c]):.3f}" for c in of_level(level))
        print(f"Level {level}: {pooled.mean():.3f} ± {margin:.3f} bb a decision ({each})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("follow", "rank"))
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=2, help="for follow")
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2, 3], help="for follow")
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--blind", action="store_true", help="do not tell the coach who plays")
    args = parser.parse_args()
    {"follow": follow, "rank": rank}[args.measure](args, Stakes(50, 100, args.limit))


if __name__ == "__main__":
    main()
