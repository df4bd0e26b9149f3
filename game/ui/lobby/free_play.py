"""Every kind of game, the games left open, and the ways to choose opponents or face a friend."""

from functools import partial

from game.language import marked, tr
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, header, tile
from game.ui.lobby.quick_game import QuickGame
from game.ui.lobby.saved_games import SavedGames
from game.ui.shared.setup.pictures import seat_places, small_table
from game.ui.shared.setup.presets import PRESETS
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_PAGES = (
    (
        marked("Many tables"),
        marked("A tournament of 18 to 540 players"),
        "stats",
        routes.ManyTables(),
    ),
    (
        marked("Opponents"),
        marked("Meet the cast, or make a player of your own"),
        "friends",
        routes.Opponents(),
    ),
    (marked("Challenge"), marked("Play the same cards as a friend"), "trophy", routes.Challenges()),
)
_GAP = 14
_QUICK = Rect(theme.MARGIN, 84, 795, 344)
_SAVED = Rect(849, 84, 391, 344)
_GAMES = Rect(theme.MARGIN, 442, 1200, 164)
_NAVIGATION = Rect(theme.MARGIN, 620, 1200, 72)


class FreePlayScene(Scene):
    def __init__(self, app: App, quick: QuickGame) -> None:
        super().__init__(app)
        self.quick = quick
        self.saved = SavedGames(app)

    def enter(self) -> None:
        self.quick.refresh()
        self.saved.refresh()

    def key(self, key: str) -> bool:
        if key == "return":
            self.quick.deal()
        return key == "return"

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Free play"), tr("Any game that you like, with your bankroll"))
        self.quick.draw_choices(ui, _QUICK)
        self.saved.draw(ui, _SAVED)
        self._draw_games(ui)
        places = columns(_NAVIGATION, len(_PAGES), _GAP)
        for (label, about, icon, route), rect in zip(_PAGES, places, strict=True):
            tile(ui, rect, label, self.app.link(route))
            ui.icon(icon, (rect.left + 40, rect.centery), 28, theme.GOLD)
            ui.text(tr(label), (rect.left + 74, rect.top + 25), 16, weight=theme.BOLD)
            at, room = (rect.left + 74, rect.top + 48), rect.width - 118
            ui.text(tr(about), at, 13, theme.MUTED, width=room, shrink=0.85)
            ui.icon("chevron-right", (rect.right - 28, rect.centery), 18, theme.MUTED)

    def _draw_games(self, ui: Ui) -> None:
        *places, last = columns(_GAMES, len(PRESETS) + 1, _GAP)
        for preset, rect in zip(PRESETS, places, strict=True):
            tile(ui, rect, preset.title, partial(self.quick.deal, preset))
            table = _draw_game(
                ui, rect, tr(preset.title), preset.detail(self.quick.table), preset.felt
            )
            for seat, place in enumerate(seat_places(table.inflate(2, 2), preset.seats)):
                color = theme.MUTED if seat else theme.GOLD
                ui.circle(place, 8, color, border=theme.PANEL, stroke=2)
            ui.icon(preset.icon, table.center, 24, theme.translucent(theme.WHITE, 0.8))
        tile(ui, last, tr("Custom table"), self.app.link(routes.CustomTable()))
        table = _draw_game(ui, last, tr("Custom table"), tr("Any rules, any seats"), "slate")
        ui.icon("edit", table.center, 24, theme.translucent(theme.WHITE, 0.8))


def _draw_game(ui: Ui, rect: Rect, title: str, detail: str, felt: str) -> Rect:
    table = Rect(rect.centerx - 64, rect.top + 24, 128, 66)
    small_table(ui, table, felt)
    ui.text(title, (rect.centerx, rect.top + 119), 16, weight=theme.BOLD, align="center")
    at, room = (rect.centerx, rect.top + 141), rect.width - 16
    ui.text(detail, at, 13, theme.MUTED, align="center", width=room, shrink=0.8)
    return table
