"""The ways in which a scenario's pot can come about before the flop."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from game.coach.training import words
from game.coach.training.conditions import USUAL
from game.coach.training.scenario import Pot, Scenario, positions
from game.coach.training.table import YOU, Table
from game.errors import FifthStreetError
from game.odds.combos import HANDS, Floats
from game.odds.ranges import parse_range
from game.play.bot import Character
from game.rules.actions import FLOP, PREFLOP, Action, Kind
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.view import SeatView, view_of
from game.strategy.preflop import likelihood, sound_plan

IN_RANGE = 0.05
"""A hand with less of a range's top weight is there only because people are unpredictable."""
_POT_SHARES = {Pot.UNOPENED: 8, Pot.LIMPED: 1, Pot.RAISED: 8, Pot.THREE_BET: 3, Pot.FOUR_BET: 0.5}
_SELDOM = 0.1
_DEEP_ENOUGH = 30
"""In big blinds, for a raised or three-bet pot to reach the flop."""
_QUICK_TRIES = 3
"""Trying every way can take seconds at a full table of short stacks, while a click waits."""


class ImpossibleSpotError(FifthStreetError):
    """No hand can be dealt that fits the scenario."""


class Entry(NamedTuple):
    """Two players enter the pot and raise in turn. Everybody else folds."""

    position: str
    rival: str | None
    pot: Pot
    limp: bool
    """The first of the two limps before any raise."""
    raiser: bool
    """The player makes the last raise."""
    weight: float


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
    entries, reason = _entries(scenario), words.TOO_SHORT.format(depth=scenario.depth)
    for entry in sorted(entries, key=lambda entry: rng.expovariate(entry.weight))[:tries]:
        if entered := _played(scenario, entry, opponent, rng):
            held = entered.held * (entered.held >= IN_RANGE * entered.held.max()) * wanted
            if held.any():
                return entered._replace(held=held)
            reason = words.HANDS_NEVER_HERE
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
    deeper = replace(scenario.evened(), depth=max(scenario.depth, _DEEP_ENOUGH))
    any_rival = replace(deeper, rival=None)
    any_seat = replace(any_rival, position=None)
    any_pot = replace(any_seat, raiser=None, pot=None)
    alike = (scenario, replace(scenario, rival=None), scenario.evened())
    choices = (*alike, deeper, any_rival, any_seat, any_pot, replace(any_pot, conditions=USUAL))
    possible = (each for each in dict.fromkeys(choices) if not why_impossible(each, _QUICK_TRIES))
    return next(possible, scenario)


def _entries(scenario: Scenario) -> list[Entry]:
    order, early = positions(scenario.seats), scenario.street is PREFLOP
    if any(place and place not in order for place in (scenario.position, scenario.rival)):
        raise ImpossibleSpotError(words.NO_SUCH_POSITION.format(seats=scenario.seats))
    if scenario.position and scenario.position == scenario.rival:
        raise ImpossibleSpotError(words.SAME_POSITION)
    entries = [
        entry
        for entry in _all_entries(scenario, order)
        if scenario.position in (None, entry.position)
        and scenario.rival in (None, entry.rival)
        and scenario.pot in (None, entry.pot)
        and (early or scenario.raiser is None or entry.pot.raises)
        and (early or scenario.raiser in (None, entry.raiser))
    ]
    if not entries:
        raise ImpossibleSpotError(words.no_such_pot(scenario))
    return entries


def _all_entries(scenario: Scenario, order: tuple[str, ...]) -> Iterator[Entry]:
    early, blinds = scenario.street is PREFLOP, order[-2:]
    for place in order[:-1] if early else ():
        yield Entry(place, None, Pot.UNOPENED, False, False, _POT_SHARES[Pot.UNOPENED])
    for first, second in combinations(order, 2):
        ways = [(pot, False) for pot in Pot if pot.raises]
        ways += [(Pot.LIMPED, True)] * (early or second == order[-1])
        ways += [(Pot.RAISED, True)] * ((first, second) == blinds)
        for pot, limp in ways:
            last, other = (first, second) if (pot.raises + limp) % 2 else (second, first)
            # Sound play seldom limps or calls a raise but from the blinds.
            passive = pot.raises == 1 and not early and second != order[-1]
            rare = passive or (limp and (pot.raises or (first, second) != blinds))
            weight = _POT_SHARES[pot] * (_SELDOM if rare else 1)
            yield Entry(other, last, pot, limp, False, weight * _fits(scenario, raiser=False))
            if not early:
                yield Entry(last, other, pot, limp, True, weight * _fits(scenario, raiser=True))


def _fits(scenario: Scenario, *, raiser: bool) -> float:
    """The first bet on the flop is mostly the raiser's."""
    return _SELDOM if scenario.street is FLOP and scenario.facing_bet == raiser else 1


def _played(
    scenario: Scenario, entry: Entry, opponent: Character | None, rng: Random
) -> Entered | None:
    """None if the stacks are too short for it."""
    seat_of_opponent = entry.rival or positions(scenario.seats)[-1]
    table = Table(
        scenario.seats,
        entry.position,
        scenario.depth,
        opponent,
        seat_of_opponent,
        scenario.conditions,
    )
    setup, early = table.setup(), scenario.street is PREFLOP
    hand = Hand.start(setup, stacked(setup, {})).hand
    ranges: dict[int, Floats] = dict.fromkeys(setup.order, np.ones(HANDS, np.float32))
    script = [Kind.CALL] * entry.limp + [Kind.RAISE] * entry.pot.raises
    pair = [seat for seat in setup.order if setup.position_name(seat) in entry[:2]]
    while hand.street is PREFLOP:
        view = view_of(hand, hand.round.waiting[0])
        action: Action | None = Action.fold()
        if early and view.seat == YOU and not script:
            break
        if view.seat in pair:
            action = Action.call()
            if script and script.pop(0) is Kind.RAISE:
                all_in = min(view.round.stacks[seat] + view.round.bets[seat] for seat in pair)
                # Only the raise that the player is asked about may put one of the two all in.
                action = _raise(
                    view, ranges[view.seat], rng, all_in if script or not early else inf
                )
            if action is None:
                return None
            ranges[view.seat] = ranges[view.seat] * likelihood(view, action)
        hand = hand.apply(action or Action.fold()).hand
    return Entered(table, hand, ranges[YOU])


def _raise(view: SeatView, held: Floats, rng: Random, below: float) -> Action | None:
    """One of sound play's sizes, as often as the range takes it."""
    plan = sound_plan(view)
    shares = {
        action: share
        for action, share in zip(plan.actions, (held @ plan.chances).tolist(), strict=True)
        if 0 < action.amount < below and share > 0
    }
    return rng.choices(list(shares), list(shares.values()))[0] if shares else None
