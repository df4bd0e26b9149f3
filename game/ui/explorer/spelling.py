"""Amounts, moves and counts as the explorer writes them."""

from game.coach.advice.choices import Move
from game.ui.explorer import words
from game.ui.shared.amounts import Amounts

_LONG = 10_000
_NEXT_TO_NONE = 0.001


def move_label(move: Move, amounts: Amounts) -> str:
    pattern = words.ALL_IN_FOR if move.all_in else words.MOVES[move.kind]
    return pattern.format(amount=amounts.figure(move.amount))


def value_figure(chips: float, amounts: Amounts) -> str:
    """To three figures or so, with no unit."""
    units = chips / (amounts.big_blind or amounts.scale)
    if abs(units) >= _LONG:
        text = Amounts().short(round(abs(units)), cut_from=_LONG)
    else:
        text = f"{abs(units):.{2 if abs(units) < 9.995 else 1 if abs(units) < 99.95 else 0}f}"
    return "−" + text if units < 0 and text != "0.00" else text


def value_text(chips: float, amounts: Amounts) -> str:
    return amounts.exact(0).replace("0", value_figure(chips, amounts))


def combo_count(count: float) -> str:
    if _NEXT_TO_NONE < count < 0.05:
        return "<0.1"
    return f"{count:,.0f}" if count >= 99.95 else f"{count:.1f}".removesuffix(".0")


def combos(count: float) -> str:
    figure = combo_count(count)
    return words.ONE_COMBO if figure == "1" else words.COMBOS.format(count=figure)
