"""The size of a bet being chosen, kept within what the rules allow."""

import math
from fractions import Fraction

from game.rules.actions import Street
from game.rules.betting import Round

_MULTIPLES = {"2.5×": Fraction(5, 2), "3×": Fraction(3)}
_POT_SHARES = {"⅓": Fraction(1, 3), "½": Fraction(1, 2), "¾": Fraction(3, 4)}


class Sizing:
    def __init__(self, now: Round) -> None:
        self.legal = legal = now.legal()
        self.least, self.most = legal.min_raise_to, legal.max_raise_to
        seat = now.waiting[0]
        self.all_in = now.stacks[seat] + now.bets[seat]
        self._step = now.stakes.unit
        self._grain = math.gcd(now.stakes.small_blind, self._step)

        def pot_share(share: Fraction) -> Fraction:
            return now.price + share * (now.pot + legal.to_call)

        if now.street is Street.PREFLOP and now.price:
            sizes = {"Min": Fraction(0)} | {n: now.price * times for n, times in _MULTIPLES.items()}
        else:
            sizes = {name: pot_share(share) for name, share in _POT_SHARES.items()}
        sizes["Pot"] = pot_share(Fraction(1))
        self.presets = {name: self.allowed(round(size)) for name, size in sizes.items()}
        if self.most == self.all_in:
            self.presets["All in"] = self.most
        self.amount = self.presets["2.5×" if "2.5×" in sizes else "½"]

    @property
    def adjustable(self) -> bool:
        return self.most > self.least

    def allowed(self, amount: int) -> int:
        return min(max(amount, self.least), self.most)

    def set(self, amount: int) -> None:
        self.amount = self.allowed(amount)

    def step(self, big_blinds: int) -> None:
        self.set(self.amount + big_blinds * self._step)

    def step_preset(self, direction: int) -> None:
        """Goes to the next preset above (1) or below (-1)."""
        beyond = [size for size in self.presets.values() if (size - self.amount) * direction > 0]
        self.amount = min(beyond, key=lambda size: abs(size - self.amount), default=self.amount)

    @property
    def share(self) -> float:
        """The slider's position. Small bets, which are the usual ones, get most of its length."""
        return math.sqrt((self.amount - self.least) / (self.most - self.least))

    def slide(self, share: float) -> None:
        amount = self.least + (self.most - self.least) * share**2
        self.set(round(amount / self._grain) * self._grain if 0 < share < 1 else round(amount))
