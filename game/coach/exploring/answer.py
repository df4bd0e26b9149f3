"""All that the explorer shows of one turn. It solves, so it belongs in the thinking process."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from game.coach.advice.choices import Move, move_of
from game.coach.exploring import push_fold
from game.coach.exploring.equities import equities, mean_against
from game.coach.exploring.holdings import Holding, Mask, holdings
from game.coach.exploring.study import Study
from game.odds.combos import Floats, unblocked
from game.rules.actions import PREFLOP, Action
from game.rules.view import SeatView
from game.strategy.plan import ValuedPlan
from game.strategy.postflop import Solution, Spot, solve
from game.strategy.sound import sound_play, subgames
from game.strategy.subgame import TENTHS, Subgame
from game.strategy.tracker import Ranges

_RARE = 0.005


class Side(NamedTuple):
    seat: int
    weights: Floats
    """How often each hand comes this far."""
    equities: Floats
    equity: float
    value: float | None
    """The chips that the range wins from here on, where that is known."""


class Solved(NamedTuple):
    spot: Spot
    distance: float
    deep: bool
    start: SeatView
    ranges: Ranges
    """At the `start`, the street's first turn."""


@dataclass(frozen=True, eq=False)
class Answer:
    view: SeatView
    moves: tuple[Move, ...]
    plan: ValuedPlan
    actor: Side
    rival: Side
    """Before the flop: the last to raise or call, or else the last to act."""
    holdings: dict[Holding, Mask]
    solved: Solved | None = None

    @property
    def mix(self) -> Floats:
        """How often the whole range makes each move."""
        return np.asarray(np.average(self.plan.chances, axis=0, weights=self.actor.weights))

    @property
    def is_rare(self) -> bool:
        """Whether a player has come this far on the street with next to none of their range."""
        if not self.solved:
            return False
        free, sides = unblocked(self.view.board), (self.actor, self.rival)
        return any(s.weights.sum() < _RARE * (self.solved.ranges[s.seat] @ free) for s in sides)

    @property
    def in_order(self) -> list[int]:
        """The two seats, as they act after the flop."""
        return [seat for seat in self.view.round.live if seat in (self.actor.seat, self.rival.seat)]

    @property
    def values(self) -> Floats:
        """What each hand wins, played as the plan says."""
        return _played(self.plan)


def answer(study: Study, at: int) -> Answer:
    """For a turn before the flop, or one that has all its cards."""
    view, tried = study.turns[at], study.action(at)
    if view.street is PREFLOP:
        play = push_fold.play(view) if study.push_or_fold else sound_play(view, tried)
        return _answer(view, play.plan, play.ranges, None)
    *earlier, street = subgames(view, tried, study.given(view.street), partial(_open, study))
    starts = dict((earlier or [street])[0].start_ranges)
    for each in earlier:
        starts = _narrowed(starts, each, each.likelihood, len(each.line))
    spot, solution = street.spot, street.solution
    solved = Solved(spot, solution.distance, spot.key in study.deep, street.start, starts)
    steps = len(view.history) - len(street.start.history)
    reach = _narrowed(starts, street, street.chances, steps)
    held = {seat: reach[seat] * (w > 0) for seat, w in zip(street.seats, spot.weights, strict=True)}
    values = None
    if not steps:
        own, rival = (solution.values[street.seats.index(s)] for s in (view.seat, _rival(view)))
        values = own / TENTHS, rival / TENTHS
    return _answer(view, street.plan(), held, solved, values)


def _open(
    study: Study, start: SeatView, ranges: Ranges, actions: Sequence[Action], turn: int | None
) -> Subgame:
    def solver(spot: Spot) -> Solution:
        return study.deep.get(spot.key) or solve(spot)

    sizes = study.sizes.get(start.street) if len(start.round.live) == 2 else None
    return Subgame(start, ranges, actions, turn, sizes, solver)


def _narrowed(
    ranges: Ranges, street: Subgame, chances: Callable[[int], Floats], steps: int
) -> dict[int, Floats]:
    """The tracker keeps only a range's shape. This keeps its size, to count combinations by."""
    after: dict[int, Floats] = {s: ranges[s] * unblocked(street.start.board) for s in street.seats}
    for step in range(steps):
        seat = street.seats[street.solution.nodes[street.line[:step]].player]
        after[seat] = after[seat] * chances(step)
    return after


def _answer(
    view: SeatView,
    plan: ValuedPlan,
    ranges: Ranges,
    solved: Solved | None,
    values: tuple[float, float | None] | None = None,
) -> Answer:
    rival = _rival(view)
    own, other = (ranges[seat] * unblocked(view.board) for seat in (view.seat, rival))
    share, by_hand, _ = equities((own, other), view.board)
    if values is None:
        value = mean_against(_played(plan), own, other)
        lossy = view.stakes.rake or view.setup.by_prizes
        zero_sum = solved and len(view.round.live) == 2 and not lossy
        values = value, view.round.pot_at_stake(view.seat) - value if zero_sum else None
    return Answer(
        view,
        tuple(move_of(view.round, action) for action in plan.actions),
        plan,
        Side(view.seat, own, by_hand[0], share, values[0]),
        Side(rival, other, by_hand[1], 1 - share, values[1]),
        holdings(view.board),
        solved,
    )


def _played(plan: ValuedPlan) -> Floats:
    return np.asarray((plan.chances * plan.values).sum(axis=1))


def _rival(view: SeatView) -> int:
    others = [seat for seat in view.round.live if seat != view.seat]
    entered = [acted for acted in view.history if acted.seat in others]
    raised = [acted for acted in entered if acted.aggressive]
    return (raised or entered)[-1].seat if entered else max(others, key=view.round.bets.__getitem__)
