"""The house rules that a table may play by, and what they make of each hand."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from game.language import tr
from game.rules.errors import SetupError
from game.rules.hand import Hand
from game.rules.seating import seats_after
from game.rules.setup import STRADDLE, Post, Setup
from game.rules.stakes import Stakes


class Straddle(StrEnum):
    NEVER = "never"
    OPTIONAL = "optional"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class HouseRules:
    straddle: Straddle = Straddle.NEVER
    bomb_pot_every: int = 0
    """Every so many hands, one is a bomb pot. 0 for none."""
    bomb_pot_ante: int = 3
    """In big blinds, so that it rises with them."""
    run_it_twice: bool = False
    """The rest of an all-in's board is dealt twice, if everyone still in agrees."""

    def __post_init__(self) -> None:
        if self.bomb_pot_every < 0:
            raise SetupError(tr("Bomb pots come every so many hands, or never."), "bomb_pot_every")
        if self.bomb_pot_ante < 1:
            raise SetupError(tr("A bomb pot's ante is at least one big blind."), "bomb_pot_ante")

    @property
    def offers_choices(self) -> bool:
        return self.run_it_twice or self.straddle is Straddle.OPTIONAL

    def check(self, stakes: Stakes) -> None:
        if self.straddle is not Straddle.NEVER and not stakes.big_blind:
            raise SetupError(tr("A straddle needs a big blind to double."), "straddle")

    def hands_to_bomb_pot(self, number: int) -> int | None:
        """Counted from the hand of this number: 0 if it is one, and None if there are none."""
        return -number % self.bomb_pot_every if self.bomb_pot_every else None

    def moves_button(self, number: int) -> bool:
        """It stays put for a bomb pot, so that nobody skips a blind, unless every hand is one."""
        return self.hands_to_bomb_pot(number) != 0 or self.bomb_pot_every == 1

    def applied(self, usual: Setup, number: int, straddlers: Collection[int] = ()) -> Setup:
        """The start of the hand of this number. `straddlers` would straddle, given the choice."""
        if self.hands_to_bomb_pot(number) == 0:
            return replace(usual, bomb_pot=self.bomb_pot_ante * usual.stakes.unit)
        if self.straddle is Straddle.NEVER or not (post := straddle_of(usual)):
            return usual
        if self.straddle is Straddle.OPTIONAL and post.seat not in straddlers:
            return usual
        return replace(usual, posts=(*usual.forced_bets(), post))


NO_HOUSE_RULES = HouseRules()


class Twist(StrEnum):
    """A house rule that came into play in one hand."""

    STRADDLE = "straddle"
    BOMB_POT = "bomb-pot"
    RUN_TWICE = "run-twice"


def twists_of(hand: Hand) -> tuple[Twist, ...]:
    setup, twists = hand.setup, []
    if any(post.kind is STRADDLE for post in setup.posts or ()):
        twists.append(Twist.STRADDLE)
    if setup.bomb_pot:
        twists.append(Twist.BOMB_POT)
    if hand.deal.terms.second_board and hand.went_to_showdown:
        twists.append(Twist.RUN_TWICE)
    return tuple(twists)


def straddle_of(usual: Setup) -> Post | None:
    """Twice the big blind, from the seat to its left. Nobody straddles heads-up, or all in."""
    seat = seats_after(usual.positions.big_blind, usual.stacks)[0]
    owed = sum(post.amount for post in usual.forced_bets() if post.seat == seat)
    amount = 2 * usual.stakes.big_blind
    able = len(usual.order) > 2 and usual.stacks[seat] > owed + amount
    return Post(seat, STRADDLE, amount) if able else None
