"""The tools that choose the table, or a usual pot at it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from game.coach.exploring.stories import Pot, at_another_table, to_the_flop
from game.coach.exploring.table import Ante, Table
from game.coach.exploring.walk import Walk
from game.language import marked, tr, tr_each
from game.rules.actions import PREFLOP
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.ui.explorer.card_picker import random_cards
from game.ui.explorer.table_sheet import TableSheet
from game.ui.explorer.tool_row import Tool, button_tool, dropdown_tool
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import toggle
from game.ui.shell.remembered import Remembered
from game.ui.shell.services import Services

_ANTES = {
    Ante.NONE: marked("No ante"),
    Ante.EACH: marked("Ante ⅛ BB"),
    Ante.BIG_BLIND: marked("BB ante"),
}
_POTS = {
    Pot.BUTTON_BIG_BLIND: marked("BTN raises, BB calls"),
    Pot.CUTOFF_BIG_BLIND: marked("CO raises, BB calls"),
    Pot.EARLY_BIG_BLIND: marked("UTG raises, BB calls"),
    Pot.BLINDS: marked("SB raises, BB calls"),
    Pot.CUTOFF_BUTTON: marked("CO raises, BTN calls"),
    Pot.LIMPED: marked("SB limps, BB checks"),
    Pot.BIG_BLIND_THREE_BET: marked("BB three-bets, BTN calls"),
    Pot.SMALL_BLIND_THREE_BET: marked("SB three-bets, BTN calls"),
    Pot.BUTTON_THREE_BET: marked("BTN three-bets, CO calls"),
    Pot.FOUR_BET: marked("BTN four-bets, SB calls"),
    Pot.THREE_WAY: marked("CO raises, BTN and BB call"),
    Pot.BOTH_BLINDS: marked("BTN raises, both blinds call"),
    Pot.SQUEEZE: marked("BB squeezes, CO and BTN call"),
    Pot.FOUR_WAY: marked("HJ raises, three call"),
    Pot.FAMILY: marked("Five limp in"),
}

_DEPTHS = (*range(2, 16), 17, 20, 25, 30, 40, 50, 75, 100, 150, 200)
_SEATS = range(MIN_SEATS, MAX_SEATS + 1)
_PUSHING_DEPTH, _DEEPEST_PUSH = 10, 25


@dataclass(frozen=True)
class LastTable(Remembered):
    KEY = "charts"
    ALLOWED: ClassVar = {"seats": _SEATS, "depth": _DEPTHS, "ante": Ante.__members__}

    seats: int = 6
    depth: int = 100
    ante: str = Ante.NONE.name

    @property
    def table(self) -> Table:
        return Table((self.depth,) * self.seats, Ante[self.ante])


def table_tools(ui: Ui, services: Services, walk: Walk, table: Table) -> list[Tool]:
    def move(to: Table) -> None:
        depth = int(to.stacks[0]) if to.stacks[0] in _DEPTHS else services.recall(LastTable).depth
        services.remember(LastTable(len(to.stacks), depth, to.ante.name))
        walk.prepare(partial(at_another_table, walk.study, walk.at, to))

    def draw_switch(rect: Rect) -> None:
        # Nobody looks up a push for 100 big blinds.
        short = table if min(table.stacks) <= _DEEPEST_PUSH else table.at_depth(_PUSHING_DEPTH)
        other = replace(short, push_or_fold=not table.push_or_fold)
        place = rect.inflate(-16, 0)
        toggle(ui, place, tr("Push or fold"), table.push_or_fold, lambda _: move(other), size=14)

    even = table.stacks[0] if len(set(table.stacks)) == 1 else 0
    depths: dict[float, str] = {n: tr("{count:g} BB", count=n) for n in _DEPTHS}
    shown = tr("{count:g} BB", count=even) if even else tr("Uneven")
    choice = partial(dropdown_tool, ui)
    depth = choice(104, tr("Depth"), depths, even, lambda n: move(table.at_depth(n)), shown)
    if walk.view.street is not PREFLOP:
        opener = partial(open_pot, walk, table)
        pots = choice(128, tr("Usual pots"), tr_each(_POTS), None, opener, tr("Usual pots"))
        return [pots] if walk.study.first else [pots, depth]
    seats = {n: tr("{count} seats", count=n) for n in _SEATS} | {2: tr("Heads-up")}
    return [
        choice(112, tr("Seats"), seats, len(table.stacks), lambda n: move(table.seated(n))),
        depth,
        choice(
            118, tr("Antes"), tr_each(_ANTES), table.ante, lambda a: move(replace(table, ante=a))
        ),
        button_tool(ui, tr("Stacks and prizes"), "s", lambda: ui.push(TableSheet(table, move))),
        Tool(152, draw_switch),
    ]


def open_pot(walk: Walk, table: Table, pot: Pot) -> None:
    """The board and the sizes stay."""
    study = replace(walk.study, board=walk.study.board or random_cards(3))
    walk.prepare(partial(to_the_flop, study, replace(table.seated(6), push_or_fold=False), pot))
