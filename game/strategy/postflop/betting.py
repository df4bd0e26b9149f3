"""The choices at each turn of a street: the menu's sizes, as far as the rules allow them."""

from typing import NamedTuple

from game.rules.betting import Round
from game.rules.stakes import FIXED_LIMIT
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.postflop.sizes import Sizes

_CRUMBS = 0.2
"""A bet that would leave at most this share of the pot goes all in."""
_ALIKE = 1.2
"""A real bet takes the place of a size on the menu that is within this factor of it."""


class Betting(NamedTuple):
    sizes: Sizes
    chip: int = 1
    """The menu's sizes are multiples of this."""
    line: Line | None = None
    """What was really bet. The tree holds it, nobody on it is denied a call, and whoever
    acts at its end may raise past the cap."""

    def choices(self, now: Round, line: Line) -> tuple[int, ...]:
        """The totals open to the next player, lowest first."""
        seat, legal = now.waiting[0], now.legal()
        real = self.line is not None and line == self.line[: len(line)]
        if legal.to_call and not real and self._is_closed(now):
            return (FOLD,)
        made = (self.line or ())[len(line) : len(line) + 1] if real else ()
        raises: set[int] = set()
        if legal.can_raise:
            all_in = max(now.effective_stack(seat), legal.min_raise_to)
            if self._has_room_to_raise(now) or (now.price and line == self.line):
                raises = self._raises(now, legal.min_raise_to, legal.max_raise_to, all_in)
            if made and made[0] > now.price and made[0] not in raises:
                raises = {t for t in raises if t == all_in or not _alike(t, made[0])} | {made[0]}
        folds = [FOLD] if legal.to_call or FOLD in made else []
        return *folds, now.bets[seat] + legal.to_call, *sorted(raises)

    def _is_closed(self, now: Round) -> bool:
        """Calls for less count too, but they alone do not shut out a player who can call it all."""
        seat, bets = now.waiting[0], _bets(now)
        if bets > 1 and not now.bets[seat] and self._is_pruned(now):
            return True
        in_full, is_short = _callers(now), now.stacks[seat] + now.bets[seat] < now.price
        enough = in_full + _all_in_for_less(now) >= max(self.sizes.callers + 1 - bets, 1)
        return enough and (in_full > 0 or is_short)

    def _has_room_to_raise(self, now: Round) -> bool:
        if not self._is_pruned(now):
            return now.full_bets < self.sizes.cap
        squeeze = now.price and _callers(now) + _all_in_for_less(now)
        return _bets(now) < self.sizes.cap and not squeeze

    def _is_pruned(self, now: Round) -> bool:
        return self.sizes.callers < len(now.stacks) - 1

    def _raises(self, now: Round, least: int, most: int, all_in: int) -> set[int]:
        if now.stakes.limit is FIXED_LIMIT:
            return {most}
        seat, price, sizes = now.waiting[0], now.price, self.sizes
        pot, most = now.pot + price - now.bets[seat], min(most, all_in)
        totals = {most} if most == all_in and most - price <= sizes.all_in * pot else set()
        for share in (sizes.raises if price else sizes.bets)[seat]:
            total = max(price + self.chip * int(share * pot / self.chip + 0.5), least)
            crumbs = all_in - total <= _CRUMBS * (pot + 2 * (total - price))
            totals.add(most if crumbs else min(total, most))
        return totals


def _bets(now: Round) -> int:
    """And raises, counting an all-in for less than a full one: a crowd may have many of those."""
    return now.full_bets + (now.price > now.full_price)


def _all_in_for_less(now: Round) -> int:
    return sum(not now.stacks[seat] and 0 < now.bets[seat] < now.price for seat in now.live)


def _callers(now: Round) -> int:
    return sum(now.bets[seat] == now.price for seat in now.live) - 1


def _alike(one: int, other: int) -> bool:
    return max(one, other) < _ALIKE * min(one, other)
