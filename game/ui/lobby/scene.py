"""The first screen. Its first button deals a hand."""

from functools import partial

from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Dialog, button, columns, tile
from game.ui.kit.widgets.buttons import Style
from game.ui.lobby.quick_game import QuickGame
from game.ui.lobby.saved_games import SavedGames
from game.ui.shared.setup.pictures import portrait, seat_places, small_table
from game.ui.shared.setup.presets import PRESETS
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_PAGES = (
    ("Study", "drills", routes.Study()),
    ("Opponents", "friends", routes.Opponents()),
    ("Challenge", "trophy", routes.Challenges()),
    ("Settings", "settings", routes.Settings()),
)
_GAP = 14
_QUICK = Rect(theme.MARGIN, 96, 795, 344)
_SIDE = Rect(849, 96, 391, 344)
_GAMES = Rect(theme.MARGIN, 454, 1200, 164)
_NAVIGATION = Rect(theme.MARGIN, 632, 1200, 56)


class LobbyScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.quick = QuickGame(app)
        self.saved = SavedGames(app)
        self._notices_read = 0

    def enter(self) -> None:
        self.quick.refresh()
        self.saved.refresh()
        self.bankroll = self.services.store.bankroll()

    def update(self, dt: float) -> bool:
        if unread := self.services.notices[self._notices_read :]:
            self._notices_read += len(unread)
            self._show_notices(unread)
        return False

    def key(self, key: str) -> bool:
        if key == "return":
            self.quick.deal()
        return key == "return"

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        self.quick.draw(ui, _QUICK)
        if self.saved.games:
            self.saved.draw(ui, Rect(_SIDE.topleft, (_SIDE.width, 262)))
            self._draw_lesson_link(ui, Rect(_SIDE.left, _SIDE.bottom - 68, _SIDE.width, 68))
        else:
            self._draw_welcome(ui, _SIDE)
        self._draw_games(ui)
        for (label, icon, route), rect in zip(_PAGES, columns(_NAVIGATION, 4, _GAP), strict=True):
            tile(ui, rect, label, self.app.link(route))
            left = rect.centerx - (ui.measure(label, 15, theme.SEMIBOLD) + 30) / 2
            ui.icon(icon, (left + 10, rect.centery), 20, theme.GOLD)
            ui.text(label, (left + 30, rect.centery), 15, weight=theme.SEMIBOLD)
        self._draw_top(ui)

    def _draw_top(self, ui: Ui) -> None:
        ui.sprite("logo", Rect(theme.MARGIN, 20, 218, 56))
        settings, chips = self.services.settings, f"{self.bankroll.chips:,}"
        width = max(ui.measure(chips, 18, theme.BOLD), 58) + 78
        purse = Rect(_SIDE.right - width, 22, width, 52)
        tile(ui, purse, "Bankroll", self._explain_bankroll)
        ui.sprite("chips/1000", Rect(purse.left + 14, purse.top + 14, 35, 28))
        ui.sprite("chips/1000", Rect(purse.left + 14, purse.top + 9.5, 35, 28))
        ui.text("Bankroll", (purse.left + 60, purse.top + 16), 12, theme.MUTED)
        ui.text(chips, (purse.left + 60, purse.top + 34), 18, theme.GOLD, theme.BOLD)

        width = min(ui.measure(settings.name, 15, theme.SEMIBOLD), 180) + 68
        you = Rect(purse.left - width - 10, purse.top, width, purse.height)
        open_settings = self.app.link(routes.Settings())
        if ui.add(Control("Your name", you, open_settings, focusable=False)).hovered:
            ui.box(you, theme.RAISED, 14)
        portrait(ui, "you", (you.left + 26, you.centery), 17)
        ui.text(settings.name, (you.left + 54, you.centery), 15, weight=theme.SEMIBOLD, width=180)

        if not self.services.store.saving:
            explain = partial(self._show_notices, self.services.notices[-1:])
            badge = Rect(you.left - 150, you.top + 8, 136, 36)
            button(ui, badge, "Not saving", explain, style="danger", size=14, icon="warning")

    def _draw_welcome(self, ui: Ui, rect: Rect) -> None:
        ui.box(rect, theme.PANEL, 14, border=theme.LINE)
        for card, shift, angle in (("Ah", -30, 9), ("Ks", 30, -9)):
            place = Rect(rect.centerx - 45 + shift, rect.top + 28, 90, 126)
            ui.sprite(f"cards/{self.services.settings.deck}/{card}", place, angle=angle)
        seen = self.services.settings.guided
        title = "Need a refresher?" if seen else "New to poker?"
        ui.text(title, (rect.centerx, rect.top + 192), 22, weight=theme.BOLD, align="center")
        about = "Play one hand with a guide who explains each step. It takes a few minutes."
        place = Rect(rect.left + 40, rect.top + 213, rect.width - 80, 48)
        ui.paragraph(about, place, 15, theme.MUTED, align="center")
        place = Rect(rect.left + 24, rect.bottom - 72, rect.width - 48, 48)
        learn = self.app.link(routes.Guided())
        style: Style = "plain" if seen else "green"
        button(ui, place, "Learn to play", learn, style=style, size=16, icon="coach")

    def _draw_lesson_link(self, ui: Ui, rect: Rect) -> None:
        tile(ui, rect, "Learn to play", self.app.link(routes.Guided()))
        ui.circle((rect.left + 38, rect.centery), 20, theme.FELT)
        ui.icon("coach", (rect.left + 38, rect.centery), 22)
        ui.text("Learn to play", (rect.left + 72, rect.top + 24), 15, weight=theme.SEMIBOLD)
        about = "One hand, with each step explained"
        ui.text(about, (rect.left + 72, rect.top + 45), 13, theme.MUTED)
        ui.icon("chevron-right", (rect.right - 26, rect.centery), 18, theme.MUTED)

    def _draw_games(self, ui: Ui) -> None:
        *places, last = columns(_GAMES, len(PRESETS) + 1, _GAP)
        for preset, rect in zip(PRESETS, places, strict=True):
            tile(ui, rect, preset.title, partial(self.quick.deal, preset))
            table = _draw_game(ui, rect, preset.title, preset.detail(self.quick.table), preset.felt)
            for seat, place in enumerate(seat_places(table.inflate(2, 2), preset.seats)):
                color = theme.MUTED if seat else theme.GOLD
                ui.circle(place, 8, color, border=theme.PANEL, stroke=2)
            ui.icon(preset.icon, table.center, 24, theme.translucent(theme.WHITE, 0.8))
        tile(ui, last, "Custom table", self.app.link(routes.CustomTable()))
        table = _draw_game(ui, last, "Custom table", "Any rules, any seats", "slate")
        ui.icon("edit", table.center, 24, theme.translucent(theme.WHITE, 0.8))

    def _explain_bankroll(self) -> None:
        purse = self.bankroll
        lines = [f"You have {purse.chips:,} in play money. It carries over from game to game."]
        if purse.in_play:
            lines.append(f"Another {purse.in_play:,} went into games that are still open.")
        lines.append("If you cannot afford a seat, the house lends the rest and forgives a loss.")
        if purse.gifts:
            lines.append(f"So far it has forgiven {purse.gifts:,}.")
        self.app.push(Dialog("Your bankroll", " ".join(lines)))

    def _show_notices(self, notices: list[str]) -> None:
        self.app.push(Dialog("About your saved games", "\n\n".join(notices)))


def _draw_game(ui: Ui, rect: Rect, title: str, detail: str, felt: str) -> Rect:
    table = Rect(rect.centerx - 64, rect.top + 24, 128, 66)
    small_table(ui, table, felt)
    ui.text(title, (rect.centerx, rect.top + 119), 16, weight=theme.BOLD, align="center")
    at, room = (rect.centerx, rect.top + 141), rect.width - 16
    ui.text(detail, at, 13, theme.MUTED, align="center", width=room, shrink=0.8)
    return table
