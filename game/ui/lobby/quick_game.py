"""The lobby's main panel: the button that deals, its choices, and who is waiting at the table."""

from dataclasses import replace
from random import Random
from typing import Any

from game.rules.seating import MAX_SEATS
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, button, dropdown, panel, stepper
from game.ui.shared.setup.opponents import GROUPS, Opponents
from game.ui.shared.setup.pictures import seat_places, seated, small_table
from game.ui.shared.setup.presets import BLINDS, DEPTHS, SEATS, Preset, QuickTable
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

    def deal(self, preset: Preset | None = None) -> None:
        preset = preset or Preset("", self.table.seats)
        config = preset.config(self.table, self.app.services.settings.name, self.waiting)
        self._seed += 1
        self.app.go(routes.Play(config))

    def draw(self, ui: Ui, rect: Rect) -> None:
        area, table = panel(ui, rect).inflate(-8, -12), self.table
        ui.text("No-limit hold’em", (area.left, area.top + 14), 28, weight=theme.BOLD)
        about = f"Cash game · you sit down with {table.depth * table.big_blind:,}"
        ui.text(about, (area.left, area.top + 45), 14, theme.MUTED, width=_COLUMN)
        deal = Rect(area.left, area.bottom - 60, _COLUMN, 60)
        ui.shadow(deal.move(0, 3), theme.RADIUS, 14, theme.translucent(theme.GOLD, 0.22))
        button(ui, deal, "Deal me in", self.deal, style="primary", size=21, icon="play")

        form = Form(ui, Rect(area.left, area.top + 74, _COLUMN, area.height))
        seats, blinds = form.row("Seats", "Stakes")
        stack, level = form.row("Stack", "Opponents")
        stepper(ui, seats, "Seats", SEATS, table.seats, lambda n: self._change(seats=n))
        dropdown(ui, blinds, "Stakes", BLINDS, table.big_blind, lambda n: self._change(big_blind=n))
        dropdown(ui, stack, "Stack", DEPTHS, table.depth, lambda n: self._change(depth=n))
        picks = set(table.picks[: table.seats - 1])
        group = table.picks[0] if len(picks) == 1 and picks <= GROUPS.keys() else _EACH_SEAT
        options = GROUPS | {_EACH_SEAT: "Each seat · choose…"}
        shown = options[group].partition(" ·")[0]
        dropdown(ui, level, "Opponents’ level", options, group, self._pick, shown=shown)
        self._draw_table(ui, Rect(area.right - 398, area.centery - 108, 370, 204))

    def _draw_table(self, ui: Ui, rect: Rect) -> None:
        settings, seats = self.app.services.settings, self.table.seats
        small_table(ui, rect, settings.felt)
        for shift in (-16, 16):
            place = Rect(rect.centerx - 20 + shift * 1.4, rect.centery - 28, 40, 56)
            ui.sprite(f"cards/back-{settings.back}", place)
        players = [(settings.name, "you"), *((c.name, c.portrait) for c in self.waiting)]
        radius = 29 if seats <= 6 else 25
        for (name, face), center in zip(players, seat_places(rect, seats), strict=False):
            seated(ui, name, face, center, radius)

    def _pick(self, group: str) -> None:
        if group == _EACH_SEAT:
            self.app.go(routes.Opponents())
        else:
            self._change(picks=(group,) * (MAX_SEATS - 1))

    def _change(self, **changes: Any) -> None:
        self.app.services.remember(replace(self.table, **changes))
        self.refresh()
