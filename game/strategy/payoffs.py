"""What the end of the betting pays a player: side pots, rake, and the worth of chips in prizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.odds.icm import icm
from game.rules.actions import PREFLOP, Action
from game.rules.betting import Chips, Round, Seats
from game.rules.hand import Hand
from game.rules.pots import Pot, build_pots


class Prizes(NamedTuple):
    payouts: tuple[float, ...]
    """What the places still open pay, first place first."""
    others: tuple[float, ...] = ()
    """The chips of players at this table who have no seat in the round."""
    elsewhere: tuple[tuple[int, int], ...] = ()
    """The other tables, as in `Setup`."""


class Claim(NamedTuple):
    """A pot that a player can win."""

    rivals: Seats
    gain: float
    """What winning all of it adds."""
    split: float
    """What winning half of it adds, doubled. In chips it is the same."""
    chop: float
    """The same for sharing it with every rival, times the number who share."""


class Payoff(NamedTuple):
    """Worth is `sure`, plus each claim's gain times the player's share of that pot."""

    sure: float
    claims: tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Payoffs:
    """The table at a point when all bets had been gathered. Worth counts from there, in chips or
    in prize equity at the tournament's mean price of a chip."""

    stacks: Chips
    pots: tuple[Pot, ...]
    prizes: Prizes | None = None
    ties: float = 0.0
    """The chance that rivals share what a player does not win, so that none is knocked out."""

    def at(self, end: Round, seat: int) -> Payoff:
        """If no more is bet after `end`. A seat that has folded there has no claims."""
        behind, pots = self._gathered(end)
        claimed = [pot for pot in pots if seat in pot[1]]
        if self.prizes is None:
            sure = behind[seat] - self.stacks[seat]
            claims = [Claim(_without(seats, seat), n, n, n) for n, seats in claimed]
        else:
            # Whoever wins a pot also wins those of their side pots that come after it.
            firsts = range(len(claimed) + 1)
            worths = [self._worth(behind, pots, seat, first) for first in firsts]
            chops = [self._chopped(behind, pots, seat, first) for first in firsts[:-1]]
            chops.append(worths[-1])
            sure, claims = worths[-1], []
            for at, (_, seats) in enumerate(claimed):
                gain, chop = worths[at] - worths[at + 1], len(seats) * (chops[at] - chops[at + 1])
                split = chop
                if len(seats) > 2:
                    split = 2 * (self._worth(behind, pots, seat, at, share=0.5) - worths[at + 1])
                claims.append(Claim(_without(seats, seat), gain, split, chop))
        sure += sum(claim.gain for claim in claims if not claim.rivals)
        return Payoff(sure, tuple(claim for claim in claims if claim.rivals))

    def in_chips(self, now: Round) -> tuple[float, float]:
        """For the next to act, the worth of folding, and how many chips a unit of worth is.

        Prizes read as chips at the rate that makes losing everything at stake cost just that.
        """
        seat = now.waiting[0]
        out = now._replace(live=_without(now.live, seat))
        folded = self.at(out, seat).sure
        if self.prizes is None:
            return folded, 1.0
        stake = now.effective_stack(seat) - now.bets[seat]
        behind, pots = self._gathered(out)
        rival = max(out.live, key=behind.__getitem__)
        behind[seat] -= stake
        behind[rival] += stake
        lost = folded - self._worth(behind, pots, seat, len(pots))
        return folded, stake / lost if lost > 1e-6 * stake > 0 else 1.0

    def _gathered(self, end: Round) -> tuple[list[float], list[tuple[float, Seats]]]:
        """The stacks with what nobody matched given back, and the pots after rake."""
        paid = [before - after for before, after in zip(self.stacks, end.stacks, strict=True)]
        top = max(end.live, key=paid.__getitem__)
        paid[top] = min(paid[top], sorted(paid)[-2])
        amounts: dict[Seats, float] = {}
        for amount, seats in (*self.pots, *build_pots(paid, 0, end.live)):
            left = tuple([seat for seat in seats if seat in end.live]) or end.live
            amounts[left] = amounts.get(left, 0) + amount
        rake, total, pots = end.stakes.rake, 0.0, []
        raked = len(end.live) > 1 or end.street is not PREFLOP
        for seats, chips in sorted(amounts.items(), key=lambda pot: -len(pot[0])):
            pots.append((chips - raked * (rake.of(total + chips) - rake.of(total)), seats))
            total += chips
        return [chips - spent for chips, spent in zip(self.stacks, paid, strict=True)], pots

    def _chopped(
        self, behind: Sequence[float], pots: Sequence[tuple[float, Seats]], seat: int, first: int
    ) -> float:
        """If the seat loses its pots before the `first`, and everyone ties for the rest."""
        stacks = list(behind)
        for amount, seats in pots[first:]:
            for each in seats:
                stacks[each] += amount / len(seats)
        return self._worth(stacks, pots[:first], seat, len(pots))

    def _worth(
        self,
        behind: Sequence[float],
        pots: Sequence[tuple[float, Seats]],
        seat: int,
        first: int,
        share: float = 1.0,
    ) -> float:
        """If the seat wins its pots from the `first` on, and only a share of that one. Each rival
        is as likely as another to have the best hand of the rest."""
        assert self.prizes is not None
        # There is no pot if nobody matches the only blind.
        rivals = _without(pots[0][1] if pots else (), seat) or (seat,)
        total, ties = 0.0, self.ties * (share == 1)
        outcomes: list[tuple[Seats, float]] = [((r,), (1 - ties) / len(rivals)) for r in rivals]
        for best, chance in outcomes + [(rivals, ties)] * (ties > 0):
            stacks = list(behind)
            for at, (amount, seats) in enumerate(pots):
                others = _without(seats, seat)
                won = (at > first or share * (at == first)) * (seat in seats) if others else 1
                stacks[seat] += won * amount
                takers = [other for other in others if other in best] or others[:1]
                for taker in takers:
                    stacks[taker] += (1 - won) * amount / len(takers)
            total += chance * _equities(tuple(stacks), self.prizes)[seat]
        return total - _equities(self.stacks, self.prizes)[seat]


