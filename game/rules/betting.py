"""One betting round: whose turn it is, what they may do, and what that changes."""

from typing import NamedTuple

from game.language import marked, tr
from game.rules.actions import BET, CALL, CHECK, FOLD, RAISE, Action, Street
from game.rules.errors import IllegalActionError, IllegalAmountError
from game.rules.events import Acted
from game.rules.seating import with_chips
from game.rules.stakes import FIXED_LIMIT, NO_LIMIT, Stakes

NOT_ACTED = -1
Chips = tuple[int, ...]
"""An amount for each seat."""
Seats = tuple[int, ...]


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
    live: Seats
    """The seats that have not folded, from the left of the button."""
    waiting: Seats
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
    unposted: int = 0
    """What dead or short blinds lack. Before the flop, pot limit counts it as in the pot."""
    straddles: int = 0
    """How many of the full bets they are."""

    def legal(self) -> Legal:
        seat = self.waiting[0]
        if self._why_no_raise(seat):
            return Legal(self._owed(seat), False, 0, 0)
        return Legal(self._owed(seat), True, *self._raise_bounds(seat))

    @property
    def is_last(self) -> bool:
        """Whether nobody is to act, and no later round can have bets."""
        able = with_chips(self.live, self.stacks)
        return not self.waiting and (len(able) < 2 or self.street is Street.RIVER)

    def effective_stack(self, seat: int) -> int:
        """The largest total for the round that `seat` can put in and some opponent can match."""
        stacks, bets = self.stacks, self.bets
        own, most = stacks[seat] + bets[seat], 0
        for other in self.live:
            if other != seat and (most := max(most, stacks[other] + bets[other])) >= own:
                return own
        return most

    def pot_at_stake(self, seat: int) -> int:
        """The pot, less the bets of this round that are beyond the seat's stack."""
        most = self.stacks[seat] + self.bets[seat]
        return self.pot - sum(bet - most for bet in self.bets if bet > most)

    def among(self, seats: Seats) -> "Round":
        """With only these seats, numbered from 0. They include everyone who is still in."""
        stacks, bets, faced = (
            tuple([chips[seat] for seat in seats]) for chips in (self.stacks, self.bets, self.faced)
        )
        live, waiting = (tuple(map(seats.index, each)) for each in (self.live, self.waiting))
        return self._replace(stacks=stacks, bets=bets, faced=faced, live=live, waiting=waiting)

    def nearest_raise(self, total: float) -> Action:
        """The legal bet or raise nearest to a total, or a call if there is none."""
        legal = self.legal()
        if not legal.can_raise:
            return Action.call()
        return Action.raise_to(min(max(round(total), legal.min_raise_to), legal.max_raise_to))

    def apply(self, action: Action) -> tuple["Round", Acted]:
        seat, waiting, kind = self.waiting[0], self.waiting[1:], action.kind
        stacks, bets, live, price = self.stacks, self.bets, self.live, self.price
        step, full_price, full_bets = self.step, self.full_price, self.full_bets
        if kind is FOLD:
            place = live.index(seat)
            added, live = 0, live[:place] + live[place + 1 :]
        elif kind is CALL:
            added = self._owed(seat)
            kind = CALL if added else CHECK
        elif kind is RAISE:
            self._check_raise(seat, action.amount)
            kind, added = RAISE if price else BET, action.amount - bets[seat]
            price, waiting = action.amount, self._rivals_with_chips(seat)
            if self._is_full(price):
                whole = full_price + step if self.stakes.rounds_up_short_bets else price
                full_price, full_bets = whole, full_bets + 1
            if self.stakes.limit is not FIXED_LIMIT:
                step = max(step, price - self.price)
        else:
            raise IllegalActionError(
                tr("an action is a fold, a call or a raise, not {kind!r}", kind=kind)
            )
        if added:
            stacks = with_seat(stacks, seat, stacks[seat] - added)
            bets = with_seat(bets, seat, bets[seat] + added)
        after = Round(
            self.stakes,
            self.street,
            stacks,
            bets,
            self.pot + added,
            live,
            still_to_act(waiting, live, stacks, bets),
            price,
            step,
            full_price,
            full_bets,
            with_seat(self.faced, seat, price),
            self.unposted,
            self.straddles,
        )
        return after, Acted(seat, self.street, kind, bets[seat], added, not stacks[seat])

    def _rivals_with_chips(self, seat: int) -> Seats:
        """Clockwise from the left of `seat`."""
        place = self.live.index(seat)
        return with_chips(self.live[place + 1 :] + self.live[:place], self.stacks)

    def _is_full(self, total: int) -> bool:
        """In fixed limit, half a bet counts as a whole one."""
        if self.stakes.limit is FIXED_LIMIT:
            return 2 * (total - self.full_price) >= self.step
        return total - self.price >= self.step

    def _owed(self, seat: int) -> int:
        price = self.price
        # A short big blind sets the full price only while somebody could still match it.
        if price not in self.bets and not any(self.stacks[s] for s in self.live if s != seat):
            price = max(self.bets)
        return min(price - self.bets[seat], self.stacks[seat])

    def _why_no_raise(self, seat: int) -> str:
        stacks, bets, price = self.stacks, self.bets, self.price
        if stacks[seat] + bets[seat] <= price:
            return marked("a raise needs more chips than a call")
        for other in self.live:
            if other != seat and stacks[other] + bets[other] > price:
                break
        else:
            return marked(
                "nobody may raise when every other player is all in, or would be by calling"
            )
        fixed, cap, faced = self.stakes.limit is FIXED_LIMIT, self.stakes.cap, self.faced[seat]
        if fixed and cap is not None and self.full_bets >= cap:
            return marked("the betting is capped at {cap} bets a round")
        reopened = faced < self.full_price if fixed else price - faced >= self.step
        if faced != NOT_ACTED and not reopened:
            return marked("an all-in for less than a full raise does not reopen the betting")
        return ""

    def _raise_bounds(self, seat: int) -> tuple[int, int]:
        all_in = self.stacks[seat] + self.bets[seat]
        limit = self.stakes.limit
        if limit is FIXED_LIMIT:
            # Counting from the last full bet lets a player complete a short all-in.
            only = min(self.full_price + self.step, all_in)
            return only, only
        enough = self.effective_stack(seat) if self.stakes.short_raise_may_cover else all_in
        least = min(self.price + self.step, enough)
        if limit is NO_LIMIT:
            return least, all_in
        pot_after_call = self.pot + self.unposted + self.price - self.bets[seat]
        return least, min(max(self.price + pot_after_call, least), all_in)

    def _check_raise(self, seat: int, total: int) -> None:
        if barred := self._why_no_raise(seat):
            raise IllegalActionError(tr(barred, cap=self.stakes.cap))
        least, most = self._raise_bounds(seat)
        if type(total) is not int:
            raise IllegalActionError(
                tr("a bet is a whole number of chips, not {total!r}", total=total)
            )
        if least <= total <= most:
            return
        all_in = self.stacks[seat] + self.bets[seat]
        if total > all_in:
            rule = marked("a player cannot bet more than their stack: all in is {amount}")
            raise IllegalAmountError(rule, all_in)
        if self.stakes.limit is FIXED_LIMIT:
            of_bet = marked("in fixed limit the bet is exactly {amount}")
            of_raise = marked("in fixed limit the raise is to exactly {amount}")
        elif total < least:
            of_bet = marked("the minimum bet is {amount}")
            of_raise = marked("the minimum raise is to {amount}")
        else:
            of_bet = marked("in pot limit the maximum bet is {amount}")
            of_raise = marked("in pot limit the maximum raise is to {amount}")
        raise IllegalAmountError(
            of_raise if self.price else of_bet, least if total < least else most
        )


