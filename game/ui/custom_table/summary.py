"""Says in words what a table's settings come to."""

from game.language import read_whole_number
from game.play.config import LIMIT_NAMES
from game.rules.actions import Street
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import level_stakes
from game.ui.shared.amounts import Amounts
from game.ui.shared.setup.custom import CustomTable

CASH_GAME = (
    "The stakes never rise, and anyone who goes broke can buy in again. Your stack comes out of "
    "your bankroll, and goes back into it when you leave."
)
LOAN = "Your bankroll is short, so the house lends you {lent:,}."


def betting(stakes: Stakes) -> str:
    most = "the size of the pot" if stakes.limit is Limit.POT else "your whole stack"
    return f"A bet is anything from {stakes.bet_size(Street.FLOP):,} to {most}."


def table(custom: CustomTable) -> str:
    stakes = level_stakes(custom.stakes(), custom.first_level if custom.is_tournament else 1)
    depth = (read_whole_number(custom.stacks[0]) or 0) / stakes.unit
    blinds = f"{depth:,.1f}".removesuffix(".0") if depth >= 1 else "under 1"
    unit = ("big blind" if stakes.big_blind else "smallest bet") + "s" * (depth >= 1.05)
    game = f"{LIMIT_NAMES[stakes.limit]} {'tournament' if custom.is_tournament else 'cash game'}"
    forced = Amounts().stakes(stakes)
    return f"{game} · {custom.seats} seats · {forced} · you start with {blinds} {unit}"
