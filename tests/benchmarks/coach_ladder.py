"""Plays a follower of the coach's advice against the levels."""

import argparse
from functools import partial

import numpy as np

from bots.cast import Roster
from game.coach.advice.advice import advise
from game.coach.advice.choices import TOO_CLOSE
from game.odds.ranges import single
from game.rules.stakes import Limit
from game.strategy.plan import Plan
from game.strategy.sound import sound_play
from tests.benchmarks.duel import duel

CAST = Roster()


class Follower:
    """Always takes the coach's choice. Told who it plays, it takes any exploit that is named."""

    def __init__(self, rival=None):
        self.rival = rival

    def plan(self, view):
        if not self.rival:
            return for_every_hand(view)
        advice = advise(view, CAST, [self.rival] * len(view.players))
        action = (advice.exploits[0].move if advice.exploits else advice.best).action
        # This is known for one hand only, so the luck is taken out as if it were face up.
        return Plan((action,), single(view.hole)[:, None])

    def observe(self, result):
        pass


def for_every_hand(view):
    """The coach's choice, as `best_of` makes it, which lets much more of the luck be taken out."""
    plan = sound_play(view).plan
    least = plan.values.max(axis=1, keepdims=True) - TOO_CLOSE * view.round.pot_at_stake(view.seat)
    best = np.where(plan.values >= least, plan.chances, -1).argmax(axis=1)
    return Plan(plan.actions, np.eye(len(plan.actions), dtype=np.float32)[best])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="+", help="characters, who take turns or fill the seats")
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1100)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--limit", type=Limit, default=Limit.NO)
    parser.add_argument("--told", action="store_true", help="tell the coach of the first rival")
    args = parser.parse_args()
    rivals = [CAST.find(name) for name in args.rivals]
    follower = partial(Follower, rivals[0] if args.told else None)
    others = [partial(CAST.seat, rival) for rival in rivals]
    print(f"{duel([follower], others, args.hands, args.seed, args.seats, args.limit)} bb/100")


if __name__ == "__main__":
    main()
