"""Plays a follower of the coach's advice against the levels."""

import argparse
from functools import partial

import numpy as np

from bots.cast import Roster
from game.coach.advice.read import one_move
from game.rules.stakes import Limit
from game.strategy.plan import Plan
from tests.benchmarks.duel import duel

CAST = Roster()


class Follower:
    """The coach's move with every hand, which lets much of the luck be taken out."""

    def __init__(self, rival=None):
        self.rival = rival

    def plan(self, view):
        plan, moves = one_move(view, CAST, [self.rival] * len(view.players))
        return Plan(plan.actions, np.eye(len(plan.actions), dtype=np.float32)[moves])

    def observe(self, result):
        pass


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="+", help="characters, who take turns heads-up")
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1100)
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--told", metavar="NAME", help="who the coach is told that the rival is")
    parser.add_argument("--untold", action="store_true", help="follow sound play")
    args = parser.parse_args()
    others, followers = [], []
    for rival in map(CAST.find, args.rivals):
        told = None if args.untold else CAST.find(args.told or rival.name)
        others.append(partial(CAST.seat, rival))
        followers.append(partial(Follower, told))
    print(f"{duel(followers, others, args.hands, args.seed, 2, args.limit)} bb/100")


if __name__ == "__main__":
    main()
