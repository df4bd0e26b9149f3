"""The table at which spots are dealt, and one decision at it as a value that can be stored."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Self

from game.coach.training.conditions import BIG_BLIND, USUAL, Conditions
from game.coach.training.scenario import positions
from game.language import marked, tr
from game.play.bot import Character
from game.rules.actions import Action, Kind
from game.rules.cards import SUITS, parse_cards, spell
from game.rules.deck import stacked
from game.rules.hand import Hand, replay
from game.rules.seating import positions_from
from game.rules.setup import Setup

YOU = 0
OTHER_SUITS = tuple(
    "".join(order) for order in permutations(SUITS) if all(map(str.__ne__, order, SUITS))
)
"""The ways to change every suit into another."""
_FOLD = -1
_SEAT_NAMES = {
    "BTN": marked("Button"),
    "SB": marked("Small blind"),
    "BB": marked("Big blind"),
    "CO": marked("Cutoff"),
    "HJ": marked("Hijack"),
    "LJ": marked("Lojack"),
}


@dataclass(frozen=True, slots=True)
class Table:
    seats: int
    position: str
    """The player's."""
    depth: int
    opponent: Character | None = None
    """Sits in `opponent_position`. The solver has the other seats."""
    opponent_position: str | None = None
    conditions: Conditions = USUAL

    def setup(self) -> Setup:
        stakes, even = self.conditions.stakes, (self.depth * BIG_BLIND,) * self.seats
        tables = (
            Setup(stakes, ("",) * self.seats, even, positions_from(button, even, stakes))
            for button in range(self.seats)
        )
        setup = next(each for each in tables if each.position_name(YOU) == self.position)
        places = [setup.position_name(seat) for seat in range(self.seats)]
        own = dict(zip(positions(self.seats), self.conditions.stacks, strict=False))
        return replace(
            setup,
            names=tuple(map(self._name, places)),
            stacks=tuple(own.get(place, even[0]) for place in places),
            prizes=self.conditions.prizes,
            elsewhere=self.conditions.elsewhere,
        )

    def characters(self, setup: Setup) -> tuple[Character | None, ...]:
        places = map(setup.position_name, range(self.seats))
        return tuple(self.opponent if at == self.opponent_position else None for at in places)

    def _name(self, position: str) -> str:
        if position == self.position:
            return tr("You")
        if self.opponent and position == self.opponent_position:
            return self.opponent.name
        return tr(_SEAT_NAMES[position]) if position in _SEAT_NAMES else position


@dataclass(frozen=True, slots=True)
class Case:
    """All that the player knows at one decision."""

    table: Table
    line: tuple[int, ...]
    """The actions so far: -1 folds, 0 checks or calls, and more is the total of a bet or raise."""
    board: str
    hole: str

    @classmethod
    def of(cls, table: Table, hand: Hand) -> Self:
        line = (_FOLD if action.kind is Kind.FOLD else action.amount for action in hand.actions)
        return cls(table, tuple(line), spell(hand.board), spell(hand.holes[YOU]))

    def hand(self) -> Hand:
        """Every other card in it is unknown."""
        setup = self.table.setup()
        deck = stacked(setup, {YOU: parse_cards(self.hole)}, parse_cards(self.board))
        *_, last = replay(setup, deck, map(_action, self.line))
        return last.hand

    def in_suits(self, suits: str) -> Self:
        change = str.maketrans(SUITS, suits)
        return replace(self, board=self.board.translate(change), hole=self.hole.translate(change))


def _action(total: int) -> Action:
    return Action.fold() if total == _FOLD else Action.raise_to(total) if total else Action.call()
