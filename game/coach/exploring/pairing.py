"""Starts a street afresh for two players: to set its pot, or to leave a third player out."""

from dataclasses import replace
from itertools import combinations

from game.coach.exploring.answer import Solved, strangers
from game.coach.exploring.equities import Pair
from game.coach.exploring.study import Study
from game.play.bot import Cast
from game.rules.actions import BOARD_SIZES, FLOP, Action, Kind
from game.rules.cards import Cards
from game.rules.seating import with_chips
from game.rules.setup import DEAD, Post
from game.rules.view import SeatView
from game.strategy.sound import Given, is_known

Seats = tuple[int, int]


def afresh(
    study: Study, start: SeatView, given: Given, pot: int, stack: int | None = None
) -> Study:
    """The two seats with ranges begin a street with this pot, and the shorter with `stack`.

    All else is as at `start`.
    """
    now, setup, (street, ranges) = start.round, start.setup, given
    stacks, own = list(now.stacks), {seat: now.stacks[seat] + now.bets[seat] for seat in ranges}
    for seat, chips in own.items():
        stacks[seat] = chips if stack is None else chips + stack - min(own.values())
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
    return replace(fresh, first=fresh.last, ranges={street: ranges})


def with_own_ranges(study: Study, solved: Solved, pair: Pair, board: Cards) -> Study:
    """On the same board the line stays. On another, its street starts with the same pot."""
    start = solved.start
    ranges = dict(zip(start.round.live, pair, strict=True))
    if board == start.board:
        return study.with_ranges(start.street, ranges)
    street = next(street for street, cards in BOARD_SIZES.items() if cards == len(board))
    return afresh(replace(study, board=board), start, Given(street, ranges), solved.spot.pot)


def next_with_two(study: Study, at: int) -> int | None:
    """The first later turn that can be solved as it was played."""
    return next((n for n in range(at, len(study.turns)) if is_known(study.turns[n])), None)


def pairs(study: Study, at: int) -> list[Seats]:
    """Who could be solved against whom, the likeliest first: the player, and who bet last."""
    view = study.turns[at]
    bettors = [acted.seat for acted in reversed(view.history) if acted.aggressive]
    start = study.turns[study.start_of(view.street) or 0].round
    able = [seat for seat in with_chips(start.live, start.stacks) if seat in view.round.live]
    ranked = [seat for seat in dict.fromkeys([view.seat, *bettors, *able]) if seat in able]
    return list(combinations(ranked, 2))


def only(study: Study, at: int, pair: Seats, cast: Cast) -> Study:
    """The street as if the others had left before it, with their chips still in the pot.

    The two keep their own actions up to that turn, until a bet from somebody else changes them.
    """
    begins = study.start_of(study.turns[at].street) or 0
    start = study.turns[begins]
    read = strangers(start, cast)(start)
    ranges = {seat: read[seat] / read[seat].max() for seat in pair}
    alone = afresh(study, start, Given(start.street, ranges), start.pot)
    for view, action in zip(study.turns[begins:at], study.actions[begins:], strict=False):
        if view.seat in pair:
            alone = alone.after(alone.last, action)
        elif action.kind is Kind.RAISE:
            break
        if alone.ending or alone.turns[-1].street is not start.street:
            break
    return alone
