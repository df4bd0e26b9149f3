"""Plays a follower of the advice against the levels."""

import argparse
from functools import partial

import numpy as np

from bots.cast import Roster
from game.coach.advice import advise
from game.coach.summary import board_luck
from game.play.arena import Match, play_runs
from game.play.bot import Decision
from game.play.tracker import Z95
from game.records.record import HandRecord
from game.rules.stakes import Limit, Stakes

CAST = Roster()


class Follower:
    """Always takes the coach's choice: the exploit if it knows who plays and names one."""

    portable = True

    def __init__(self, characters):
        self.characters = characters

    def decide(self, view, rng):
        advice = advise(view, CAST, self.characters)
        return Decision((advice.exploits[0].move if advice.exploits else advice.best).action)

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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1100)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--blind", action="store_true", help="do not tell the coach who plays")
    args = parser.parse_args()
    follow(args, Stakes(50, 100, args.limit))


if __name__ == "__main__":
    main()
