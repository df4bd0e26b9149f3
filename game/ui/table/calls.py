"""What the dealer says when a house rule comes into play."""

from collections.abc import Sequence

from game.language import tr
from game.rules.cards import UNKNOWN, Cards
from game.rules.describe import holding_name
from game.rules.events import RunsChosen
from game.rules.setup import Setup
from game.ui.shared.amounts import Amounts
from game.ui.shared.player import shown_name


def bomb_pot_news(setup: Setup, amounts: Amounts) -> str:
    return tr("Bomb pot: everyone antes {amount}", amount=amounts.exact(setup.bomb_pot))


def runs_notice(chosen: RunsChosen, names: Sequence[str]) -> tuple[str, str]:
    if chosen.refused:
        refusers = ", ".join(shown_name(names[seat]) for seat in chosen.refused)
        return tr("Running it once"), tr("Twice was refused by {names}", names=refusers)
    if chosen.runs == 2:
        return tr("Running it twice"), tr("Each board plays for half the pot")
    return tr("Running it three times"), tr("Each board plays for a third of the pot")


def undealt_notice(hole: Cards, board: Cards) -> tuple[str, str]:
    if len(hole) < 2 or UNKNOWN in hole:
        return "", tr("The board that would have come")
    return tr("You would have had"), holding_name(hole, board)
