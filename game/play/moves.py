"""Reads off a finished hand which chances each seat had, and which of them it took."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from game.rules.actions import CHECK, FLOP, FOLD, PREFLOP, TURN
from game.rules.events import Acted
from game.rules.hand import Hand
from game.rules.setup import Setup

_STEALING_SEATS = ("CO", "BTN", "SB")


class Moves(Struct):
    """How many chances of each kind a player had, and how many they took."""

    preflop_chances: int = 0
    """Hands with a decision before the flop, so not walks."""
    entered: int = 0
    raised: int = 0
    three_bet_chances: int = 0
    three_bets: int = 0
    three_bets_faced: int = 0
    three_bets_folded: int = 0
    cbet_chances: int = 0
    cbets: int = 0
    cbets_faced: int = 0
    cbets_folded: int = 0
    postflop_moves: int = 0
    """Every action after the flop but a check."""
    postflop_bets: int = 0
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    open_chances: int = 0
    opens: int = 0
    steal_chances: int = 0
    steals: int = 0
    steals_faced: int = 0
    steals_folded: int = 0
    four_bet_chances: int = 0
    four_bets: int = 0
    check_raise_chances: int = 0
    check_raises: int = 0
    turn_bet_chances: int = 0
    turn_bets: int = 0
    river_bet_chances: int = 0
    river_bets: int = 0
    flops_won: int = 0


def count_moves(hand: Hand) -> dict[int, Moves]:
    counter = _Counter(hand.setup)
    streets = {street: list(acts) for street, acts in groupby(hand.history, attrgetter("street"))}
    counter.before_the_flop(streets.pop(PREFLOP, []))
    for acts in streets.values():
        counter.later_street(acts)
    for seat in hand.round.live:
        moves, won = counter.moves[seat], int(hand.won(seat) > 0)
        moves.flops_won = moves.flops * won
        if hand.went_to_showdown and not _was_forfeited(hand):
            moves.showdowns, moves.showdowns_won = 1, won
    return counter.moves


def _was_forfeited(hand: Hand) -> bool:
    """A room folds an absent player who is all in on a forced bet, which the rules call a muck."""
    terms, live = hand.deal.terms, set(hand.round.live)
    absent = terms.mucks - {acted.seat for acted in hand.history}
    return len(live - absent) == 1 and live.isdisjoint(terms.shows)


class _Counter:
    def __init__(self, setup: Setup) -> None:
        self.moves = {seat: Moves() for seat in setup.order}
        self._setup = setup
        self._live = set(setup.order)
        self._raisers: list[int] = []
        """Before the flop."""
        self._paid = 0
        """What it cost to stay in through the earlier streets."""

    def before_the_flop(self, acts: Sequence[Acted]) -> None:
        raisers, at = self._raisers, self._setup.positions
        unopened, stealing, price = True, False, 0
        for acted in acts:
            seat, moves = acted.seat, self.moves[acted.seat]
            raised, folded = int(acted.aggressive), int(acted.kind is FOLD)
            moves.preflop_chances = 1
            moves.entered |= acted.added > 0
            if unopened:
                moves.open_chances, moves.opens = 1, raised
                if self._setup.position_name(seat) in _STEALING_SEATS:
                    moves.steal_chances, moves.steals = 1, raised
            elif stealing and seat in (at.small_blind, at.big_blind):
                moves.steals_faced, moves.steals_folded = 1, folded
            if len(raisers) == 1 and self._can_raise(seat, price):
                moves.three_bet_chances, moves.three_bets = 1, raised
            elif len(raisers) == 2:
                if seat == raisers[0]:
                    moves.three_bets_faced, moves.three_bets_folded = 1, folded
                if self._can_raise(seat, price):
                    moves.four_bet_chances, moves.four_bets = 1, raised
            if folded:
                self._live.remove(seat)
                continue
            stealing, unopened = unopened and bool(moves.steals), False
            price = max(price, acted.amount)
            if raised:
                moves.raised = 1
                raisers.append(seat)
        self._paid = price
        if len(self._live) > 1:
            for seat in self._live:
                self.moves[seat].flops = 1

    def later_street(self, acts: Sequence[Acted]) -> None:
        bettors: list[int] = []
        checked: set[int] = set()
        raiser, price = self._raisers[-1:], 0
        for acted in acts:
            seat, moves, bet = acted.seat, self.moves[acted.seat], int(acted.aggressive)
            moves.postflop_moves += acted.kind is not CHECK
            moves.postflop_bets += bet
            if acted.street is FLOP:
                if not bettors and [seat] == raiser:
                    moves.cbet_chances, moves.cbets = 1, bet
                elif bettors and bettors == raiser:
                    moves.cbets_faced, moves.cbets_folded = 1, int(acted.kind is FOLD)
            elif not bettors and acted.street is TURN:
                moves.turn_bet_chances, moves.turn_bets = 1, bet
            elif not bettors:
                moves.river_bet_chances, moves.river_bets = 1, bet
            if seat in checked and (bet or self._can_raise(seat, price)):
                moves.check_raise_chances += 1
                moves.check_raises += bet
            checked.discard(seat)
            if bet:
                bettors.append(seat)
                price = acted.amount
            elif acted.kind is CHECK:
                checked.add(seat)
            elif acted.kind is FOLD:
                self._live.remove(seat)
        self._paid += price

    def _can_raise(self, seat: int, price: int) -> bool:
        """The seat has more than the price, and so has somebody else."""
        stacks = self._setup.stacks
        deep = [other for other in self._live if stacks[other] > self._paid + price]
        return seat in deep and len(deep) > 1
