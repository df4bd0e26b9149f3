"""What sets a table apart from no limit with even stacks. Its fields are stored."""

from dataclasses import dataclass

from game.rules.rake import NO_RAKE, Rake, RakeTerms
from game.rules.setup import Elsewhere, Setup
from game.rules.stakes import Limit, Stakes

BIG_BLIND = 100
"""Chips, at the trainer's table."""
_LEAST_BEHIND = 2 * BIG_BLIND
"""Nobody is all in before they have had a turn."""


@dataclass(frozen=True, slots=True)
class Conditions:
    """Amounts are in the trainer's chips."""

    limit: Limit = Limit.NO
    ante: int = 0
    big_blind_ante: bool = False
    stacks: tuple[int, ...] = ()
    """In the order of acting before the flop. With none, they are even."""
    prizes: tuple[int, ...] = ()
    elsewhere: Elsewhere = ()
    rake: Rake = NO_RAKE

    @property
    def stakes(self) -> Stakes:
        return Stakes(
            BIG_BLIND // 2, BIG_BLIND, self.limit, self.ante, self.big_blind_ante, rake=self.rake
        )


USUAL = Conditions()


def conditions_of(setup: Setup, depth: int) -> Conditions:
    """Those of a hand that was played. Stacks are left out if all are `depth` big blinds."""
    stakes, seats = setup.stakes, len(setup.stacks)
    if not stakes.big_blind:
        return Conditions(stakes.limit)

    def scaled(chips: int) -> int:
        return round(chips * BIG_BLIND / stakes.big_blind)

    ante = scaled(stakes.ante)
    order = sorted(setup.order, key=lambda seat: (seat - setup.positions.big_blind - 1) % seats)
    stacks = tuple(max(scaled(setup.stacks[seat]), _LEAST_BEHIND + ante) for seat in order)
    return Conditions(
        stakes.limit,
        ante,
        stakes.big_blind_ante,
        () if set(stacks) == {depth * BIG_BLIND} else stacks,
        setup.prizes if setup.by_prizes else (),
        tuple((max(scaled(chips), 1), players) for chips, players in setup.elsewhere),
        RakeTerms.of(stakes.rake, stakes.big_blind).at(BIG_BLIND),
    )
