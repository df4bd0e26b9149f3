"""The quick game: the button that deals, its choices, and who is waiting at the table."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from game.language import tr
from game.rules.seating import MAX_SEATS
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Point, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, button, columns, dropdown, panel, stepper
from game.ui.lobby.pictures import table_of
from game.ui.shared.setup.opponents import GROUPS, Opponents, group_names
from game.ui.shared.setup.presets import BLINDS, DEPTHS, SEATS, Preset, QuickTable, blinds_name
from game.ui.shell.app import App

_EACH_SEAT = "each"
_COLUMN = 296


class QuickGame:
    def __init__(self, app: App) -> None:
        self.app = app
        self.table = QuickTable()
        self._seed = Random().getrandbits(32)  # The faces stay put until a game is dealt.

    def refresh(self) -> None:
        opponents = Opponents(self.app.services)
        table = self.app.services.recall(QuickTable)
        self.table = replace(table, picks=opponents.valid(table.picks))
        self.waiting = opponents.draw(self.table.picks, Random(self._seed))
        self.bankroll = self.app.services.store.bankroll()

    def deal(self, preset: Preset | None = None) -> None:
        preset = preset or Preset("", self.table.seats)
        config = preset.config(self.table, self.app.services.settings.name, self.waiting)
        self._seed += 1
        self.app.go(routes.Play(config))

    def draw(self, ui: Ui, rect: Rect, on_more: Callable[[], object]) -> None:
        """In brief, for the lobby."""
        area, table = panel(ui, rect).inflate(-8, -12), self.table
        ui.text(tr("Quick game"), (area.left, area.top + 14), 22, weight=theme.BOLD)
        about = tr(
            "{seats} seats · blinds {blinds}",
            seats=table.seats,
            blinds=blinds_name(table.big_blind),
        )
        ui.text(about, (area.right, area.top + 16), 13, theme.MUTED, align="right")
        self._draw_cost(ui, (area.left, area.top + 42), area.width)
        self._draw_table(ui, Rect(area.centerx - 140, area.top + 88, 280, 144))
        deal, more = columns(Rect(area.left, area.bottom - 50, area.width, 50), 2, 10)
        button(
            ui, deal, tr("Deal me in"), self.deal, style="green", size=16, shortcut="d", hint="D"
        )
        button(ui, more, tr("More games"), on_more, size=16)

    def draw_choices(self, ui: Ui, rect: Rect) -> None:
        area, table = panel(ui, rect).inflate(-8, -12), self.table
        ui.text(tr("No-limit hold’em"), (area.left, area.top + 14), 28, weight=theme.BOLD)
        self._draw_cost(ui, (area.left, area.top + 45), _COLUMN)
        deal = Rect(area.left, area.bottom - 60, _COLUMN, 60)
        ui.shadow(deal.move(0, 3), theme.RADIUS, 14, theme.translucent(theme.GOLD, 0.22))
        button(ui, deal, tr("Deal me in"), self.deal, style="primary", size=21, icon="play")

        form = Form(ui, Rect(area.left, area.top + 74, _COLUMN, area.height))
        seats, blinds = form.row(tr("Seats"), tr("Stakes"))
        stack, level = form.row(tr("Stack"), tr("Opponents"))
        stepper(ui, seats, "Seats", SEATS, table.seats, lambda n: self._change(seats=n))
        stakes = {big: blinds_name(big) for big in BLINDS}
        dropdown(ui, blinds, "Stakes", stakes, table.big_blind, lambda n: self._change(big_blind=n))
        dropdown(ui, stack, "Stack", DEPTHS, table.depth, lambda n: self._change(depth=n))
        picks = set(table.picks[: table.seats - 1])
        group = table.picks[0] if len(picks) == 1 and picks <= set(GROUPS) else _EACH_SEAT
        options = group_names() | {_EACH_SEAT: tr("Each seat · choose…")}
        shown = options[group].partition(" ·")[0]
        dropdown(ui, level, "Opponents’ level", options, group, self._pick, shown=shown)
        self._draw_table(ui, Rect(area.right - 398, area.centery - 108, 370, 204))

    def _draw_table(self, ui: Ui, rect: Rect) -> None:
        settings = self.app.services.settings
        players = [
            (settings.name, settings.portrait),
            *((c.name, c.portrait) for c in self.waiting),
        ]
        table_of(ui, rect, settings, players[: self.table.seats])

    def _draw_cost(self, ui: Ui, at: Point, width: float) -> None:
        chips = self.table.depth * self.table.big_blind
        lent = chips - self.bankroll.chips
        text, ink = tr("Cash game · you sit down with {chips:,}", chips=chips), theme.MUTED
        if lent > 0:
            text, ink = tr("The house lends you {lent:,} to sit down", lent=lent), theme.GOLD
        ui.text(text, at, 14, ink, width=width, shrink=0.8)

    def _pick(self, group: str) -> None:
        if group == _EACH_SEAT:
            self.app.go(routes.Opponents())
        else:
            self._change(picks=(group,) * (MAX_SEATS - 1))

    def _change(self, **changes: Any) -> None:
        self.app.services.remember(replace(self.table, **changes))
        self.refresh()
