"""A public hand that the player is looking into, with whatever they have changed about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from game.coach.exploring.locks import Locked
from game.coach.exploring.table import Table
from game.play.bot import Character
from game.rules.actions import BOARD_SIZES, FLOP, Action, Street
from game.rules.betting import Round
from game.rules.cards import Cards
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.rake import RakeTerms
from game.rules.setup import Setup
from game.rules.view import SeatView, view_of
from game.strategy.plan import Plan
from game.strategy.postflop import Solution
from game.strategy.postflop.sizes import STREETS, Sizes, menu
from game.strategy.preflop.menu import Menu, full_menu, push_or_fold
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
    locks: tuple[Locked, ...] = ()
    """Those of another board or line wait until it comes back."""
    seated: Mapping[int, Character] = field(default_factory=dict)
    """By seat, the characters whose habits stand in for sound play after the flop."""

    @classmethod
    def at_table(cls, table: Table) -> Self:
        return cls(by_position(table.setup()), table=table)

    @property
    def push_or_fold(self) -> bool:
        return bool(self.table and self.table.push_or_fold)

    @property
    def choices(self) -> Menu:
        """Before the flop."""
        return push_or_fold if self.push_or_fold else full_menu

    @cached_property
    def turns(self) -> tuple[SeatView, ...]:
        """One before each action, and one after the last unless that ends the betting."""
        hands = [Hand.start(self.setup, stacked(self.setup, {}, self.board)).hand]
        for action in self.actions:
            if not hands[-1].round.apply(action)[0].is_last:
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

    def set_up_as(self, other: Self) -> bool:
        """Whether the two have the same sizes, locks and ranges of the player's own."""
        same = (other.ranges.get(street) is own for street, own in self.ranges.items())
        return (self.sizes, self.locks) == (other.sizes, other.locks) and all(same)

    def after(self, at: int, action: Action) -> Self:
        """A different action cuts off the rest of the line."""
        if self.action(at) == action:
            return self
        ranges = self._ranges_up_to(self.turns[at].street)
        return replace(self, actions=(*self.actions[:at], action), ranges=ranges)

    def folded_to(self, seat: int) -> Self:
        """Those who would act before the seat, at the end of the line, give way."""
        study = self
        for _ in range(self.turns[-1].round.waiting.index(seat)):
            study = study.after(study.last, Action.check_or_fold(study.turns[-1].to_call))
        return study

    def with_cards(self, street: Street, cards: Cards) -> Self:
        """Later cards stay, up to the first that is now taken."""
        end = BOARD_SIZES[street]
        board = (*self.board[: end - len(cards)], *cards)
        for card in self.board[end:]:
            if card in board:
                break
            board += (card,)
        keep = max(street, self.turns[self.first].street, key=BOARD_SIZES.__getitem__)
        return replace(self, board=board, ranges=self._ranges_up_to(keep))

    def with_ranges(self, street: Street, ranges: Ranges) -> Self:
        return replace(self, ranges={**self._ranges_up_to(street), street: ranges})

    def sizes_on(self, street: Street, players: int) -> Sizes:
        """The player's own, if they were set for that many players."""
        own = self.sizes.get(street)
        return own if own and len(own.bets) == players else self.usual_sizes(street, players)

    def usual_sizes(self, street: Street, players: int) -> Sizes:
        return menu(street, self.setup.stakes.limit, self.setup.stakes.cap, players)[0]

    def with_sizes(self, street: Street, sizes: Sizes) -> Self:
        others = {each: own for each, own in self.sizes.items() if each is not street}
        usual = sizes == self.usual_sizes(street, len(sizes.bets))
        return replace(self, sizes=others if usual else others | {street: sizes})

    def with_rake(self, rake: RakeTerms) -> Self:
        stakes = replace(self.setup.stakes, rake=rake.at(self.setup.stakes.unit))
        table = self.table and replace(self.table, rake=rake)
        return replace(self, setup=replace(self.setup, stakes=stakes), table=table)

    def with_seated(self, seat: int, character: Character | None) -> Self:
        others = {each: who for each, who in self.seated.items() if each != seat}
        return replace(self, seated=others | {seat: character} if character else others)

    def lock_at(self, at: int) -> Locked | None:
        place = self.turns[at].board, self.actions[:at]
        return next((each for each in self.locks if each.is_at(*place)), None)

    def unlocked(self, at: int) -> Self:
        lock = self.lock_at(at)
        return replace(self, locks=tuple(each for each in self.locks if each is not lock))

    def locked(self, at: int, plan: Plan) -> Self:
        chances = plan.chances.astype("float32")
        lock = Locked(self.turns[at].board, self.actions[:at], plan.actions, chances)
        return replace(self, locks=(*self.unlocked(at).locks, lock))

    def before_betting_on(self, street: Street) -> Self:
        """The line up to that street's first bet, which would otherwise stay in the tree."""
        for at, action in enumerate(self.actions):
            if action.amount and self.turns[at].street is street:
                return replace(self, actions=self.actions[:at], ranges=self._ranges_up_to(street))
        return self

    def with_deep(self, key: object, solution: Solution) -> Self:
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