def at_the_table(hand: Hand) -> tuple[Round, Payoffs]:
    """The present round and its payoffs, with those dealt in numbered from the button's left."""
    setup, order = hand.setup, hand.setup.order
    now = hand.round.among(order)
    pots = tuple(Pot(pot.amount, tuple(map(order.index, pot.seats))) for pot in hand.pots)
    prizes = Prizes(setup.prizes, (), setup.elsewhere) if setup.by_prizes else None
    return now, Payoffs(tuple(map(sum, zip(now.stacks, now.bets, strict=True))), pots, prizes)


def price_of_a_call(hand: Hand) -> float:
    """The share of the pot that the next to act needs, if those behind fold and no more is bet."""
    now, payoffs = at_the_table(hand)
    seat, (called, _) = now.waiting[0], now.apply(Action.call())
    live = tuple(other for other in called.live if other not in called.waiting)
    sure, claims = payoffs.at(called._replace(live=live), seat)
    folded = payoffs.at(now._replace(live=_without(live, seat)), seat).sure
    gain = sum(claim.gain for claim in claims)
    return max(folded - sure, 0) / gain if gain > 0 else 0.0


@lru_cache(maxsize=4096)
def _equities(stacks: tuple[float, ...], prizes: Prizes) -> list[float]:
    table = (*stacks, *prizes.others)
    chips = sum(table) + sum(each * players for each, players in prizes.elsewhere)
    prices = icm(table, prizes.payouts, prizes.elsewhere)
    equities: list[float] = (prices * chips / sum(prizes.payouts)).tolist()
    return equities


def _without(seats: Seats, seat: int) -> Seats:
    return tuple([other for other in seats if other != seat])
