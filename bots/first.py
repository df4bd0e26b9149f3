"""The policy: equity against a range that tightens with each bet."""

from random import Random

import numpy as np

from game.odds.combos import HANDS, Weights, combo_index, unblocked
from game.odds.preflop import preflop_equity
from game.odds.showdown import showdown
from game.play.bot import Decision, Plan
from game.rules.actions import Action
from game.rules.view import SeatView


class First:
    portable = True

    def plan(self, view: SeatView) -> Plan:
        against = showdown(view.board, 0).equity if view.board else preflop_equity
        equity = against(np.ones(HANDS, np.float32))
        equity = against(equity ** (1 + 2 * sum(a.aggressive for a in view.history)))
        calls = np.clip(8 * (equity - view.to_call / (view.pot + view.to_call)) - 0.3, 0, 1)
        raises = np.clip(6 * (equity - 0.55), 0.04, 0.9) * view.can_raise
        calls = (calls if view.to_call else np.ones(HANDS)) * (1 - raises)
        total = view.round.price + 2 * (view.pot + view.to_call) // 3
        total = min(max(total, view.min_raise_to), view.max_raise_to)
        actions = (Action.fold(), Action.call(), Action.raise_to(total))
        chances = np.stack([1 - calls - raises, calls, raises], axis=1).clip(0, 1)
        kept = slice(0 if view.to_call else 1, 3 if view.can_raise else 2)
        return Plan(actions[kept], chances[:, kept].astype(np.float32))

    def ranges(self, view: SeatView) -> dict[int, Weights]:
        ranges = {seat: unblocked(view.board).astype(np.float32) for seat in view.round.live}
        for before, acted in view.earlier():
            if acted.seat in ranges:
                plan = self.plan(before)
                same = [action.kind is acted.action.kind for action in plan.actions]
                ranges[acted.seat] *= plan.chances[:, same].sum(axis=1) + 0.01
        return ranges

    def decide(self, view: SeatView, rng: Random) -> Decision:
        plan = self.plan(view)
        row = plan.chances[combo_index(*view.hole)].tolist()
        return Decision(rng.choices(plan.actions, row)[0], "Weighs its equity against the price.")

    def observe(self, result: SeatView) -> None:
        pass

    def close(self) -> None:
        pass
