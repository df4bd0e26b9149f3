"""The question that the solver answers, and the reasons for which it may refuse one."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.errors import FifthStreetError
from game.odds.combos import FULL_BOARD, Floats, compatible, unblocked
from game.rules.actions import Street
from game.rules.cards import Cards
from game.rules.stakes import Limit
from game.strategy.sizes import STREETS, Sizes, menu
from game.strategy.solver.prizes import Prizes
from game.strategy.solver.tree import Betting, Line

MOST_CHIPS = 10**12
_FLOP_CARDS = 3
_PLAYERS = ("first", "second")


class SpotError(FifthStreetError):
    """A spot that cannot happen, or is too large to solve."""


@dataclass(frozen=True, eq=False)
class Spot:
    """Amounts are as they stood before the street's first action."""

    board: Cards
    ranges: tuple[Floats, Floats]
    """1,326 weights for the player who acts first, then for the other."""
    pot: int
    stack: int
    """The smaller of the two."""
    sizes: tuple[Sizes, ...] = ()
    """For this street and each to come. The menu if empty."""
    limit: Limit = Limit.NO
    min_bets: tuple[int, int, int] = (1, 1, 1)
    """On the flop, turn and river. In fixed limit, the only bets."""
    prizes: Prizes | None = None
    line: Line = ()
    """Real betting, whose sizes join the tree."""
    given: int = 0
    """How many of those actions the ranges already account for."""

    def __post_init__(self) -> None:
        if not _FLOP_CARDS <= len(self.board) <= FULL_BOARD:
            raise SpotError(f"a board has 3, 4 or 5 cards, not {len(self.board)}")
        for card in self.board:
            if not card.known or self.board.count(card) > 1:
                problem = f"{card} twice" if card.known else "an unknown card"
                raise SpotError(f"the board has {problem}")
        for name, amount in (("pot", self.pot), ("stack", self.stack)):
            if not 0 < amount <= MOST_CHIPS:
                raise SpotError(f"the {name} must be above 0 and at most {MOST_CHIPS:,}")
        for name, weights in zip(_PLAYERS, self.ranges, strict=True):
            if not weights @ unblocked(self.board) > 0:
                raise SpotError(f"the board leaves no hand of the {name} range")
        first, second = self.weights
        if compatible((second > 0).astype(float)) @ (first > 0) == 0:
            raise SpotError("the ranges cannot both be dealt: their hands always share a card")

    @property
    def street(self) -> Street:
        return STREETS[len(self.board) - _FLOP_CARDS]

    @cached_property
    def weights(self) -> tuple[Floats, Floats]:
        """The ranges without the hands that the board blocks, each adding up to 1."""
        first, second = (w.astype(np.float32) * unblocked(self.board) for w in self.ranges)
        return first / first.sum(), second / second.sum()

    @property
    def cards(self) -> tuple[object, ...]:
        """Equal for spots with the same board and ranges."""
        return tuple(sorted(self.board)), *(weights.tobytes() for weights in self.weights)

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for spots that have the same answer."""
        terms = self.sizes or menu(self.street, self.limit), self.limit, self.min_bets, self.prizes
        return (*self.cards, self.pot, self.stack, *terms, self.line, self.given)

    def betting(self, ahead: int = 0, paid: int = 0) -> Betting:
        """The tree so many streets ahead, once each player has paid so much more."""
        sizes = (self.sizes or menu(self.street, self.limit))[ahead]
        min_bet = self.min_bets[STREETS.index(self.street) + ahead]
        tree = Betting(self.pot + 2 * paid, self.stack - paid, min_bet, self.limit, sizes)
        return tree if ahead else tree._replace(line=self.line, given=self.given)