def open_round(stakes: Stakes, street: Street, stacks: Chips, pot: int, live: Seats) -> Round:
    """A round in which nobody has bet yet."""
    able = with_chips(live, stacks)
    return _unbet_round(stakes, street, stacks, pot, live, able if len(able) > 1 else ())


def closed_round(stakes: Stakes, street: Street, stacks: Chips, live: Seats) -> Round:
    """The table once the pot has been paid out."""
    return _unbet_round(stakes, street, stacks, 0, live, ())


def _unbet_round(
    stakes: Stakes, street: Street, stacks: Chips, pot: int, live: Seats, waiting: Seats
) -> Round:
    bets, step, faced = (0,) * len(stacks), stakes.bet_size(street), (NOT_ACTED,) * len(stacks)
    return Round(stakes, street, stacks, bets, pot, live, waiting, 0, step, 0, 0, faced)


def still_to_act(queue: Seats, live: Seats, stacks: Chips, bets: Chips) -> Seats:
    """The queue, or nobody when its one player has no bet to match and nobody to bet against."""
    if len(queue) != 1:
        return queue
    last = queue[0]
    for seat in live:
        if seat != last and (stacks[seat] or bets[seat] > bets[last]):
            return queue
    return ()


def with_seat(chips: Chips, seat: int, amount: int) -> Chips:
    changed = list(chips)
    changed[seat] = amount
    return tuple(changed)
