"""What the house takes from a pot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from game.language import tr
from game.rules.errors import SetupError

_NUMBER = r"\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*"


@dataclass(frozen=True, slots=True)
class Rake:
    """A share of the matched pot, up to a cap. A hand that ends before the flop pays none."""

    rate: float
    cap: int
    """The most that one hand pays, in chips."""

    def __post_init__(self) -> None:
        if not 0 <= self.rate < 1:
            raise SetupError(tr("A rake is a share of the pot, from 0% to under 100%."), "rake")
        if self.cap < 0:
            raise SetupError(tr("The rake's cap cannot be negative."), "rake")

    def __bool__(self) -> bool:
        return bool(self.rate and self.cap)

    def of(self, pot: float) -> float:
        """The exact rake on a matched pot, which does not depend on the size of a chip."""
        return min(pot * self.rate, self.cap)

    def taken(self, pot: int) -> int:
        """The whole chips that the dealer takes. Part of a chip stays in the pot."""
        return int(round(self.of(pot), 6))  # As floats, 100 * 0.29 is just under 29.

    def by_pot(self, pots: Sequence[int]) -> list[int]:
        """What each pot pays. The main pot is raked first, so side pots may find the cap met."""
        totals = map(self.taken, accumulate(pots, initial=0))
        return [after - before for before, after in pairwise(totals)]


NO_RAKE = Rake(0.0, 0)


class RakeTerms(NamedTuple):
    """A rake as players speak of it, with its cap in big blinds."""

    rate: float = 0.0
    cap_bb: float = 0.0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Such as "5%/3". "0" is no rake."""
        if text.strip() in ("0", "0%"):
            return cls()
        found = re.fullmatch(rf"{_NUMBER}%\s*/{_NUMBER}(?:bb)?", text.strip(), re.IGNORECASE)
        if not found or float(found[1]) >= 100:
            raise SetupError(
                tr(
                    "A rake is a share of the pot under 100% and a cap in big blinds, such as 5%/3."
                ),
                "rake",
            )
        return cls(float(found[1]) / 100, float(found[2]))

    @classmethod
    def of(cls, rake: Rake, big_blind: int) -> Self:
        return cls(rake.rate, rake.cap / big_blind) if rake else cls()

    def at(self, big_blind: int) -> Rake:
        """A cap is at least one chip."""
        if not (self.rate and self.cap_bb):
            return NO_RAKE
        return Rake(self.rate, max(round(self.cap_bb * big_blind), 1))
