"""Starts a street afresh, to set its pot or its ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.coach.exploring.answer import Solved
from game.coach.exploring.study import Study
from game.odds.combos import Floats
from game.rules.actions import BOARD_SIZES, FLOP, Action
from game.rules.cards import Cards
from game.rules.setup import DEAD, Post
from game.rules.view import SeatView
from game.strategy.sound import Given


def afresh(
    study: Study, start: SeatView, given: Given, pot: int, behind: Mapping[int, int]
) -> Study:
    """The seats with ranges begin a street with this pot, and with these stacks where given.

    All else is as at `start`, but there are no side pots: a player who was all in gets one chip.
    """
    now, setup, (street, ranges) = start.round, start.setup, given
    stacks = list(now.stacks)
    for seat in ranges:
        stacks[seat] = max(behind.get(seat, now.stacks[seat] + now.bets[seat]), 1)
    payer = next(iter(ranges))
    stacks[payer] += pot
    # With no blinds, the pot is posted whole, and everybody checks or folds until the street.
    least = setup.stakes.bet_size(FLOP)
    stakes = replace(
        setup.stakes, small_blind=0, big_blind=0, ante=1, big_blind_ante=False, min_bet=least
    )
    setup = replace(setup, stakes=stakes, stacks=tuple(stacks), posts=(Post(payer, DEAD, pot),))
    fresh = Study(setup, board=study.board, sizes=study.sizes, table=study.table)
    while (view := fresh.turns[-1]).street is not street:
        fresh = fresh.after(fresh.last, Action.call() if view.seat in ranges else Action.fold())
    return replace(fresh, first=fresh.last, ranges={street: ranges}, seated=study.seated)


def with_own_ranges(study: Study, solved: Solved, held: Sequence[Floats], board: Cards) -> Study:
    """On the same board the line stays. On another, its street starts with the same pot."""
    start = solved.start
    ranges = dict(zip(start.round.live, held, strict=True))
    if board == start.board:
        return study.with_ranges(start.street, ranges)
    street = next(street for street, cards in BOARD_SIZES.items() if cards == len(board))
    return afresh(replace(study, board=board), start, Given(street, ranges), start.pot, {})
