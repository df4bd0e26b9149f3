"""A table that the charts are drawn for."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from game.rules.rake import RakeTerms
from game.rules.seating import positions_from
from game.rules.setup import Setup
from game.rules.stakes import Stakes

BIG_BLIND = 200
"""Chips, so that an eighth of it is whole."""
SHORTEST, DEEPEST = 1.5, 1000
"""In big blinds. The shortest stack has something left after its blind and a small ante."""
_NO_RAKE = RakeTerms()


class Ante(StrEnum):
    NONE = auto()
    EACH = auto()
    """An eighth of a big blind from everybody."""
    BIG_BLIND = auto()


@dataclass(frozen=True)
class Table:
    """A saved study stores its fields."""

    stacks: tuple[float, ...] = (100,) * 6
    """In big blinds, in the order of acting: the big blind is last."""
    ante: Ante = Ante.NONE
    prizes: tuple[int, ...] = ()
    push_or_fold: bool = False
    rake: RakeTerms = _NO_RAKE

    def seated(self, seats: int) -> Self:
        """Seats come and go in early position."""
        return replace(self, stacks=((self.stacks[0],) * seats + self.stacks)[-seats:])

    def at_depth(self, depth: float) -> Self:
        return replace(self, stacks=(depth,) * len(self.stacks))

    def setup(self) -> Setup:
        seats, whole = len(self.stacks), self.ante is Ante.BIG_BLIND
        ante = {Ante.NONE: 0, Ante.EACH: BIG_BLIND // 8, Ante.BIG_BLIND: BIG_BLIND}[self.ante]
        stakes = Stakes(BIG_BLIND // 2, BIG_BLIND, ante=ante, big_blind_ante=whole)
        stakes = replace(stakes, rake=self.rake.at(BIG_BLIND))
        stacks = tuple(round(stack * BIG_BLIND) for stack in self.stacks)
        positions = positions_from(max(seats - 3, 0), stacks, stakes)
        return Setup(stakes, ("",) * seats, stacks, positions, prizes=self.prizes[:seats])
