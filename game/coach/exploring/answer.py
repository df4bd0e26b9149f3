"""All that the explorer shows of one turn. It solves, so it belongs in the thinking process."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from game.coach.choices import Move, move_of
from game.coach.exploring import push_fold
from game.coach.exploring.equities import equities, mean_against
from game.coach.exploring.holdings import Holding, Mask, holdings
from game.coach.exploring.study import Study
from game.odds.combos import Floats, unblocked
from game.play.bot import Cast, as_strangers
from game.rules.actions import PREFLOP, Action
from game.rules.view import SeatView
from game.strategy.heads_up import HeadsUp
from game.strategy.plan import ValuedPlan
from game.strategy.solver import Solution, Spot, solve
from game.strategy.sound import Crowded, heads_up_streets, sound_play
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
    """At the `start`, the street's first turn with two players."""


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


def answer(study: Study, at: int, cast: Cast) -> Answer:
    """For a turn before the flop, or one with two players and all its cards."""
    view, tried = study.turns[at], study.action(at)
    if view.street is PREFLOP:
        crowded = strangers(view, cast)
        play = push_fold.play(view) if study.push_or_fold else sound_play(view, crowded, tried)
        return _answer(view, play.plan, play.ranges, None)
    opening = partial(_open, study)
    *earlier, street = heads_up_streets(
        view, strangers(view, cast), study.given(view.street), opening
    )
    plan, _ = street.plan(view.round, tried)
    starts = dict((earlier or [street])[0].start_ranges)
    for each in earlier:
        starts = _narrowed(starts, each, each.likelihood)
    spot, solution = street.spot, street.solution()
    solved = Solved(spot, solution.distance, spot.key in study.deep, street.start, starts)
    reach = _narrowed(starts, street, street.chances)
    held = {
        seat: reach[seat] * (w > 0) for seat, w in zip(view.round.live, spot.weights, strict=True)
    }
    return _answer(view, plan, held, solved, None if street.line else solution.values)


def strangers(view: SeatView, cast: Cast) -> Crowded:
    """Reads a pot of three or more as the coach does."""
    return as_strangers(cast, len(view.players)).ranges


def _open(study: Study, start: SeatView, ranges: Ranges, actions: Sequence[Action]) -> HeadsUp:
    def solver(spot: Spot) -> Solution:
        return study.deep.get(spot.key) or solve(spot)

    return HeadsUp(start, ranges, actions, study.sizes.get(start.street), solver)


def _narrowed(
    ranges: Ranges, street: HeadsUp, chances: Callable[[int], Floats]
) -> dict[int, Floats]:
    """The tracker keeps only a range's shape. This keeps its size, to count combinations by."""
    live, given = street.start.round.live, street.spot.given
    after: dict[int, Floats] = {seat: ranges[seat] * unblocked(street.start.board) for seat in live}
    for step in range(len(street.line) - given):
        seat = live[(given + step) % 2]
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
        zero_sum = solved and not solved.spot.prizes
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
