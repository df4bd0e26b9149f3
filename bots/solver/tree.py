"""The bets that two players may make in one round, as a tree."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.stakes import Limit

FOLD = -1
Line = tuple[int, ...]
"""Each player's total for the round after each action, in turn: 0 is a check."""
Sizes = tuple[tuple[float, ...], ...]
"""Shares of the pot for a bet, then for each raise. All in is added to each."""

_LARGEST_ALL_IN = 8  # pots; with more behind, the largest bet is _OVERBET
_OVERBET = 2.5
_NEARLY_ALL_IN = 0.7
_USUAL_CAP = 4


class Betting(NamedTuple):
    """One round's terms, as they are before its first action."""

    pot: int
    stack: int
    min_bet: int
    limit: Limit
    cap: int | None
    sizes: Sizes
    line: Line = ()
    """What was really bet, which the tree must contain."""

    def choices(self, line: Line) -> tuple[int, ...]:
        """The totals open to the next player, lowest first; none once the round is over."""
        own, price = (0, 0, *line)[-2:]
        if not self.stack or (len(line) > 1 and price <= own):
            return ()
        raises = set(self._raises(line, own, price)) if price < self.stack else set()
        if len(line) < len(self.line) and line == self.line[: len(line)]:
            raises.add(self.line[len(line)])
        return tuple(sorted({price, *raises} | ({FOLD} if price else set())))

    def _raises(self, line: Line, own: int, price: int) -> Iterator[int]:
        bets = sum(total > 0 for total in line)
        least = price + max(self.min_bet, price - own)
        if self.limit is Limit.FIXED:
            if bets < (self.cap or max(_USUAL_CAP, len(self.line) + 1)):
                yield min(price + self.min_bet, self.stack)
            return
        # However long the real betting has gone on, the player to act may raise once more.
        if bets >= len(self.sizes) and line != self.line:
            return
        pot = self.pot + 2 * price
        most = price + pot if self.limit is Limit.POT else self.stack
        if most > price + _LARGEST_ALL_IN * pot:
            most = price + round(_OVERBET * pot)
        most = min(max(most, least), self.stack)
        yield most
        for share in self.sizes[bets] if bets < len(self.sizes) else ():
            total = max(price + round(share * pot), least)
            if total - price < _NEARLY_ALL_IN * (most - price):
                yield total

    def lines(self, line: Line = ()) -> Iterator[Line]:
        """Every line that the tree holds, each before those that follow from it."""
        yield line
        for total in self.choices(line):
            yield from self.lines((*line, total))
