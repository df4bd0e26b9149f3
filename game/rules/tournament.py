"""A tournament: rising stakes, finishing places and prizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise

from game.language import tr
from game.rules.errors import SetupError
from game.rules.pots import split
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Stakes

MAX_FIRST_LEVEL = 30
# Level 1's stakes times these; then the same again, ten times as large.
_RISES = tuple(Fraction(halves, 2) for halves in (2, 3, 4, 6, 10, 15))
_PAID_SHARE, _FEWEST_PAID = Fraction(15, 100), 4
_SMALLEST_PRIZE = Fraction(3, 2)  # In buy-ins.
_PAY_JUMPS = (*range(10), 12, 15)  # After these places, and from then on after every ninth.


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    TURBO = "turbo"


HANDS_A_LEVEL = {Pace.SLOW: 20, Pace.NORMAL: 12, Pace.TURBO: 6}
MINUTES_A_LEVEL = {Pace.SLOW: 10, Pace.NORMAL: 6, Pace.TURBO: 3}


@dataclass(frozen=True, slots=True)
class Finish:
    """Players who tie have the same place."""

    seat: int
    place: int
    prize: int


@dataclass(frozen=True, slots=True)
class Tournament:
    buy_in: int = 100
    pace: Pace = Pace.NORMAL
    by_minutes: bool = False
    """Levels last minutes of play, and not a number of hands."""
    first_level: int = 1

    def __post_init__(self) -> None:
        if self.buy_in < 1:
            raise SetupError(tr("The buy-in is at least 1 chip."), "buy_in")
        if not 1 <= self.first_level <= MAX_FIRST_LEVEL:
            raise SetupError(
                tr("The starting level is 1 to {limit}.", limit=MAX_FIRST_LEVEL), "first_level"
            )

    @property
    def level_length(self) -> int:
        """In seconds when levels go by minutes, else in hands."""
        return 60 * MINUTES_A_LEVEL[self.pace] if self.by_minutes else HANDS_A_LEVEL[self.pace]

    def level(self, hands_played: int, seconds_played: float) -> int:
        played = seconds_played if self.by_minutes else hands_played
        return self.first_level + int(played // self.level_length)

    def prizes(self, entrants: int) -> tuple[int, ...]:
        """What each paid place wins, first place first. They add up to the buy-ins."""
        if entrants > MAX_SEATS:
            return _prize_ladder(self.buy_in, entrants)
        pool = self.buy_in * entrants
        percents = () if entrants <= 3 else (35,) if entrants <= 6 else (30, 20)
        lesser = [pool * percent // 100 for percent in percents]
        return (pool - sum(lesser), *lesser)


@lru_cache(maxsize=16)
def _prize_ladder(buy_in: int, entrants: int) -> tuple[int, ...]:
    """Above the smallest prize, the pool is shared by the inverse square of place plus three."""
    paid = max(round(_PAID_SHARE * entrants), _FEWEST_PAID)
    jumps = [place for place in (*_PAY_JUMPS, *range(18, paid, 9)) if place < paid]
    by_place = [
        Fraction(1, (last + 3) ** 2) - Fraction(1, (paid + 3) ** 2)
        for ahead, last in pairwise([*jumps, paid])
        for _ in range(ahead, last)
    ]
    above = (entrants - paid * _SMALLEST_PRIZE) / sum(by_place)
    lesser = [_rounded(int(buy_in * (_SMALLEST_PRIZE + above * weight))) for weight in by_place[1:]]
    return (buy_in * entrants - sum(lesser), *lesser)


def _rounded(prize: int) -> int:
    """Down to three figures, the last of them 0 or 5."""
    step: int = 5 * 10 ** (len(str(prize)) - 3) if prize >= 100 else 1
    return prize - prize % step


def level_stakes(first: Stakes, level: int) -> Stakes:
    decade, rise = divmod(level - 1, len(_RISES))
    return first.scaled(_RISES[rise] * 10**decade)


def finishes(before: Sequence[int], after: Sequence[int], prizes: Sequence[int]) -> list[Finish]:
    """Who finished on one hand, best first, given the stacks before and after it."""
    survivors = [seat for seat, chips in enumerate(after) if chips]
    results = [Finish(survivors[0], 1, prizes[0])] if len(survivors) == 1 else []
    out = [seat for seat, chips in enumerate(after) if before[seat] and not chips]
    ahead = len(survivors)
    for _, group in groupby(sorted(out, key=lambda seat: -before[seat]), before.__getitem__):
        tied = list(group)
        shares = split(sum(prizes[ahead : ahead + len(tied)]), len(tied))
        results += [Finish(s, ahead + 1, share) for s, share in zip(tied, shares, strict=True)]
        ahead += len(tied)
    return results
