"""Stakes and sums of money as a card room's lobby writes them."""

from game.language import ENGLISH, number, speaking
from game.records.record import CURRENCY_SIGNS, HandRecord

HUNDREDTHS = 100


def stake_name(record: HandRecord) -> str:
    """The blinds of a cash game, such as "$0.05/$0.10", or what a tournament cost to enter."""
    stakes = record.setup.stakes
    blinds = (stakes.small_blind, stakes.big_blind) if stakes.big_blind else (stakes.unit,)
    # Not translated, as it is stored.
    with speaking(ENGLISH):
        if record.tournament:
            price = money(record.buy_in / HUNDREDTHS, record.buy_in_currency)
            return f"{price} tournament" if record.buy_in else "Tournament"
        return "/".join(money(chips / record.scale, record.currency) for chips in blinds)


def money(amount: float, currency: str) -> str:
    """With no currency, the amount is play money."""
    figure = number(amount, ",.2f" if round(amount, 2) % 1 else ",.0f")
    sign = CURRENCY_SIGNS.get(currency)
    return f"{sign}{figure}" if sign else f"{figure} {currency}".rstrip()
