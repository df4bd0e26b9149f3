"""A hand as a file tells it, in no one format, and its replay through the rules."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.records.formats.amounts import written
from game.records.formats.errors import HistoryError, printable, quoted
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES, Action, Street
from game.rules.errors import IllegalActionError
from game.rules.hand import Hand

MAX_MOVES = 1_000
_FOLD, _CALL = Action.fold(), Action.call()
_AMOUNT_IN_RULE = re.compile(r"\d+$")


class Verb(Enum):
    FOLD = auto()
    CALL = auto()
    RAISE = auto()
    DEAL = auto()
    SHOW = auto()
    """Showing or mucking. The record's terms say which."""


class Move(NamedTuple):
    verb: Verb
    seat: int
    amount: int | None
    """A raise's total, the cards dealt to the board, or what a call adds if the file says."""
    text: str
    line: int = 0


@dataclass(frozen=True, slots=True)
class Script:
    draft: HandRecord
    """Everything but the actions."""
    moves: list[Move]
    seats: tuple[int, ...]
    """The seat of each player, in the file's order."""
    withheld: frozenset[int] = frozenset()
    """Seats that neither showed nor gave up their cards. They lose only to a hand that shows."""
    needless_raises: bool = False
    """The room lets a player raise opponents who would be all in by calling. That is a call."""


def perform(script: Script) -> Hand:
    """The finished hand, or a `HistoryError` that names the action and the rule it breaks."""
    if len(script.moves) > MAX_MOVES:
        raise HistoryError(f"the hand has more than the limit of {MAX_MOVES:,} actions")
    table = _Table(script)
    for move in script.moves:
        try:
            table.make(move)
        except IllegalActionError as error:
            scale = script.draft.scale
            rule = _in_units(str(error), scale)
            by = "the dealer" if move.verb is Verb.DEAL else table.name(move.seat)
            message = f"{quoted(move.text)} by {by} is illegal: {rule}"
            raise HistoryError(message, move.line) from None
    hand = table.hand
    if hand.actor is not None:
        raise HistoryError(
            f"the hand stops before its end, with {table.name(hand.actor)} to act "
            f"{'before the flop' if hand.street is Street.PREFLOP else f'on the {hand.street}'}"
        )
    if script.withheld and any(
        len(pot.seats) > 1 and script.withheld.issuperset(pot.seats) for pot in hand.pots
    ):
        raise HistoryError("the showdown cannot be settled: nobody in a side pot shows their cards")
    return hand


def _in_units(rule: str, scale: int) -> str:
    """The rules speak of chips, and the reader of a file expects the file's unit."""
    return _AMOUNT_IN_RULE.sub(lambda chips: written(int(chips[0]), scale), rule)


class _Table:
    """The engine deals on by itself, so this follows how far the file has come."""

    def __init__(self, script: Script) -> None:
        draft = script.draft
        self._script = script
        self.hand = Hand.start(draft.setup, draft.deck, draft.terms).hand
        self._board_cards = 0
        self._spare_turn: int | None = None
        """A last player whom the rules skip, with nobody left to bet against."""
        if self.hand.finished:
            self._spare_turn = self._only_seat_with_chips()

    def name(self, seat: int) -> str:
        return printable(self.hand.setup.names[seat])

    def make(self, move: Move) -> None:
        if move.verb is Verb.DEAL:
            self._deal(move.amount or 0)
        elif move.verb is Verb.SHOW:
            if self.hand.actor is not None:
                turn = self.name(self.hand.actor)
                raise IllegalActionError(f"cards are shown after the betting, and {turn} is to act")
        elif move.seat == self._spare_turn and move.verb is Verb.CALL and not move.amount:
            self._spare_turn = None
        else:
            self._act(move)

    def _deal(self, cards: int) -> None:
        self._board_cards += cards
        self._spare_turn = None
        if self._board_cards <= BOARD_SIZES[self.hand.street]:
            return
        if self._board_cards > BOARD_SIZES[Street.RIVER]:
            raise IllegalActionError("a board has five cards")
        if self.hand.actor is None:
            raise IllegalActionError("the hand is over")
        if self._board_cards - cards < BOARD_SIZES[self.hand.street]:
            raise IllegalActionError(f"that is too many cards for the {self.hand.street}")
        turn = self.name(self.hand.actor)
        raise IllegalActionError(f"the betting round is not over: it is {turn}'s turn")

    def _act(self, move: Move) -> None:
        hand = self.hand
        actor = hand.actor
        if actor is None:
            over = "the betting is over" if hand.went_to_showdown else "the hand is over"
            raise IllegalActionError(over)
        if self._board_cards < BOARD_SIZES[hand.street]:
            raise IllegalActionError(f"the round is over, and the {hand.street} is not dealt yet")
        if move.seat != actor:
            raise IllegalActionError(f"out of turn: it is {self.name(actor)}'s turn")
        self.hand = after = hand.apply(self._action(move)).hand
        if move.verb is Verb.CALL and move.amount is not None:
            owed = after.history[-1].added
            # A room may take the full price from the last caller, and give the rest back.
            if move.amount != owed and not (after.finished and 0 < owed < move.amount):
                raise IllegalActionError(f"the price of a call is {owed}")
        if after.awards and len(hand.round.waiting) > 1 and after.went_to_showdown:
            self._spare_turn = hand.round.waiting[1]

    def _action(self, move: Move) -> Action:
        if move.verb is Verb.FOLD:
            return _FOLD
        if move.verb is Verb.CALL:
            return _CALL
        betting, total = self.hand.round, move.amount or 0
        if self._script.needless_raises and total > betting.price:
            rivals = [seat for seat in betting.live if seat != move.seat and betting.stacks[seat]]
            if rivals and all(betting.stacks[s] + betting.bets[s] <= betting.price for s in rivals):
                return _CALL
        return Action.raise_to(total)

    def _only_seat_with_chips(self) -> int | None:
        hand = self.hand
        left = [seat for seat in hand.round.live if hand.stacks[seat] > hand.won(seat)]
        return left[0] if len(left) == 1 else None
