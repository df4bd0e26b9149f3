"""A public hand that the player is looking into, with whatever they have changed about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.coach.exploring.table import Table
from game.rules.actions import BOARD_SIZES, FLOP, RIVER, Action, Street
from game.rules.betting import Round
from game.rules.cards import Cards
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.seating import with_chips
from game.rules.setup import Setup
from game.rules.view import SeatView, view_of
from game.strategy.postflop import Solution
from game.strategy.postflop.sizes import STREETS, Sizes, menu
from game.strategy.sound import Given
from game.strategy.tracker import Ranges

_DEEP_KEPT = 6


@dataclass(frozen=True, eq=False)
class Study:
    """Turn n comes after n actions. Players are named by their positions."""

    setup: Setup
    actions: tuple[Action, ...] = ()
    board: Cards = ()
    """As much as has been chosen, which may be more or less than the actions have reached."""
    first: int = 0
    """The turns before this one only set the scene."""
    ranges: Mapping[Street, Ranges] = field(default_factory=dict)
    """The player's own, for the start of a street."""
    sizes: Mapping[Street, Sizes] = field(default_factory=dict)
    deep: Mapping[object, Solution] = field(default_factory=dict)
    """By the spot's key, solutions that stand in for the quick ones."""
    table: Table | None = None
    """None for a hand that was played."""

    @staticmethod
    def at_table(table: Table) -> "Study":
        return Study(by_position(table.setup()), table=table)

    @property
    def push_or_fold(self) -> bool:
        return bool(self.table and self.table.push_or_fold)

    @cached_property
    def turns(self) -> tuple[SeatView, ...]:
        """One before each action, and one after the last unless that ends the betting."""
        hands = [Hand.start(self.setup, stacked(self.setup, {}, self.board)).hand]
        for action in self.actions:
            if not _ends_the_betting(hands[-1].round, action):
                hands.append(hands[-1].apply(action).hand)
        return tuple(view_of(hand, hand.round.waiting[0]) for hand in hands)

    @property
    def last(self) -> int:
        return len(self.turns) - 1

    @property
    def ending(self) -> Round | None:
        """The table once nobody has anything left to decide."""
        over = len(self.actions) == len(self.turns)
        return self.turns[-1].round.apply(self.actions[-1])[0] if over else None

    def action(self, at: int) -> Action | None:
        return self.actions[at] if at < len(self.actions) else None

    def lacks_cards(self, at: int) -> bool:
        return len(self.board) < len(self.turns[at].board)

    def to_deal(self, street: Street) -> tuple[Street, Cards, int]:
        """That street or an earlier one that lacks cards, the board before it, and its count."""
        street = next(s for s in STREETS if s is street or len(self.board) < BOARD_SIZES[s])
        count = BOARD_SIZES[FLOP] if street is FLOP else 1
        return street, self.board[: BOARD_SIZES[street] - count], count

    def start_of(self, street: Street) -> int | None:
        starts = (at for at, view in enumerate(self.turns) if view.street is street)
        return next((at for at in starts if at >= self.first), None)

    def given(self, street: Street) -> Given | None:
        """The latest of the player's own ranges that bear on a street."""
        own = [each for each in Street if each in self._ranges_up_to(street)]
        return Given(own[-1], self.ranges[own[-1]]) if own else None

    def set_up_as(self, other: "Study") -> bool:
        """Whether the two have the same sizes and ranges of the player's own."""
        same = (other.ranges.get(street) is own for street, own in self.ranges.items())
        return self.sizes == other.sizes and all(same)

    def after(self, at: int, action: Action) -> "Study":
        """A different action cuts off the rest of the line."""
        if self.action(at) == action:
            return self
        ranges = self._ranges_up_to(self.turns[at].street)
        return replace(self, actions=(*self.actions[:at], action), ranges=ranges)

    def folded_to(self, seat: int) -> "Study":
        """Those who would act before the seat, at the end of the line, give way."""
        study = self
        for _ in range(self.turns[-1].round.waiting.index(seat)):
            free = not study.turns[-1].to_call
            study = study.after(study.last, Action.call() if free else Action.fold())
        return study

    def with_cards(self, street: Street, cards: Cards) -> "Study":
        """Later cards stay, up to the first that is now taken."""
        end = BOARD_SIZES[street]
        board = (*self.board[: end - len(cards)], *cards)
        for card in self.board[end:]:
            if card in board:
                break
            board += (card,)
        keep = max(street, self.turns[self.first].street, key=BOARD_SIZES.__getitem__)
        return replace(self, board=board, ranges=self._ranges_up_to(keep))

    def with_ranges(self, street: Street, ranges: Ranges) -> "Study":
        return replace(self, ranges={**self._ranges_up_to(street), street: ranges})

    def with_sizes(self, street: Street, sizes: Sizes) -> "Study":
        own = {s: each for s, each in {**self.sizes, street: sizes}.items() if each != menu(s)[0]}
        return replace(self, sizes=own)

    def before_betting_on(self, street: Street) -> "Study":
        """The line up to that street's first bet, which would otherwise stay in the tree."""
        for at, action in enumerate(self.actions):
            if action.amount and self.turns[at].street is street:
                return replace(self, actions=self.actions[:at], ranges=self._ranges_up_to(street))
        return self

    def with_deep(self, key: object, solution: Solution) -> "Study":
        others = [each for each in self.deep.items() if each[0] != key]
        return replace(self, deep=dict([*others, (key, solution)][-_DEEP_KEPT:]))

    def _ranges_up_to(self, street: Street) -> dict[Street, Ranges]:
        return {s: own for s, own in self.ranges.items() if BOARD_SIZES[s] <= BOARD_SIZES[street]}


def study_of(hand: Hand) -> Study:
    """A hand that was played, in which somebody acted."""
    board = tuple(card for card in hand.board if card.known)
    return Study(by_position(hand.setup), hand.actions, board)


def by_position(setup: Setup) -> Setup:
    seats = range(len(setup.stacks))
    names = (setup.position_name(seat) if seat in setup.order else "" for seat in seats)
    return replace(setup, names=tuple(names))


def _ends_the_betting(now: Round, action: Action) -> bool:
    after, _ = now.apply(action)
    able = with_chips(after.live, after.stacks)
    return not after.waiting and (len(able) < 2 or after.street is RIVER)
