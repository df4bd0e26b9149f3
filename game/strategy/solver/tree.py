"""The bets that two players may make on one street, as a tree."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.stakes import Limit
from game.strategy.sizes import Sizes

FOLD = -1
Line = tuple[int, ...]
"""Each player's total for the street after each action, in turn: 0 is a check."""

_CRUMBS = 0.2
"""A bet that would leave at most this share of the pot goes all in."""
_ALIKE = 1.2
"""A real bet takes the place of a size on the menu that is within this factor of it."""


def stakes_after(line: Line) -> tuple[int, int]:
    """What the next player has in, and what they must match."""
    own, price = (0, 0, *line)[-2:]
    return own, price


class Betting(NamedTuple):
    """One street's terms, as they are before its first action."""

    pot: int
    stack: int
    min_bet: int
    limit: Limit
    sizes: Sizes
    line: Line = ()
    """What was really bet, which the tree must contain."""
    given: int = 0
    """How many of those actions were no choice."""

    def choices(self, line: Line) -> tuple[int, ...]:
        """The totals open to the next player, lowest first; none once the street is over."""
        own, price = stakes_after(line)
        if len(line) > 1 and price <= own:
            return ()
        if len(line) < self.given:
            return (self.line[len(line)],)
        raises = self._raises(line) if price < self.stack else set()
        real = self.line[len(line) :] if line == self.line[: len(line)] else ()
        if real and real[0] > price and real[0] not in raises:
            raises = {t for t in raises if t == self.stack or not _alike(t, real[0])} | {real[0]}
        return (*([FOLD] if price else []), price, *sorted(raises))

    def lines(self, line: Line = ()) -> Iterator[Line]:
        """Every line that the tree holds, each before those that follow from it."""
        yield line
        for total in self.choices(line):
            yield from self.lines((*line, total))

    def bounds(self, line: Line) -> tuple[int, int]:
        """The least and the most that the rules let the next player bet or raise to."""
        own, price = stakes_after(line)
        if self.limit is Limit.FIXED:
            return (min(price + self.min_bet, self.stack),) * 2
        least = min(price + max(self.min_bet, price - own), self.stack)
        if self.limit is Limit.POT:
            return least, min(max(self.pot + 3 * price, least), self.stack)
        return least, self.stack

    def _raises(self, line: Line) -> set[int]:
        price, sizes, (least, most) = stakes_after(line)[1], self.sizes, self.bounds(line)
        if sum(total > 0 for total in line) >= sizes.cap:
            # However long the real betting has gone on, the rules may allow one more raise.
            return {most} if line and line == self.line and self.limit is not Limit.FIXED else set()
        if self.limit is Limit.FIXED:
            return {most}
        pot = self.pot + 2 * price
        totals = {most} if most == self.stack and most - price <= sizes.all_in * pot else set()
        for share in (sizes.raises if price else sizes.bets)[len(line) % 2]:
            total = max(price + int(share * pot + 0.5), least)
            crumbs = self.stack - total <= _CRUMBS * (self.pot + 2 * total)
            totals.add(most if crumbs else min(total, most))
        return totals


def _alike(one: int, other: int) -> bool:
    return max(one, other) < _ALIKE * min(one, other)
