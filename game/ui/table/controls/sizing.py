"""The size of a bet being chosen, kept within what the rules allow."""

import math
from fractions import Fraction

from game.language import marked, number, percent, tr
from game.rules.actions import Street
from game.rules.betting import Round
from game.rules.stakes import Limit
from game.ui.shell.settings import Settings

_SHARE_NAMES = {25: "¼", 33: "⅓", 50: "½", 67: "⅔", 75: "¾", 100: marked("Pot")}
_THIRDS = {33: Fraction(1, 3), 67: Fraction(2, 3)}
_USUAL = Settings()


class Sizing:
    def __init__(self, now: Round, settings: Settings = _USUAL) -> None:
        self.legal = legal = now.legal()
        self.least, self.most = legal.min_raise_to, legal.max_raise_to
        seat = now.waiting[0]
        self.all_in = now.stacks[seat] + now.bets[seat]
        self._now, self._step = now, now.stakes.unit
        self._grain = math.gcd(now.stakes.small_blind, self._step)
        self.amount = self.offer(settings)

    def offer(self, settings: Settings) -> int:
        """Makes the player's presets, smallest first. Returns the amount that a turn starts on."""
        now = self._now
        if now.street is Street.PREFLOP and now.price:
            raised = now.price > now.stakes.big_blind
            chosen, more = (settings.reraises, 0) if raised else (settings.opens, self._limpers)
            totals = {n: round(now.price * (n + more)) for n in sorted(chosen)}
            sizes = {tr("Min"): 0} | {number(n, "g") + "×": total for n, total in totals.items()}
            sizes[tr("Pot")], start = self._of_pot(100), totals[chosen[0]]
        else:
            shares = settings.pot_shares
            names = {n: tr(_SHARE_NAMES.get(n, "")) or percent(n / 100) for n in sorted(shares)}
            sizes = {name: self._of_pot(n) for n, name in names.items()}
            start = self._of_pot(shares[1])
        self.presets = {name: self.allowed(size) for name, size in sizes.items()}
        if self.most == self.all_in:
            self.presets[tr("All in")] = self.most
        return self.allowed(start)

    @property
    def _limpers(self) -> int:
        now = self._now
        return sum(seat not in now.waiting and now.bets[seat] == now.price for seat in now.live)

    def _of_pot(self, percent: int) -> int:
        now = self._now
        pot = now.pot + self.legal.to_call + now.unposted * (now.stakes.limit is Limit.POT)
        return round(now.price + _THIRDS.get(percent, Fraction(percent, 100)) * pot)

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
