"""Amounts, moves and counts as the explorer writes them."""

from game.coach.advice.choices import Move
from game.language import marked, number, tr
from game.rules.actions import FLOP, RIVER, TURN, Kind
from game.ui.shared.amounts import Amounts

CHOOSE = {
    FLOP: marked("Choose the flop"),
    TURN: marked("Choose the turn"),
    RIVER: marked("Choose the river"),
}
_MOVES = {
    Kind.FOLD: marked("Fold"),
    Kind.CHECK: marked("Check"),
    Kind.CALL: marked("Call {amount}"),
    Kind.BET: marked("Bet {amount}"),
    Kind.RAISE: marked("Raise {amount}"),
}
_LONG = 10_000
_NEXT_TO_NONE = 0.001


def move_label(move: Move, amounts: Amounts) -> str:
    pattern = marked("All in {amount}") if move.all_in else _MOVES[move.kind]
    return tr(pattern, amount=amounts.figure(move.amount))


def value_figure(chips: float, amounts: Amounts) -> str:
    """To three figures or so, with no unit."""
    units = chips / (amounts.big_blind or amounts.scale)
    if abs(units) >= _LONG:
        text = Amounts().short(round(abs(units)), cut_from=_LONG)
    else:
        places = 0 if not units or abs(units) >= 99.95 else 2 if abs(units) < 9.995 else 1
        text = number(abs(units), f",.{places}f")
    return "−" + text if round(units, 2) < 0 else text


def value_text(chips: float, amounts: Amounts) -> str:
    return amounts.exact(0).replace("0", value_figure(chips, amounts))


def combo_count(count: float) -> str:
    if _NEXT_TO_NONE < count < 0.05:
        return "<" + number(0.1)
    return number(count, ",.0f") if count >= 99.95 else number(round(count, 1), "g")


def combos(count: float) -> str:
    figure = combo_count(count)
    return tr("1 combo") if figure == "1" else tr("{count} combos", count=figure)
