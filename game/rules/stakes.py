"""What a table plays for: the limit, the forced bets and the house rules."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import Self

from game.language import tr
from game.rules.actions import FLOP, PREFLOP, Street
from game.rules.errors import SetupError
from game.rules.rake import NO_RAKE, Rake

_AMOUNTS = ("small_blind", "big_blind", "ante", "min_bet", "big_bet", "river_bet")


class Limit(StrEnum):
    NO = "no"
    POT = "pot"
    FIXED = "fixed"


NO_LIMIT, FIXED_LIMIT = Limit.NO, Limit.FIXED


@dataclass(frozen=True, slots=True)
class Stakes:
    """Amounts are chips. A bet size left at 0 takes its usual value."""

    small_blind: int
    big_blind: int
    limit: Limit = Limit.NO
    ante: int = 0
    big_blind_ante: bool = False
    """The big blind alone pays `ante`, once, for the whole table."""
    min_bet: int = 0
    """The smallest bet, and fixed limit's small bet. Usually the big blind."""
    big_bet: int = 0
    """Fixed limit's bet on the turn. Usually two small bets."""
    river_bet: int = 0
    """Fixed limit's bet on the river. Usually the big bet."""
    cap: int | None = 4
    """Fixed limit's most bets in a round: a bet and three raises. None for no cap."""
    dealer_posts_big_blind: bool = False
    """The heads-up house rule."""
    straddle_sets_raise: bool = True
    """False in rooms where a raise over a straddle need add only a big blind."""
    rounds_up_short_bets: bool = False
    """In some rooms' fixed limit, a raise over half a bet counts from the whole of one."""
    short_raise_may_cover: bool = False
    """In some rooms a raise may fall short of a full one, if it puts every opponent all in."""
    rake: Rake = NO_RAKE

    def __post_init__(self) -> None:
        for field in _AMOUNTS:
            if getattr(self, field) < 0:
                raise SetupError(tr("A blind, an ante or a bet cannot be negative."), field)
        if self.small_blind > self.big_blind:
            raise SetupError(
                tr("The small blind cannot be more than the big blind."), "small_blind"
            )
        if not self.big_blind and not self.ante:
            raise SetupError(tr("A game needs blinds, an ante or both."), "big_blind")
        if self.big_blind_ante and not self.big_blind:
            raise SetupError(tr("A big-blind ante needs a big blind to pay it."), "big_blind_ante")
        if not self.unit:
            raise SetupError(tr("With no blinds, set the smallest bet."), "min_bet")
        if self.limit is Limit.FIXED:
            self._check_fixed_limit()

    def _check_fixed_limit(self) -> None:
        if self.bet_size(Street.TURN) < self.bet_size(Street.FLOP):
            raise SetupError(tr("The big bet cannot be less than the small bet."), "big_bet")
        if self.bet_size(Street.RIVER) < self.bet_size(Street.TURN):
            raise SetupError(tr("The river bet cannot be less than the big bet."), "river_bet")
        if self.cap is not None and self.cap < 1:
            raise SetupError(tr("The cap must allow at least one bet a round."), "cap")

    @property
    def unit(self) -> int:
        """What results are counted in: the big blind or, with no blinds, the smallest bet."""
        return self.big_blind or self.min_bet

    def bet_size(self, street: Street) -> int:
        """The smallest full bet on a street. In fixed limit it is the only one."""
        small_bet = self.min_bet or self.big_blind
        if self.limit is not FIXED_LIMIT or street in (PREFLOP, FLOP):
            return small_bet
        big_bet = self.big_bet or 2 * small_bet
        return big_bet if street is Street.TURN else self.river_bet or big_bet

    def scaled(self, factor: Fraction) -> Self:
        """The same game at higher stakes, rounded up to whole chips."""

        def up(amount: int) -> int:
            return ceil(amount * factor)

        grown = replace(self, big_bet=0, river_bet=0)
        grown = replace(
            grown,
            small_blind=up(self.small_blind),
            big_blind=up(self.big_blind),
            ante=up(self.ante),
            min_bet=up(self.min_bet),
            big_bet=up(self.big_bet),
        )
        # Rounding must not leave the river bet under a big bet that is two rounded small bets.
        river_bet = self.river_bet and max(up(self.river_bet), grown.bet_size(Street.TURN))
        return replace(grown, river_bet=river_bet)
