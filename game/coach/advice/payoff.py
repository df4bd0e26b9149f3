"""What the end of a betting round is worth to one seat, against having folded at once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.coach.advice.prospects import Prospects, Range
from game.coach.advice.realisation import later_gain
from game.odds.icm import icm
from game.rules.betting import Round
from game.rules.hand import Hand
from game.rules.pots import Pot, build_pots

Stacks = tuple[float, ...]


class Worth(NamedTuple):
    """All in chips."""

    value: float
    error: float = 0.0
    """From the model of later rounds."""


class Payoff:
    """Chips in a cash game. In a tournament, prize equity, scaled to read as chips."""

    def __init__(self, start: Hand, seat: int, prospects: Prospects) -> None:
        self._start, self._seat, self._prospects = start, seat, prospects
        setup, now = start.setup, start.round
        self._by_prizes = setup.by_prizes
        self._prize_equities: dict[Stacks, float] = {}
        self._zero, self._unit = 0.0, 1.0
        if self._by_prizes:
            # A chip is priced as the seat's own chips were at the deal, so losing them all
            # reads as it does in a cash game, and winning more counts for less.
            assured = sum(setup.prizes[setup.players_left - 1 :])
            self._unit = (self._prize_equity(setup.stacks) - assured) / setup.stacks[seat] or 1.0
        self._zero = self.folded(now).value

    def folded(self, now: Round) -> Worth:
        if not self._by_prizes:
            return Worth(now.stacks[self._seat] - self._zero)
        # Those who are all in or have bet the most are taken to play it out.
        others = [seat for seat in now.live if seat != self._seat]
        most = max(now.bets[seat] for seat in others)
        staying = [seat for seat in others if now.bets[seat] == most or not now.stacks[seat]]
        pots = self._pots(now, staying)
        return Worth(self._after_winning(now, pots, staying, first_won=len(pots)))

    def ended(self, now: Round, ranges: Mapping[int, Range]) -> Worth:
        seat, prospects = self._seat, self._prospects
        pots = self._pots(now, now.live)
        mine = [pot for pot in pots if seat in pot.seats]
        shares = [prospects.share([ranges[s] for s in pot.seats if s != seat]) for pot in mine]
        if self._by_prizes:
            value = self._showdown_in_prizes(now, pots, shares, ranges)
        else:
            won = sum(pot.amount * share for pot, share in zip(mine, shares, strict=True))
            value = now.stacks[seat] + won - self._zero
        others = [ranges[other] for other in now.live if other != seat]
        if not others or not mine:
            return Worth(value)
        contested = sum(pot.amount for pot in mine if len(pot.seats) > 1)
        gain = later_gain(prospects, now, seat, others)
        return Worth(value + gain.mean * contested, gain.error * contested)

    def _showdown_in_prizes(
        self, now: Round, pots: Sequence[Pot], shares: Sequence[float], ranges: Mapping[int, Range]
    ) -> float:
        """Winning one pot means winning every later one that the seat is in."""
        seat = self._seat
        others = [other for other in now.live if other != seat] or [seat]
        value = counted = 0.0
        tie = 0.0
        if len(now.live) == 2:
            tally = ranges[others[0]].tally
            tie = float(tally.tied.sum() / tally.met.sum())
            value = tie * self._chips(_split(now.stacks, pots))
        for first_won, share in enumerate([*shares, 1.0]):
            wins = share if share == 1 else share - tie / 2
            chance = min(wins, 1 - tie) - counted
            if chance <= 0:
                continue
            counted += chance
            value += chance * self._after_winning(now, pots, others, first_won)
        return value

    def _after_winning(
        self, now: Round, pots: Sequence[Pot], rivals: Sequence[int], first_won: int
    ) -> float:
        """The seat takes its pots from `first_won` on. Each rival is as likely to take the rest."""
        total = 0.0
        for rival in rivals:
            stacks: Stacks = now.stacks
            for place, pot in enumerate(pots):
                takers = [seat for seat in pot.seats if seat != self._seat]
                if self._seat in pot.seats and (place >= first_won or not takers):
                    takers = [self._seat]
                stacks = _plus(stacks, rival if rival in takers else takers[0], pot.amount)
            total += self._chips(stacks)
        return total / len(rivals)

    def _pots(self, now: Round, live: Sequence[int]) -> tuple[Pot, ...]:
        """A bet that nobody matched comes back as a side pot with one player in it."""
        paid = [before + bet for before, bet in zip(self._start.paid, now.bets, strict=True)]
        return build_pots(paid, self._start.deal.dead, live)

    def _chips(self, stacks: Stacks) -> float:
        return self._prize_equity(stacks) / self._unit - self._zero

    def _prize_equity(self, stacks: Stacks) -> float:
        if stacks not in self._prize_equities:
            setup = self._start.setup
            dealt_in = setup.order
            equities = icm([stacks[seat] for seat in dealt_in], setup.prizes, setup.elsewhere)
            self._prize_equities[stacks] = float(equities[dealt_in.index(self._seat)])
        return self._prize_equities[stacks]


def _plus(stacks: Stacks, seat: int, chips: float) -> Stacks:
    return (*stacks[:seat], stacks[seat] + chips, *stacks[seat + 1 :])


def _split(stacks: Stacks, pots: Sequence[Pot]) -> Stacks:
    for pot in pots:
        for seat in pot.seats:
            stacks = _plus(stacks, seat, pot.amount / len(pot.seats))
    return stacks
