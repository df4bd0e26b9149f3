"""The standings and the prizes, over the table. The game stands still while they are open."""

from game.language import ordinal, tr
from game.play.standings import standings
from game.play.state import Game
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, figure, sheet
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.field.ladder import draw_ladder
from game.ui.table.field.rows import StandingsList

KEY = "n"
_LADDER = 250


class StandingsScene(Scene):
    overlay = True

    def __init__(self, app: App, game: Game, *, at_deal: bool) -> None:
        super().__init__(app)
        self._rows, self._prizes = standings(game, at_deal=at_deal), game.config.prizes
        self._list = StandingsList(self.services.settings.portrait, "you")
        playing = [row.chips for row in self._rows if not row.finished]
        own = next((row for row in self._rows if not row.character), self._rows[0])
        self._left, unit = max(len(playing), 1), game.hand.setup.stakes.unit
        average = sum(row.chips for row in self._rows) // self._left
        self._figures = {
            tr("Your place"): ordinal(own.place),
            tr("Players left"): tr("{left} of {all}", left=self._left, all=len(self._rows)),
            tr("Your stack"): tr("{blinds:,.0f} BB", blinds=own.chips / unit),
            tr("Average stack"): tr("{blinds:,.0f} BB", blinds=average / unit),
        }

    def enter(self) -> None:
        self.app.ui.focus("Standings")

    def key(self, key: str) -> bool:
        if key == KEY:
            self.back()
        return key == KEY

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 1040, 660, tr("Standings"))
        corner = Rect(inside.right - 34, inside.top - 43, 34, 34)
        button(ui, corner, "", self.back, style="ghost", icon="close", name="Close")
        ladder = Rect(inside.right - _LADDER, inside.top + 30, _LADDER, inside.height - 30)
        ui.text(tr("Prizes"), (ladder.left + 10, inside.top + 12), 15, weight=theme.BOLD)
        draw_ladder(ui, ladder, self._prizes, self._left)
        top = Rect(inside.left, inside.top + 2, inside.width - _LADDER - 28, 68)
        for (label, value), cell in zip(self._figures.items(), columns(top, 4, 8), strict=True):
            figure(ui, cell, label, value, theme.INK)
        rows = Rect(top.left, top.bottom + 12, top.width, inside.bottom - top.bottom - 12)
        self._list.draw(ui, rows, self._rows, Rect(top.right - 330, corner.top, 330, 34))
