"""Says in words what a table's settings come to."""

from math import ceil

from game.language import marked, number, read_whole_number, tr, tr_n
from game.play.config import LIMIT_NAMES
from game.rules.actions import Street
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import level_stakes
from game.ui.shared.amounts import Amounts
from game.ui.shared.setup.custom import CustomTable


def betting(stakes: Stakes) -> str:
    least = stakes.bet_size(Street.FLOP)
    if stakes.limit is Limit.POT:
        return tr("A bet is anything from {least:,} to the size of the pot.", least=least)
    return tr("A bet is anything from {least:,} to your whole stack.", least=least)


def table(custom: CustomTable) -> str:
    stakes = level_stakes(custom.stakes(), custom.first_level if custom.is_tournament else 1)
    game = marked("{limit} tournament") if custom.is_tournament else marked("{limit} cash game")
    parts = (
        tr(game, limit=tr(LIMIT_NAMES[stakes.limit])),
        tr_n("{count} seat", "{count} seats", custom.seats),
        Amounts().stakes(stakes),
        _depth((read_whole_number(custom.stacks[0]) or 0) / stakes.unit, stakes),
    )
    return " · ".join(parts)


def _depth(depth: float, stakes: Stakes) -> str:
    if depth < 1:
        if stakes.big_blind:
            return tr("you start with under 1 big blind")
        return tr("you start with under 1 smallest bet")
    depth = round(depth, 1)
    count, figure = ceil(depth), number(depth, ",.1f" if depth % 1 else ",.0f")
    if stakes.big_blind:
        return tr_n(
            "you start with {depth} big blind",
            "you start with {depth} big blinds",
            count,
            depth=figure,
        )
    return tr_n(
        "you start with {depth} smallest bet",
        "you start with {depth} smallest bets",
        count,
        depth=figure,
    )
