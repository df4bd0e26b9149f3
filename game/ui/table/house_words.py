"""What the table says about its house rules."""

from collections.abc import Sequence

from game.language import tr
from game.rules.events import RunsChosen
from game.rules.setup import Setup
from game.ui.shared.amounts import Amounts


def bomb_pot_news(setup: Setup, amounts: Amounts) -> str:
    return tr("Bomb pot: everyone antes {amount}", amount=amounts.exact(setup.bomb_pot))


def runs_news(chosen: RunsChosen, names: Sequence[str]) -> str:
    if chosen.refused:
        refusers = ", ".join(names[seat] for seat in chosen.refused)
        return tr("Running it once, as asked by {names}", names=refusers)
    return tr("Running it twice") if chosen.runs == 2 else tr("Running it three times")
