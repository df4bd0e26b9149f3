"""Amounts as files write them, and the whole chips that the rules count."""

import re
from decimal import Decimal

from game.language import marked, tr
from game.records.formats.errors import HistoryError, quoted
from game.records.record import CURRENCY_SIGNS

Amount = int | Decimal
CENTS = 100
MAX_CHIPS = 10**15
"""Ten stacks of this size still fit in a 64-bit number."""
MAX_DECIMALS = 8
PLAY_MONEY = "XPM"
"""Open Hand History's addition to the codes of ISO 4217."""
CURRENCIES = {sign: code for code, sign in CURRENCY_SIGNS.items()}

SIGN = r"(?:[$€£₹¥₮]|Rs\.?)"
# Cents have two digits, so three make thousands. India groups the rest in twos.
_WHOLE = r"[1-9]\d?(?:,\d\d){1,6},\d{3}(?!\d)|[1-9]\d{0,2}(?:[,.' ]\d{3}(?!\d)){1,5}|\d{1,18}"
AMOUNT = rf"{SIGN}? ?(?:{_WHOLE})(?:[.,]\d{{1,9}})?(?![.,]?\d)"
"""For the patterns of the rooms. It captures nothing."""
_AMOUNT = re.compile(rf"[\[( ]*+{SIGN}? ?({_WHOLE})(?:[.,](\d{{1,9}}))?(?![.,]?\d)", re.ASCII)
_SHOWS_MARK = {
    mark: re.compile(
        rf"(?:{SIGN}|[(\[/]) ?(?:\d++\{mark}\d\d?|0\{mark}\d++|\d++\{other}\d{{3}}\{mark}\d++)"
        r"(?![.,]?\d)"
    )
    for mark, other in ((".", ","), (",", "."))
}
_SEPARATORS = str.maketrans("", "", ",.' ")


def read_amount(text: str, decimal_mark: str = "") -> Amount:
    """The amount at the start of `text`, which may be in brackets.

    A mark before exactly three digits makes thousands, unless it is known as the `decimal_mark`.
    """
    if not (found := _AMOUNT.match(text)):
        raise HistoryError(tr("{text} is not an amount", text=quoted(text)))
    whole, fraction = found.groups()
    if decimal_mark and not fraction and whole.count(decimal_mark) == 1:
        whole, _, fraction = whole.partition(decimal_mark)
    whole = whole.translate(_SEPARATORS)
    fraction = fraction and fraction.translate(_SEPARATORS)
    return checked(Decimal(f"{whole}.{fraction}") if fraction else int(whole), marked("an amount"))


def decimal_mark_in(text: str) -> str:
    """The mark that the amounts in a text show to be the decimal one, if any do."""
    return next((mark for mark, sign in _SHOWS_MARK.items() if sign.search(text)), "")


def currency_of(text: str) -> str:
    return next((code for sign, code in CURRENCIES.items() if sign in text), "")


def iso_currency(currency: str) -> str:
    """The ISO 4217 code that the open formats ask for. Tether has none, and is worth a dollar."""
    return {"": PLAY_MONEY, "USDT": "USD"}.get(currency, currency)


def checked(value: object, what: str) -> Amount:
    """`value`, if it is a number of a size that we can count. `what` is marked, or a field."""
    if type(value) is int and abs(value) <= MAX_CHIPS:
        return value
    if isinstance(value, Decimal) and value.is_finite() and value.copy_abs() <= MAX_CHIPS:
        # Rounding drops the noise of a program that wrote 0.30000000000000004.
        return round(value, MAX_DECIMALS) if _decimals(value) > MAX_DECIMALS else value
    if isinstance(value, str):
        raise HistoryError(
            tr(
                "{what} must be a number, and {text} is text in quotes",
                what=tr(what),
                text=quoted(value),
            )
        )
    raise HistoryError(
        tr(
            "{what} must be a number up to {limit:,}, not {text}",
            what=tr(what),
            limit=MAX_CHIPS,
            text=quoted(value),
        )
    )


def scale_for(amounts: list[Amount]) -> int:
    """Chips to one unit: 1 for whole amounts, 100 for cents, and more for finer ones."""
    decimals = 0
    for amount in amounts:
        if isinstance(amount, Decimal) and (amount % 1 or _decimals(amount) == 2):
            decimals = max(decimals, 2, _decimals(amount.normalize()))
    return int(10**decimals)


def to_chips(amount: Amount, scale: int) -> int:
    chips: Amount = amount * scale
    if chips % 1:
        raise HistoryError(tr("{amount} is not a whole number of the smallest chip", amount=amount))
    if not -MAX_CHIPS <= chips <= MAX_CHIPS:
        raise HistoryError(
            tr("{amount} is more than the limit of {limit:,} chips", amount=amount, limit=MAX_CHIPS)
        )
    return int(chips)


def in_units(chips: int, scale: int) -> Amount:
    """Chips in the file's own unit, with as many decimals as the scale has."""
    return chips if scale == 1 else Decimal(chips).scaleb(1 - len(str(scale)))


def as_number(chips: int, scale: int) -> float:
    """In the file's unit, for JSON."""
    return chips if scale == 1 else chips / scale


def written(chips: int, scale: int) -> str:
    return str(chips) if scale == 1 else f"{in_units(chips, scale):f}"


def _decimals(amount: Decimal) -> int:
    return -int(amount.as_tuple().exponent)
