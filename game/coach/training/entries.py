"""Plays a scenario's betting before the flop, with the raises of sound play."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.training.conditions import USUAL
from game.coach.training.scenario import Scenario, positions
from game.coach.training.table import YOU, Table
from game.coach.training.ways import ImpossibleSpotError, Way, ways_into
from game.errors import FifthStreetError
from game.language import tr
from game.odds.combos import HANDS, Floats
from game.odds.ranges import parse_range
from game.play.bot import Character
from game.rules.actions import PREFLOP, Action
from game.rules.betting import Round
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.view import SeatView, view_of
from game.strategy.preflop import likelihood, sound_plan

IN_RANGE = 0.05
"""A hand with less of a range's top weight is there only because people are unpredictable."""
_USUAL_RAISE = 2.5
_DEEP_ENOUGH = 30
"""In big blinds, for a raised or three-bet pot to reach the flop."""
_QUICK_TRIES = 3
"""Trying every way can take seconds at a full table of short stacks, while a click waits."""


class Entered(NamedTuple):
    table: Table
    hand: Hand
    """With no cards, at the player's turn or else on the flop."""
    held: Floats
    """The player's range, among the scenario's hands."""


def enter(
    scenario: Scenario, rng: Random, opponent: Character | None = None, tries: int | None = None
) -> Entered:
    """One of the ways, at random. Raises `ImpossibleSpotError` with the reason if there is none."""
    wanted = parse_range(scenario.hands) if scenario.hands else np.ones(HANDS, np.float32)
    reason = tr(
        "With {depth} big blinds, sound play is all in before this spot. Choose deeper stacks.",
        depth=scenario.depth,
    )
    for way in sorted(ways_into(scenario), key=lambda way: rng.expovariate(way.weight))[:tries]:
        if entered := _played(scenario, way, opponent, rng):
            held = entered.held * (entered.held >= IN_RANGE * entered.held.max()) * wanted
            if held.any():
                return entered._replace(held=held)
            reason = tr(
                "Sound play never gets here with these hands. Add others, or change the spot."
            )
    raise ImpossibleSpotError(reason)


def why_impossible(scenario: Scenario, tries: int | None = None) -> str:
    """Empty if it can be dealt."""
    try:
        enter(scenario, Random(0), tries=tries)
    except FifthStreetError as error:
        return str(error)
    return ""


def nearest_possible(scenario: Scenario) -> Scenario:
    """Real hands take turns that the trainer does not deal. This lets go of as little as it can."""
    plain = scenario.unscripted()
    deeper = replace(plain.evened(), depth=max(scenario.depth, _DEEP_ENOUGH))
    any_rival = replace(deeper, rival=None)
    any_seat = replace(any_rival, position=None)
    any_pot = replace(any_seat, raiser=None, pot=None)
    alike = (scenario, plain, replace(plain, rival=None), plain.evened())
    last = replace(any_pot, conditions=USUAL, crowd=None)
    choices = (*alike, deeper, any_rival, any_seat, any_pot, last)
    possible = (each for each in dict.fromkeys(choices) if not why_impossible(each, _QUICK_TRIES))
    return next(possible, scenario)


def _played(
    scenario: Scenario, way: Way, opponent: Character | None, rng: Random
) -> Entered | None:
    """None if the stacks are too short for it."""
    seat_of_opponent = way.rival or positions(scenario.seats)[-1]
    table = Table(
        scenario.seats,
        way.position,
        scenario.depth,
        opponent,
        seat_of_opponent,
        scenario.conditions,
    )
    setup, early = table.setup(), scenario.street is PREFLOP
    hand = Hand.start(setup, stacked(setup, {})).hand
    ranges: dict[int, Floats] = dict.fromkeys(setup.order, np.ones(HANDS, np.float32))
    moves = {
        seat: list(dict(way.script).get(setup.position_name(seat), "")) for seat in setup.order
    }
    rivals = [seat for seat in setup.order if moves[seat] and seat != YOU]
    while hand.street is PREFLOP and not hand.finished:
        view = view_of(hand, hand.round.waiting[0])
        if early and view.seat == YOU and not moves[YOU]:
            break
        action: Action | None = Action.check_or_fold(view.to_call)
        if moves[view.seat]:
            move, held = moves[view.seat].pop(0), ranges[view.seat]
            # Only the raise that the player is asked about may leave nothing more to bet.
            last = early and not any("r" in left for left in moves.values())
            all_in = inf if last else at_stake(view.round, rivals)
            if scenario.script:  # A real raise that left chips behind does so again.
                all_in = min(all_in, view.round.stacks[view.seat] + view.round.bets[view.seat])
            action = _action(view, move, held, rng, all_in)
            if action is None and scenario.script:
                action = _usual_raise(view, all_in)
            if action is None:
                return None
            ranges[view.seat] = held * likelihood(view, action)
        hand = hand.apply(action or Action.fold()).hand
    told = not any(moves.values()) and (hand.street is PREFLOP) == early
    return Entered(table, hand, ranges[YOU]) if told and YOU in hand.round.waiting else None


def at_stake(now: Round, rivals: Iterable[int]) -> int:
    """The total for the round that would put the player all in, or else all these rivals."""
    chips = {seat: now.stacks[seat] + now.bets[seat] for seat in (YOU, *rivals)}
    return min(chips.pop(YOU), max(chips.values(), default=0))


def _action(view: SeatView, move: str, held: Floats, rng: Random, below: float) -> Action | None:
    if move == "c":
        return Action.call()
    if move == "a" and view.round.legal().can_raise:
        return Action.raise_to(view.max_raise_to)
    return _raise(view, held, rng, below)


def _usual_raise(view: SeatView, below: float) -> Action | None:
    """For a real hand's raise that sound play has no size for."""
    if not view.round.legal().can_raise:
        return None
    totals = _USUAL_RAISE * view.round.price, view.min_raise_to
    return next((a for a in map(view.round.nearest_raise, totals) if a.amount < below), None)


def _raise(view: SeatView, held: Floats, rng: Random, below: float) -> Action | None:
    """One of sound play's sizes, as often as the range takes it."""
    plan = sound_plan(view)
    shares = {
        action: share
        for action, share in zip(plan.actions, (held @ plan.chances).tolist(), strict=True)
        if 0 < action.amount < below and share > 0
    }
    return rng.choices(list(shares), list(shares.values()))[0] if shares else None
