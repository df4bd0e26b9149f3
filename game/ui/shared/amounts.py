"""Chips as text: plain, in a hand history's own money, or in big blinds."""

from dataclasses import dataclass
from functools import partial

from game.language import cached_by_language, current, marked, number, tr
from game.records.record import CURRENCY_SIGNS
from game.rules.stakes import Stakes

_MILLION = 10**6
_STAKES_CUT_FROM = 10**5
_SHORTENED = ((10**9, "B"), (_MILLION, "M"), (10**3, "K"))


@dataclass(frozen=True, slots=True)
class Amounts:
    scale: int = 1
    """Chips to one unit of money: 100 when amounts have cents."""
    currency: str = ""
    big_blind: int = 0
    """When set, amounts are counted in these."""

    def exact(self, chips: int) -> str:
        if self.big_blind:
            return f"{self.figure(chips)} BB"
        return CURRENCY_SIGNS.get(self.currency, "") + self.figure(chips)

    @cached_by_language
    def short(self, chips: int, cut_from: int = _MILLION) -> str:
        """For tight places: a huge amount is cut to four figures or so."""
        units = chips / (self.big_blind or self.scale)
        for size, letter in _SHORTENED:
            if units >= max(size, cut_from):
                places = 2 if units < 100 * size else 1
                figure = _trimmed(units * 10**places // size / 10**places, places) + letter
                return self.exact(chips).replace(self.figure(chips), figure)
        return self.exact(chips)

    def in_prose(self, chips: int) -> str:
        """A line does not break between a figure and its unit."""
        return self.short(chips).replace(" ", "\N{NO-BREAK SPACE}")

    def signed(self, chips: int, cut_from: int = _MILLION) -> str:
        return ("+" if chips > 0 else "−" if chips else "") + self.short(abs(chips), cut_from)

    def stakes(self, stakes: Stakes) -> str:
        """The forced bets, such as "5/10, ante 1", "50/100, BB ante 100" or "ante 5"."""
        short = partial(self.short, cut_from=_STAKES_CUT_FROM)
        blinds = f"{short(stakes.small_blind)}/{short(stakes.big_blind)}"
        kind = marked("BB ante {amount}") if stakes.big_blind_ante else marked("ante {amount}")
        ante = tr(kind, amount=short(stakes.ante))
        parts = (blinds, stakes.big_blind), (ante, stakes.ante)
        return ", ".join(text for text, due in parts if due)

    def figure(self, chips: int) -> str:
        """The number alone, as a player would type it."""
        if self.big_blind:
            blinds = chips / self.big_blind
            return _trimmed(blinds, 2 if blinds < 10 else 1)
        whole, part = divmod(chips, self.scale)
        decimals = f"{current().decimal_point}{part:0{len(str(self.scale - 1))}}"
        return number(whole) + decimals * bool(part)

    def chips(self, figure: float) -> int:
        return round(figure * (self.big_blind or self.scale))


def _trimmed(value: float, places: int) -> str:
    return number(value, f",.{places}f").rstrip("0").rstrip(current().decimal_point)
