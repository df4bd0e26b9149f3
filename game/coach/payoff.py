"""What the end of a betting round is worth to one seat, against having folded at once."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.coach.prospects import Prospects, Range
from game.coach.realisation import later_gain
from game.odds.icm import icm
from game.rules.actions import Street
from game.rules.betting import Round
from game.rules.hand import Hand
from game.rules.pots import Pot, build_pots

MULTIWAY_PREFLOP_ERROR = 0.02
"""As a share of the pot. Every other equity is counted exactly."""
_SURE_STAKE = 0.3

Stacks = tuple[float, ...]


class Worth(NamedTuple):
    """All in chips."""

    value: float
    error: float = 0.0
    """From the model of later rounds."""
    stake: float = 0.0
    """The chips that ride on the opponents' ranges."""
    spread: float = 0.0
    """How far, on average, an opponent's reply moves the value."""


class Payoff:
    """Chips in a cash game. In a tournament, prize equity, scaled to read as chips."""

    def __init__(self, start: Hand, seat: int, prospects: Prospects) -> None:
        self._start, self._seat, self._prospects = start, seat, prospects
        setup, now = start.setup, start.round
        self.by_prizes = len(setup.prizes) > 1 and len(setup.order) > 2
        """With one prize or two players, prize equity is in step with chips."""
        self._prize_equities: dict[Stacks, float] = {}
        self._zero, self._unit = float(now.stacks[seat]), 1.0
        if self.by_prizes:
            # Taking the pot as it stands is worth its chips, as it is in a cash game.
            self._zero = self._prize_equity(self._given_up(now))
            taken = self._prize_equity(_plus(now.stacks, seat, now.pot))
            self._unit = (taken - self._zero) / now.pot or 1.0

    def folded(self, now: Round) -> Worth:
        return Worth(self._chips(self._given_up(now)))

    def ended(self, now: Round, ranges: Mapping[int, Range]) -> Worth:
        seat, prospects = self._seat, self._prospects
        paid = [before + bet for before, bet in zip(self._start.paid, now.bets, strict=True)]
        # A bet that nobody matched comes back as a side pot with one player in it.
        pots = build_pots(paid, self._start.deal.dead, now.live)
        mine = [pot for pot in pots if seat in pot.seats]
        shares = [prospects.share([ranges[s] for s in pot.seats if s != seat]) for pot in mine]
        if self.by_prizes:
            value = self._showdown_in_prizes(now, pots, shares, ranges)
        else:
            won = sum(pot.amount * share for pot, share in zip(mine, shares, strict=True))
            value = now.stacks[seat] + won - self._zero
        others = [ranges[other] for other in now.live if other != seat]
        if not others or not mine:
            return Worth(value, 0.0, _SURE_STAKE * self._start.round.pot)
        contested = sum(pot.amount for pot in mine if len(pot.seats) > 1)
        gain = later_gain(prospects, now, seat, others)
        doubt = 2 * sqrt(shares[0] * (1 - shares[0]))
        error = gain.error + doubt * _counting_error(now)
        return Worth(
            value + gain.mean * contested, error * contested, max(doubt, _SURE_STAKE) * contested
        )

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
            for rival in others:
                stacks: Stacks = now.stacks
                for place, pot in enumerate(pots):
                    takers = [s for s in pot.seats if s != seat] or [seat]
                    if seat in pot.seats and place >= first_won:
                        takers = [seat]
                    stacks = _plus(stacks, rival if rival in takers else takers[0], pot.amount)
                value += chance / len(others) * self._chips(stacks)
        return value

    def _given_up(self, now: Round) -> Stacks:
        """The stacks if the seat folds and the biggest bettor takes the pot."""
        taker = max((s for s in now.live if s != self._seat), key=now.bets.__getitem__)
        return _plus(now.stacks, taker, now.pot)

    def _chips(self, stacks: Stacks) -> float:
        held = self._prize_equity(stacks) if self.by_prizes else stacks[self._seat]
        return (held - self._zero) / self._unit

    def _prize_equity(self, stacks: Stacks) -> float:
        if stacks not in self._prize_equities:
            setup = self._start.setup
            dealt_in = setup.order
            equities = icm([stacks[seat] for seat in dealt_in], setup.prizes)
            self._prize_equities[stacks] = float(equities[dealt_in.index(self._seat)])
        return self._prize_equities[stacks]


def _counting_error(now: Round) -> float:
    return MULTIWAY_PREFLOP_ERROR if now.street is Street.PREFLOP and len(now.live) > 2 else 0.0


def _plus(stacks: Stacks, seat: int, chips: float) -> Stacks:
    return (*stacks[:seat], stacks[seat] + chips, *stacks[seat + 1 :])


def _split(stacks: Stacks, pots: Sequence[Pot]) -> Stacks:
    for pot in pots:
        for seat in pot.seats:
            stacks = _plus(stacks, seat, pot.amount / len(pot.seats))
    return stacks
