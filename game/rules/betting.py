"""One betting round: whose turn it is, what they may do, and what that changes."""

from typing import NamedTuple

from game.rules.actions import Action, Kind, Street
from game.rules.errors import IllegalActionError
from game.rules.events import Acted
from game.rules.stakes import Limit, Stakes

NOT_ACTED = -1
Chips = tuple[int, ...]
"""An amount for each seat."""


class Legal(NamedTuple):
    """A player may always fold, and always call `to_call`. The raise bounds are 0 if barred."""

    to_call: int
    can_raise: bool
    min_raise_to: int
    max_raise_to: int


class Round(NamedTuple):
    stakes: Stakes
    street: Street
    stacks: Chips
    bets: Chips
    pot: int
    """All chips in, this round's too."""
    live: tuple[int, ...]
    """The seats that have not folded, from the left of the button."""
    waiting: tuple[int, ...]
    """The seats still to act, next first."""
    price: int
    """The total that a player must have in to stay."""
    step: int
    """The smallest full raise."""
    full_price: int
    """The price after the last bet or raise that counted as a full one."""
    full_bets: int
    """How many those were. The big blind is the first."""
    faced: Chips
    """The price when each seat last acted."""

    def legal(self) -> Legal:
        seat = self.waiting[0]
        if self._why_no_raise(seat):
            return Legal(self._owed(seat), False, 0, 0)
        return Legal(self._owed(seat), True, *self._raise_bounds(seat))

    def apply(self, action: Action) -> tuple["Round", Acted]:
        seat = self.waiting[0]
        if action.kind is Kind.RAISE:
            return self._raise(seat, action.amount)
        if action.kind is Kind.CALL:
            added = self._owed(seat)
            kind, live = Kind.CALL if added else Kind.CHECK, self.live
        elif action.kind is Kind.FOLD:
            added = 0
            kind, live = Kind.FOLD, tuple([other for other in self.live if other != seat])
        else:
            raise IllegalActionError(f"an action is a fold, a call or a raise, not {action.kind!r}")
        stacks, bets = self._after_paying(seat, added)
        after = Round(
            self.stakes,
            self.street,
            stacks,
            bets,
            self.pot + added,
            live,
            still_to_act(self.waiting[1:], live, stacks, bets),
            self.price,
            self.step,
            self.full_price,
            self.full_bets,
            with_seat(self.faced, seat, self.price),
        )
        return after, Acted(seat, self.street, kind, bets[seat], added, not stacks[seat])

    def _raise(self, seat: int, total: int) -> tuple["Round", Acted]:
        self._check_raise(seat, total)
        added = total - self.bets[seat]
        stacks, bets = self._after_paying(seat, added)
        if self.stakes.limit is Limit.FIXED:
            step, is_full = self.step, 2 * (total - self.full_price) >= self.step
        else:
            step, is_full = max(self.step, total - self.price), total - self.price >= self.step
        place = self.live.index(seat)
        others = self.live[place + 1 :] + self.live[:place]
        after = Round(
            self.stakes,
            self.street,
            stacks,
            bets,
            self.pot + added,
            self.live,
            tuple([other for other in others if stacks[other]]),
            total,
            step,
            total if is_full else self.full_price,
            self.full_bets + is_full,
            with_seat(self.faced, seat, total),
        )
        kind = Kind.RAISE if self.price else Kind.BET
        return after, Acted(seat, self.street, kind, total, added, not stacks[seat])

    def _after_paying(self, seat: int, chips: int) -> tuple[Chips, Chips]:
        if not chips:
            return self.stacks, self.bets
        return (
            with_seat(self.stacks, seat, self.stacks[seat] - chips),
            with_seat(self.bets, seat, self.bets[seat] + chips),
        )

    def _owed(self, seat: int) -> int:
        price = self.price
        # A short big blind sets the full price only while somebody could still match it.
        if price not in self.bets and not any(self.stacks[s] for s in self.live if s != seat):
            price = max(self.bets)
        return min(price - self.bets[seat], self.stacks[seat])

    def _why_no_raise(self, seat: int) -> str:
        stacks, bets, price = self.stacks, self.bets, self.price
        if stacks[seat] + bets[seat] <= price:
            return "a raise needs more chips than a call"
        for other in self.live:
            if other != seat and stacks[other] + bets[other] > price:
                break
        else:
            return "nobody may raise when every other player is all in, or would be by calling"
        fixed, cap, faced = self.stakes.limit is Limit.FIXED, self.stakes.cap, self.faced[seat]
        if fixed and cap is not None and self.full_bets >= cap:
            return f"the betting is capped at {cap} bets a round"
        reopened = faced < self.full_price if fixed else price - faced >= self.step
        if faced != NOT_ACTED and not reopened:
            return "an all-in for less than a full raise does not reopen the betting"
        return ""

    def _raise_bounds(self, seat: int) -> tuple[int, int]:
        all_in = self.stacks[seat] + self.bets[seat]
        limit = self.stakes.limit
        if limit is Limit.FIXED:
            # Counting from the last full bet lets a player complete a short all-in.
            only = min(self.full_price + self.step, all_in)
            return only, only
        least = min(self.price + self.step, all_in)
        if limit is Limit.NO:
            return least, all_in
        pot_after_call = self.pot + self.price - self.bets[seat]
        return least, min(max(self.price + pot_after_call, least), all_in)

    def _check_raise(self, seat: int, total: int) -> None:
        if barred := self._why_no_raise(seat):
            raise IllegalActionError(barred)
        least, most = self._raise_bounds(seat)
        if type(total) is not int:
            raise IllegalActionError(f"a bet is a whole number of chips, not {total!r}")
        if least <= total <= most:
            return
        all_in = self.stacks[seat] + self.bets[seat]
        move = "raise is to" if self.price else "bet is"
        if total > all_in:
            rule = f"a player cannot bet more than their stack: all in is {all_in}"
        elif self.stakes.limit is Limit.FIXED:
            rule = f"in fixed limit the {move} exactly {least}"
        elif total < least:
            rule = f"the minimum {move} {least}"
        else:
            rule = f"in pot limit the maximum {move} {most}"
        raise IllegalActionError(rule)


def open_round(
    stakes: Stakes, street: Street, stacks: Chips, pot: int, live: tuple[int, ...]
) -> Round:
    """A round in which nobody has bet yet."""
    bets = (0,) * len(stacks)
    waiting = still_to_act(tuple([seat for seat in live if stacks[seat]]), live, stacks, bets)
    step, faced = stakes.bet_size(street), (NOT_ACTED,) * len(stacks)
    return Round(stakes, street, stacks, bets, pot, live, waiting, 0, step, 0, 0, faced)


def still_to_act(
    queue: tuple[int, ...], live: tuple[int, ...], stacks: Chips, bets: Chips
) -> tuple[int, ...]:
    """The queue, or nobody when its one player has no bet to match and nobody to bet against."""
    if len(queue) == 1:
        last = queue[0]
        if not any(stacks[seat] or bets[seat] > bets[last] for seat in live if seat != last):
            return ()
    return queue


def with_seat(chips: Chips, seat: int, amount: int) -> Chips:
    changed = list(chips)
    changed[seat] = amount
    return tuple(changed)
