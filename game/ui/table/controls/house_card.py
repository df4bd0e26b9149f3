"""The house rules beside the log: what is in force, and the choices that they give the player."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.language import marked, tr, tr_n
from game.rules.house import Straddle
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.frames import popover
from game.ui.shared import house_words
from game.ui.table.director import Director

_WIDTH, _ROW, _PADDING = 132, 18, 3
_HELP_SIZE = 14


class _Row(NamedTuple):
    name: str
    label: str
    meaning: str
    ticked: bool = False
    on_click: Callable[[], object] | None = None
    urgent: bool = False


def draw_house_card(ui: Ui, log: Rect, director: Director) -> list[Rect]:
    """Returns its place, if it has anything to show."""
    rows = list(_rows(director))
    if not rows:
        return []
    height = len(rows) * _ROW + 2 * _PADDING
    card = Rect(log.right + 8, log.bottom - height, _WIDTH, height)
    ui.box(card, theme.translucent(theme.PANEL, 0.9), theme.RADIUS, border=theme.LINE)
    for number, row in enumerate(rows):
        rect = Rect(card.left + 4, card.top + _PADDING + number * _ROW, card.width - 8, _ROW)
        if _draw_row(ui, rect, row):
            _explain(ui, log, row.meaning)
    return [card]


def _rows(director: Director) -> Iterator[_Row]:
    game, wish = director.game, director.sitting.wish
    house, stakes, amounts = game.config.house, game.hand.setup.stakes, director.view.amounts
    straddles, twice = game.config.human in game.straddlers, game.config.human not in game.once
    if house.straddle is not Straddle.NEVER:
        meaning = house_words.straddle(house, stakes, amounts)
        if house.straddle is Straddle.ALWAYS:
            label = tr("Straddle {amount}", amount=amounts.short(2 * stakes.big_blind))
            yield _Row(marked("Straddle"), label, meaning)
        else:
            change = partial(wish, straddle=not straddles, twice=twice)
            yield _Row(marked("Straddle"), tr("I straddle"), meaning, straddles, change)
    if house.run_it_twice:
        change = partial(wish, straddle=straddles, twice=not twice)
        yield _Row(marked("Run it twice"), tr("Run it twice"), tr(house_words.TWICE), twice, change)
    if (wait := house.hands_to_bomb_pot(game.number)) is not None:
        label = tr_n("Bomb pot next", "Bomb pot in {count}", wait) if wait else tr("Bomb pot!")
        meaning = house_words.bomb_pots(house, stakes, amounts)
        yield _Row(marked("Bomb pot"), label, meaning, urgent=wait < 2)
    if stakes.rake:
        yield _Row(
            marked("Rake"),
            house_words.rake_label(stakes.rake, amounts),
            house_words.rake(stakes.rake, amounts),
        )


def _draw_row(ui: Ui, rect: Rect, row: _Row) -> bool:
    """True if it is pointed at."""
    state = ui.add(Control(row.name, rect, row.on_click, radius=5))
    left, ink = rect.left + 6, theme.GOLD if row.urgent else theme.MUTED
    if row.on_click:
        box = Rect(left, rect.centery - 6.5, 13, 13)
        ui.box(
            box, theme.GOLD if row.ticked else None, 4, border=None if row.ticked else theme.MUTED
        )
        if row.ticked:
            ui.icon("check", box.center, 11, theme.NIGHT)
        left, ink = box.right + 7, theme.INK
    room = rect.right - left - 2
    ui.text(row.label, (left, rect.centery), 13, ink, theme.MEDIUM, width=room, shrink=0.75)
    return state.pointed


def _explain(ui: Ui, log: Rect, text: str) -> None:
    """Over the log, so that it hides no cards."""
    height = max(ui.paragraph_height(text, log.width - 28, _HELP_SIZE) + 24, min(log.height, 94))
    sheet = Rect(log.left, log.bottom - height, log.width, height)
    popover(ui, sheet)
    ui.paragraph(text, sheet.inflate(-28, -24), _HELP_SIZE)
