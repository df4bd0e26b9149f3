"""All that the explorer shows of one turn. It solves, so it belongs in the thinking process."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.coach.advice.choices import Move, move_of
from game.coach.exploring.equities import equities, mean_against
from game.coach.exploring.holdings import Holding, Mask, holdings
from game.coach.exploring.locks import LockedSubgame
from game.coach.exploring.study import Study
from game.odds.combos import Floats, unblocked
from game.play.bot import Cast
from game.rules.actions import FLOP, PREFLOP, Action, Kind
from game.rules.view import SeatView
from game.strategy import preflop
from game.strategy.exploiting import Policies
from game.strategy.plan import ValuedPlan
from game.strategy.postflop import Solution, Spot, solve
from game.strategy.sound import subgames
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
    every_deal: bool
    gains: Mapping[int, float]
    """By seat, what any locks and characters add to the winnings from the street's start."""
    locked: frozenset[int]
    """The seats that are held to a lock or to habits."""


@dataclass(frozen=True, eq=False)
class Answer:
    view: SeatView
    moves: tuple[Move, ...]
    plan: ValuedPlan
    sides: tuple[Side, ...]
    """Everyone in the pot, in the order of acting."""
    watched: int
    """The seat of the `rival`: the last to raise or call, or else the last to act."""
    holdings: dict[Holding, Mask]
    solved: Solved | None = None

    @property
    def actor(self) -> Side:
        return next(side for side in self.sides if side.seat == self.view.seat)

    @property
    def rival(self) -> Side:
        return next(side for side in self.sides if side.seat == self.watched)

    @property
    def mix(self) -> Floats:
        """How often the whole range makes each move."""
        return np.asarray(np.average(self.plan.chances, axis=0, weights=self.actor.weights))

    @property
    def is_rare(self) -> bool:
        """Whether a player has come this far on the street with next to none of their range."""
        if not self.solved:
            return False
        free, sides = unblocked(self.view.board), self.sides
        return any(s.weights.sum() < _RARE * (self.solved.ranges[s.seat] @ free) for s in sides)

    @property
    def values(self) -> Floats:
        """What each hand wins, played as the plan says."""
        return _played(self.plan)


@lru_cache(maxsize=8)
def watching(answer: Answer, seat: int | None) -> Answer:
    """With that seat as the rival, if it is in the pot and waiting."""
    waits = seat != answer.view.seat and any(side.seat == seat for side in answer.sides)
    return replace(answer, watched=seat) if seat is not None and waits else answer


def answer(study: Study, at: int, cast: Cast | None = None) -> Answer:
    """For a turn before the flop, or one that has all its cards. Seated characters need a cast."""
    view, tried = study.turns[at], study.action(at)
    if view.street is PREFLOP:
        plan = preflop.sound_plan(view, tried, study.choices)
        return _answer(view, plan, preflop.ranges(view, study.choices), None)
    *earlier, street = subgames(view, tried, study.given(view.street), partial(_open, study, cast))
    assert isinstance(street, LockedSubgame)
    starts = dict((earlier or [street])[0].start_ranges)
    for each in earlier:
        starts = _narrowed(starts, each, each.likelihood, len(each.line))
    spot, solution = street.spot, street.solution
    solved = Solved(
        spot,
        solution.distance,
        spot.key in study.deep,
        street.start,
        starts,
        solution.every_deal,
        dict(zip(street.seats, street.gains, strict=True)) if spot.locks else {},
        frozenset(street.seats[solution.nodes[lock.line].player] for lock in spot.locks),
    )
    steps = len(view.history) - len(street.start.history)
    reach = _narrowed(starts, street, street.chances, steps)
    held = {seat: reach[seat] * (w > 0) for seat, w in zip(street.seats, spot.weights, strict=True)}
    at_start = {seat: won / TENTHS for seat, won in zip(street.seats, solution.values, strict=True)}
    return _answer(view, street.plan(), held, solved, None if steps else at_start)


def _open(
    study: Study,
    cast: Cast | None,
    start: SeatView,
    ranges: Ranges,
    actions: Sequence[Action],
    turn: int | None,
) -> Subgame:
    def solver(spot: Spot) -> Solution:
        return study.deep.get(spot.key) or solve(spot)

    players = len(start.round.live)
    sizes = study.sizes_on(start.street, players) if start.street in study.sizes else None
    policies: Policies = {}
    if cast and (seated := study.seated.keys() & start.round.live):
        reader = cast.reader([study.seated.get(seat) for seat in range(len(start.setup.stacks))])
        policies = dict.fromkeys(seated, reader.plan)
        if start.street is FLOP and FLOP not in study.ranges:
            read = reader.ranges(start)
            ranges = {**ranges, **{seat: read[seat] / read[seat].max() for seat in seated}}
    street = LockedSubgame(start, ranges, actions, turn, sizes, solver)
    street.lock(study.locks, policies)
    return street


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
    values: Mapping[int, float] | None = None,
) -> Answer:
    rival = _rival(view)
    entered = {view.seat, rival, *(a.seat for a in view.history if a.kind is not Kind.FOLD)}
    seats = [seat for seat in view.round.live if view.board or seat in entered]
    held = {seat: ranges[seat] * unblocked(view.board) for seat in seats}
    shares, by_hand, _ = equities(list(held.values()), view.board)
    if values is None:
        others = [held[seat] for seat in seats if seat != view.seat]
        value = mean_against(_played(plan), held[view.seat], others)
        values = {view.seat: value}
        if solved and len(seats) == 2 and not (view.stakes.rake or view.setup.by_prizes):
            values[rival] = view.round.pot_at_stake(view.seat) - value
    sides = map(Side, seats, held.values(), by_hand, shares, map(values.get, seats))
    moves = tuple(move_of(view.round, action) for action in plan.actions)
    return Answer(view, moves, plan, tuple(sides), rival, holdings(view.board), solved)


def _played(plan: ValuedPlan) -> Floats:
    return np.asarray((plan.chances * plan.values).sum(axis=1))


def _rival(view: SeatView) -> int:
    others = [seat for seat in view.round.live if seat != view.seat]
    entered = [acted for acted in view.history if acted.seat in others]
    raised = [acted for acted in entered if acted.aggressive]
    return (raised or entered)[-1].seat if entered else max(others, key=view.round.bets.__getitem__)
