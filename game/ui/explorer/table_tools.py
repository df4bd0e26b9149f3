"""The tools that choose the table, or a usual pot at it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from game.coach.exploring.stories import Pot, at_another_table, to_the_flop
from game.coach.exploring.table import Ante, Table
from game.coach.exploring.walk import Walk
from game.rules.actions import PREFLOP
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.ui.explorer import words
from game.ui.explorer.card_picker import random_cards
from game.ui.explorer.table_sheet import TableSheet
from game.ui.explorer.tool_row import Tool, button_tool, dropdown_tool
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import toggle
from game.ui.shell.remembered import Remembered
from game.ui.shell.services import Services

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
        toggle(ui, place, words.PUSH_OR_FOLD, table.push_or_fold, lambda _: move(other), size=14)

    even = table.stacks[0] if len(set(table.stacks)) == 1 else 0
    depths: dict[float, str] = {n: words.BIG_BLINDS.format(count=n) for n in _DEPTHS}
    shown = words.BIG_BLINDS.format(count=even) if even else words.UNEVEN
    choice = partial(dropdown_tool, ui)
    depth = choice(104, words.DEPTH, depths, even, lambda n: move(table.at_depth(n)), shown)
    if walk.view.street is not PREFLOP:
        opener = partial(open_pot, walk, table)
        pots = choice(128, words.USUAL_POTS, words.POTS, None, opener, words.USUAL_POTS)
        return [pots] if walk.study.first else [pots, depth]
    seats = {n: words.SEAT_COUNT.format(count=n) for n in _SEATS} | {2: words.HEADS_UP}
    return [
        choice(112, words.SEATS, seats, len(table.stacks), lambda n: move(table.seated(n))),
        depth,
        choice(118, words.ANTE, words.ANTES, table.ante, lambda a: move(replace(table, ante=a))),
        button_tool(ui, words.STACKS_AND_PRIZES, "s", lambda: ui.push(TableSheet(table, move))),
        Tool(152, draw_switch),
    ]


def open_pot(walk: Walk, table: Table, pot: Pot) -> None:
    """The board and the sizes stay."""
    study = replace(walk.study, board=walk.study.board or random_cards(3))
    walk.prepare(partial(to_the_flop, study, replace(table.seated(6), push_or_fold=False), pot))
