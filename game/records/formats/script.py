"""A hand as a file tells it, in no one format, and its replay through the rules."""

import re
from enum import Enum, auto
from typing import NamedTuple

from game.records.formats.amounts import Amount, to_chips, written
from game.records.formats.errors import HistoryError, printable, quoted
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES, Action, Street
from game.rules.errors import IllegalActionError
from game.rules.events import Acted
from game.rules.hand import Hand

MAX_MOVES = 1_000
_AMOUNT_IN_RULE = re.compile(r"\d+$")


class Verb(Enum):
    FOLD = auto()
    CALL = auto()
    RAISE = auto()
    DEAL = auto()
    SHOW = auto()
    """Showing or mucking. The record's terms say which."""


FOLD, CALL, RAISE, DEAL, SHOW = Verb


class Move(NamedTuple):
    verb: Verb
    seat: int
    amount: Amount | None
    """A raise's total or, if the file says, what a call adds, in its unit; or the cards dealt."""
    text: str
    line: int = 0


class Script(NamedTuple):
    draft: HandRecord
    """Everything but the actions."""
    moves: list[Move]
    seats: tuple[int, ...]
    """The seat of each player, in the file's order."""
    withheld: frozenset[int] = frozenset()
    """Seats that neither showed nor gave up their cards. They lose only to a hand that shows."""
    needless_raises: bool = False
    """The room lets a player raise opponents who would be all in by calling. That is a call."""


def perform(script: Script) -> tuple[Hand, tuple[Action, ...]]:
    """The finished hand and its actions, or a `HistoryError` that names the rule broken."""
    if len(script.moves) > MAX_MOVES:
        raise HistoryError(f"the hand has more than the limit of {MAX_MOVES:,} actions")
    table = _Table(script)
    for move in script.moves:
        try:
            table.make(move)
        except IllegalActionError as error:
            scale = script.draft.scale
            rule = _in_units(str(error), scale)
            by = "the dealer" if move.verb is DEAL else table.name(move.seat)
            message = f"{quoted(move.text)} by {by} is illegal: {rule}"
            raise HistoryError(message, move.line) from None
    hand = table.hand
    if not hand.finished:
        raise HistoryError(
            f"the hand stops before its end, with {table.name(table.round.waiting[0])} to act "
            f"{'before the flop' if hand.street is Street.PREFLOP else f'on the {hand.street}'}"
        )
    if script.withheld and any(
        len(pot.seats) > 1 and script.withheld.issuperset(pot.seats) for pot in hand.pots
    ):
        raise HistoryError("the showdown cannot be settled: nobody in a side pot shows their cards")
    return hand, tuple(table.actions)


def _in_units(rule: str, scale: int) -> str:
    """The rules speak of chips, and the reader of a file expects the file's unit."""
    return _AMOUNT_IN_RULE.sub(lambda chips: written(int(chips[0]), scale), rule)


class _Table:
    """The engine deals on by itself, so this follows how far the file has come.

    Nobody watches these hands, so `hand` is brought up to date only when a round ends.
    """

    def __init__(self, script: Script) -> None:
        draft = script.draft
        self._script = script
        self.hand = Hand.start(draft.setup, draft.deck, draft.terms).hand
        self.round = self.hand.round
        self.actions: list[Action] = []
        self._acts: list[Acted] = []
        """What has happened in this round."""
        self._board_cards = 0
        self._spare_turn = self._only_seat_with_chips() if self.hand.awards else None
        """A last player whom the rules skip, with nobody left to bet against."""

    def name(self, seat: int) -> str:
        return printable(self.hand.setup.names[seat])

    def make(self, move: Move) -> None:
        verb = move.verb
        if verb is DEAL:
            self._deal(int(move.amount or 0))
        elif verb is SHOW:
            if self.round.waiting:
                turn = self.name(self.round.waiting[0])
                raise IllegalActionError(f"cards are shown after the betting, and {turn} is to act")
        elif move.seat == self._spare_turn and verb is CALL and not move.amount:
            self._spare_turn = None
        else:
            self._act(move)

    def _deal(self, cards: int) -> None:
        self._board_cards += cards
        self._spare_turn = None
        street, waiting = self.round.street, self.round.waiting
        if self._board_cards <= BOARD_SIZES[street]:
            return
        if self._board_cards > BOARD_SIZES[Street.RIVER]:
            raise IllegalActionError("a board has five cards")
        if not waiting:
            raise IllegalActionError("the hand is over")
        if self._board_cards - cards < BOARD_SIZES[street]:
            raise IllegalActionError(f"that is too many cards for the {street}")
        turn = self.name(waiting[0])
        raise IllegalActionError(f"the betting round is not over: it is {turn}'s turn")

    def _act(self, move: Move) -> None:
        verb, seat, amount, _, _ = move
        street, waiting = self.round.street, self.round.waiting
        if not waiting:
            over = "the betting is over" if self.hand.went_to_showdown else "the hand is over"
            raise IllegalActionError(over)
        if self._board_cards < BOARD_SIZES[street]:
            raise IllegalActionError(f"the round is over, and the {street} is not dealt yet")
        if seat != waiting[0]:
            raise IllegalActionError(f"out of turn: it is {self.name(waiting[0])}'s turn")
        chips = None if amount is None else to_chips(amount, self._script.draft.scale)
        if verb is RAISE:
            action = self._raise(seat, chips or 0)
        else:
            action = Action.fold() if verb is FOLD else Action.call()
        self.round, acted = self.round.apply(action)
        self.actions.append(action)
        self._acts.append(acted)
        if not self.round.waiting:
            self.hand = self.hand.following(self.round, self._acts).hand
            self.round, self._acts = self.hand.round, []
            if len(waiting) > 1 and self.hand.went_to_showdown:
                self._spare_turn = waiting[1]
        if verb is CALL and chips is not None:
            self._check_price(acted.added, chips)

    def _check_price(self, owed: int, stated: int) -> None:
        # A room may take the full price from the last caller, and give the rest back.
        if stated != owed and not (self.hand.finished and 0 < owed < stated):
            raise IllegalActionError(f"the price of a call is {owed}")

    def _raise(self, seat: int, total: int) -> Action:
        betting = self.round
        if self._script.needless_raises and total > betting.price:
            rivals = [other for other in betting.live if other != seat and betting.stacks[other]]
            if rivals and all(betting.stacks[s] + betting.bets[s] <= betting.price for s in rivals):
                return Action.call()
        return Action.raise_to(total)

    def _only_seat_with_chips(self) -> int | None:
        hand = self.hand
        left = [seat for seat in hand.round.live if hand.stacks[seat] > hand.won(seat)]
        return left[0] if len(left) == 1 else None
