"""Heads-up late in a hand, the round is solved over both ranges instead of judged by rule."""

from functools import lru_cache

import numpy as np

from bots import solver
from bots.plans import plan_of
from bots.postflop.spot import Spot
from bots.shares import clamp
from game.odds.combos import Floats
from game.rules.actions import Action, Street
from game.rules.stakes import Limit
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.tracker import Beliefs

_NEARLY_SOUND, _FAR_FROM_SOUND = 0.35, 0.7
"""Leans. An equilibrium loses to nobody, but neither does it punish a known mistake."""
_BIG_POT = {Limit.NO: 30, Limit.POT: 30, Limit.FIXED: 8}
"""Big blinds at the start of the round. Pots this big decide most of a result."""


def trust(spot: Spot) -> float:
    """From 0 to 1: how far to follow a solution here."""
    view, mind, rival = spot.view, spot.mind, spot.rival
    solves = mind.traits.solves and view.street is Street.RIVER
    if not (solves or (view.street is Street.TURN and _ponders(spot))) or len(spot.opponents) > 1:
        return 0.0
    if any(a.street is view.street and a.seat not in view.round.live for a in view.history):
        return 0.0
    if view.to_call:
        oddness = abs(mind.lean(rival, ("bets", view.street)) + mind.bluffs(rival)) / 2
    else:
        oddness = sum(abs(spot.lean_to_folding(rival, size)) for size in ("small", "big")) / 2
    return clamp((_FAR_FROM_SOUND - oddness) / (_FAR_FROM_SOUND - _NEARLY_SOUND))


def solved_plan(spot: Spot, beliefs: Beliefs) -> Plan:
    view = spot.view
    line = tuple(acted.amount for acted in view.history if acted.street is view.street)
    # The first solve of the round serves until the opponent picks a size that it does not have.
    for known in range(len(line) % 2, len(line) + 1, 2):
        solution = _solve(_Question(view, beliefs, line[:known]))
        if _covers(solution, line, known):
            break
    choices, chances = solution.strategy(line)
    columns: dict[Action, Floats] = {}
    for total, column in zip(choices, chances.T, strict=True):
        action = _action(view, total)
        columns[action] = columns.get(action, 0) + column
    return plan_of(columns)


def _ponders(spot: Spot) -> bool:
    view = spot.view
    big = _BIG_POT[view.stakes.limit] * view.big_blind
    return spot.mind.traits.ponders and view.pot - sum(view.round.bets) >= big


class _Question:
    """A spot for the solver, in a form that a cache can look up."""

    def __init__(self, view: SeatView, beliefs: Beliefs, line: solver.Line) -> None:
        now, ranges = view.round, beliefs.at_start_of(view.street)
        first, second = (ranges[seat].astype(np.float32) for seat in now.live)
        self.spot = solver.Spot(
            board=view.board,
            ranges=(first, second),
            pot=view.pot - sum(now.bets),
            stack=min(now.stacks[seat] + now.bets[seat] for seat in now.live),
            min_bet=view.stakes.bet_size(view.street),
            limit=view.stakes.limit,
            cap=view.stakes.cap,
            line=line,
        )
        self._key = (view.board, first.tobytes(), second.tobytes(), *self.spot[2:])

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Question) and self._key == other._key


@lru_cache(maxsize=2)
def _solve(question: _Question) -> solver.Solution:
    return solver.solve(question.spot)


def _covers(solution: solver.Solution, line: solver.Line, known: int) -> bool:
    return all(line[at] in solution.strategy(line[:at])[0] for at in range(known, len(line)))


def _action(view: SeatView, total: int) -> Action:
    if total == solver.FOLD and view.to_call:
        return Action.fold()
    if total <= view.round.price or not view.can_raise:
        return Action.call()
    return Action.raise_to(min(max(total, view.min_raise_to), view.max_raise_to))
