"""The table's menu. The game and its clock stand still while it is open."""

from collections.abc import Callable
from functools import partial

from game.language import marked, tr, tr_each
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, key_cap, segmented, sheet
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.settings import SPEEDS
from game.ui.table.exits import Exits

KEYS = {
    "F": marked("Fold"),
    "C": marked("Check or call"),
    "R": marked("Bet or raise"),
    "↑ ↓": marked("One big blind more or less"),
    marked("PgUp PgDn"): marked("Next or previous preset"),
    marked("0 to 9"): marked("Type an amount"),
    "A": marked("Largest bet"),
    marked("Space"): marked("Next hand, after folding"),
    "V": marked("Show your cards, after winning"),
    "D": marked("The board that would have come"),
    "H": marked("Coach"),
    "M": marked("Plain or detailed coach"),
    "S": marked("The coach’s bet size"),
    "O": marked("Next opponent’s range"),
    "B": marked("Chips or big blinds"),
    "T": marked("Add chips"),
    "L": marked("Last hand"),
    "E": marked("Tall or short log"),
    "G": marked("A career room’s goals"),
    "N": marked("A tournament’s standings"),
    "F1": marked("Hand rankings"),
    "F2": marked("Poker words"),
    marked("Esc"): marked("This menu"),
}
_COLUMN, _BUTTON, _GAP = 320, 42, 10


class TableMenu(Scene):
    overlay = True

    def __init__(self, app: App, exits: Exits, replay: Callable[[], object] | None) -> None:
        super().__init__(app)
        self._exits, self._replay = exits, replay

    def enter(self) -> None:
        self.app.ui.focus("Resume")

    def key(self, key: str) -> bool:
        if key in ("p", "return"):
            self.back()
        return key in ("p", "return")

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 720, 536, tr("Paused"))
        app, exits = self.app, self._exits
        rect = Rect(inside.left, inside.top + 4, _COLUMN, _BUTTON)
        button(ui, rect, tr("Resume"), self.back, style="primary", icon="play")
        caption(ui, tr("Speed"), (rect.left, rect.bottom + 20))
        rect = rect.move(0, _BUTTON + 34)
        segmented(ui, rect, "Speed", tr_each(SPEEDS), self.services.settings.speed, self._set_speed)
        rect = rect.move(0, _GAP)
        entries: tuple[tuple[str, str, Callable[[], object] | None], ...] = (
            (tr("Settings"), "settings", app.link(routes.Settings())),
            (tr("Bet presets"), "edit", app.link(routes.BetPresets())),
            (tr("Hand rankings"), "cards", app.link(routes.Rankings())),
            (tr("Replay the last hand"), "history", self._replay),
            (tr("Save and go to the lobby"), "back", None if exits.practice else exits.to_lobby),
            (exits.label, "chips", exits.leave),
        )
        for label, icon, go in entries:
            rect = rect.move(0, _BUTTON + _GAP)
            button(ui, rect, label, partial(self._choose, go), icon=icon, enabled=go is not None)
        left = rect.right + 36
        _draw_keys(
            ui, Rect(left, inside.top + 4, inside.right - left, rect.bottom - inside.top - 4)
        )

    def _choose(self, go: Callable[[], object] | None) -> None:
        self.app.pop()
        if go:
            go()

    def _set_speed(self, speed: str) -> None:
        self.services.change_settings(speed=speed)


def _draw_keys(ui: Ui, area: Rect) -> None:
    height = area.height / len(KEYS)
    for row, (key, meaning) in enumerate(KEYS.items()):
        y = area.top + height * (row + 0.5)
        key_cap(ui, tr(key), (area.left + 88, y), height - 2)
        ui.text(tr(meaning), (area.left + 102, y), 14, theme.MUTED)
