"""One run of a match: the same bots over a stretch of deals."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from random import Random
from typing import NamedTuple

from game.play.arena.match import Match
from game.play.arena.standing import Standing
from game.play.tracker import Tally, tally
from game.play.unwatched import play_hand
from game.rules.actions import Action
from game.rules.cards import Cards
from game.rules.deck import shuffled
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.view import view_of


class Played(NamedTuple):
    setup: Setup
    deck: Cards
    actions: tuple[Action, ...]


class Run(NamedTuple):
    standings: list[Standing]
    hands: list[Played]
    """Empty unless asked for."""


def play_run(match: Match, deals: range, keep_hands: bool, on_hand: Callable[[], object]) -> Run:
    """Each deal is played once from every button, so each bot holds each hand in its position."""
    teams = match.teams or range(match.seats)
    run = Run([Standing()] * (max(teams) + 1), [])
    setups = _rotations(match)
    with ExitStack() as stack:
        bots = [stack.enter_context(closing(make())) for make in match.entrants]
        for deal in deals:
            deck = shuffled(Random(f"arena deck {match.seed} {deal}"))
            tallies = [Tally()] * len(run.standings)
            for setup in setups[: match.hands - deal * match.seats]:
                # The bots' dice repeat in each rotation, so that luck cancels there too.
                hand, faults = play_hand(setup, deck, bots, f"arena bot {match.seed} {deal}")
                for seat, bot in enumerate(bots):
                    bot.observe(view_of(hand, seat))
                for seat, counts in tally(hand).items():
                    tallies[teams[seat]] += counts
                for seat, fault in faults:
                    run.standings[teams[seat]] += Standing(faults=1, first_faults=(fault,))
                if keep_hands:
                    run.hands.append(Played(setup, deck, hand.actions))
                on_hand()
            for team, counts in enumerate(tallies):
                run.standings[team] += Standing(counts, 1, counts.adjusted_bb**2)
    return run


def _rotations(match: Match) -> list[Setup]:
    names = tuple(match.names) or tuple(f"Seat {seat + 1}" for seat in range(match.seats))
    stacks = (round(match.stack * match.stakes.unit),) * match.seats
    return [
        Setup(match.stakes, names, stacks, positions_from(button, stacks, match.stakes))
        for button in range(match.seats)
    ]
