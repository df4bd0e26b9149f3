"""The question that the solver answers, and the reasons for which it may refuse one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import add
from typing import NamedTuple

import numpy as np

from game.errors import FifthStreetError
from game.language import marked, tr
from game.odds.combos import COMBOS, FULL_BOARD, Floats, unblocked
from game.odds.evaluator import rank_all
from game.rules.actions import Street
from game.rules.betting import Round, open_round
from game.rules.cards import Cards
from game.rules.pots import Pot
from game.rules.seating import MAX_SEATS, MIN_SEATS, with_chips
from game.rules.stakes import Stakes
from game.strategy.cfr.tree import Line, played
from game.strategy.payoffs import Payoffs, Prizes
from game.strategy.postflop.betting import Betting
from game.strategy.postflop.sizes import STREETS, Sizes, menu

MOST_CHIPS = 10**12
ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)
STRENGTHS = 1 - np.linspace(1, 0, 16) ** 1.7
"""Equities against any two cards. They lie closer at the top, where stacks go in."""
_FLOP_CARDS = 3
_BITS = (1 << COMBOS).sum(axis=1)
_LONGEST_SEARCH = 20_000
_MANY_TIES = 0.25
_WEIGHTLESS = 1e-20
"""Products of smaller weights round to 0."""


class SpotError(FifthStreetError):
    """A spot that cannot happen, or is too large to solve."""


class Lock(NamedTuple):
    """What the player must do at one decision of the first street."""

    line: Line
    chances: Floats
    """By hand and choice. As far as a hand's add up to less than 1, it is free."""


class Habit(NamedTuple):
    """What a player must do at one kind of turn on a later street."""

    player: int
    street: Street
    bets: int
    """And raises, so far on that street."""
    pot: int
    chances: tuple[tuple[float, ...], ...]
    """Of folding, calling and raising, at each of the STRENGTHS. The rest is free."""


@dataclass(frozen=True, eq=False)
class Spot:
    """Players are numbered in the order in which they act on a new street."""

    board: Cards
    ranges: tuple[Floats, ...]
    """1,326 weights for each player."""
    start: Round
    """The betting when the solve begins. Its stakes give the limit and the rake."""
    sizes: tuple[Sizes, ...] = ()
    """For this street and each to come. The menu if empty."""
    prizes: Prizes | None = None
    pots: tuple[Pot, ...] = ()
    """What lies in the middle, where not everyone can win all of it."""
    line: Line | None = None
    """Real betting from the start, whose sizes join the tree."""
    locks: tuple[Lock, ...] = ()
    habits: tuple[Habit, ...] = ()
    chip: int = 1
    """The menu's sizes are multiples of this."""

    def __post_init__(self) -> None:
        for place, weights in enumerate(self.ranges, 1):
            if not weights @ unblocked(self.board) > 0:
                raise SpotError(tr("the board leaves no hand of range {number}", number=place))
        if not can_be_dealt(self.weights):
            raise SpotError(tr("the ranges cannot all be dealt: their hands always share a card"))

    @property
    def players(self) -> int:
        return len(self.ranges)

    @property
    def street(self) -> Street:
        return self.start.street

    @property
    def pot(self) -> int:
        return self.start.pot

    @cached_property
    def weights(self) -> Floats:
        """The ranges without the hands that the board blocks. Each one's likeliest hand is 1."""
        weights = np.array(self.ranges, dtype=float) * unblocked(self.board)
        weights /= weights.max(axis=1, keepdims=True)
        return np.asarray(weights * (weights > _WEIGHTLESS), dtype=np.float32)

    @cached_property
    def menu(self) -> tuple[Sizes, ...]:
        stakes = self.start.stakes
        return self.sizes or menu(self.street, stakes.limit, stakes.cap, self.players)

    @cached_property
    def payoffs(self) -> Payoffs:
        now = self.start
        pots = self.pots or (Pot(now.pot - sum(now.bets), now.live),)
        return Payoffs(tuple(map(add, now.stacks, now.bets)), pots, self.prizes, self._ties())

    def _ties(self) -> float:
        """How often two hands tie, on a river where that is common, as when the board plays."""
        if not self.prizes or self.players == MIN_SEATS or len(self.board) < FULL_BOARD:
            return 0.0
        held = (self.weights / self.weights.sum(axis=1, keepdims=True)).mean(axis=0)
        ties = float((np.bincount(rank_all(self.board), held) ** 2).sum())
        return round(ties, 1) if ties > _MANY_TIES else 0.0

    @cached_property
    def key(self) -> tuple[object, ...]:
        """Equal for spots that have the same answer."""
        locks = [(line, chances.tobytes()) for line, chances in self.locks]
        terms = self.start, self.menu, self.payoffs, self.line, self.chip, self.habits
        return *sorted(self.board), self.weights.tobytes(), *terms, *locks

    @property
    def betting(self) -> Betting:
        return Betting(self.menu[0], self.chip, self.line)

    def after(self, line: Line) -> Round:
        now = self.start
        for total in line:
            now = played(now, total)
        return now

    def choices(self, line: Line) -> tuple[int, ...]:
        """The totals open to the next player, lowest first; none once the street is over."""
        now = self.after(line)
        return self.betting.choices(now, line) if now.waiting else ()


def can_be_dealt(ranges: Iterable[Floats]) -> bool:
    """A search that goes on too long gives the benefit of the doubt."""
    hands = sorted((_BITS[weights > 0] for weights in ranges), key=len)
    waiting = [(0, 0)]
    for _ in range(_LONGEST_SEARCH):
        if not waiting:
            return False
        player, taken = waiting.pop()
        if player == len(hands):
            break
        free = hands[player][hands[player] & taken == 0]
        waiting += [(player + 1, cards) for cards in (free | taken).tolist()]
    return True


def unbet(board: Cards, pot: int, stacks: Sequence[int], stakes: Stakes | None = None) -> Round:
    """The start of the street that a board makes. By default, no limit with bets of any size."""
    if not _FLOP_CARDS <= len(board) <= FULL_BOARD:
        raise SpotError(tr("a board has 3, 4 or 5 cards, not {count}", count=len(board)))
    for card in board:
        if not card.known:
            raise SpotError(tr("the board has an unknown card"))
        if board.count(card) > 1:
            raise SpotError(tr("the board has {card} twice", card=str(card)))
    if not MIN_SEATS <= len(stacks) <= MAX_SEATS:
        problem = marked("a pot has {least} to {most} players, not {count}")
        raise SpotError(tr(problem, least=MIN_SEATS, most=MAX_SEATS, count=len(stacks)))
    seats, stacks = tuple(range(len(stacks))), tuple(stacks)
    if not 0 < pot <= MOST_CHIPS:
        raise SpotError(tr("the pot must be above 0 and at most {most:,}", most=MOST_CHIPS))
    if len(with_chips(seats, stacks)) < MIN_SEATS or max(stacks) > MOST_CHIPS:
        raise SpotError(
            tr("two players need a stack above 0, and at most {most:,}", most=MOST_CHIPS)
        )
    street = STREETS[len(board) - _FLOP_CARDS]
    return open_round(stakes or Stakes(0, 1), street, stacks, pot, seats)
