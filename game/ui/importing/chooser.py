"""The sheet that asks which files to import."""

from pathlib import Path

from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import PathField, button, columns, sheet
from game.ui.shell.app import App
from game.ui.shell.scene import Scene


class ChooseFilesScene(Scene):
    """Explains dropping, and takes a typed path from those who do not use a mouse."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        hint = "The path of a file or folder"
        self.field = PathField("Path", on_submit=self._import, placeholder=hint)

    def enter(self) -> None:
        self.app.ui.focus(self.field.name)

    def drop(self, paths: list[Path]) -> bool:
        self.app.pop()
        self.app.go(routes.Import(paths))
        return True

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 600, 424, "Import hands")
        zone = Rect(area.topleft, (area.width, 176))
        ui.box(zone, theme.NIGHT, 14, border=theme.FAINT)
        ui.icon("import", (zone.centerx, zone.top + 46), 36, theme.GOLD)
        title = "Drop files or a folder anywhere on this window"
        ui.text(title, (zone.centerx, zone.top + 94), 17, weight=theme.SEMIBOLD, align="center")
        about = (
            "PokerStars text or PHH. PokerStars keeps its files in a folder called HandHistory. "
        )
        about += "Importing a hand twice adds nothing."
        place = Rect(zone.left + 40, zone.top + 114, zone.width - 80, 44)
        ui.paragraph(about, place, 14, theme.MUTED, align="center")
        ui.text("Or type or paste where they are", (area.left, zone.bottom + 24), 13, theme.MUTED)
        self.field.draw(ui, Rect(area.left, zone.bottom + 38, area.width, 42))
        cancel, go = columns(Rect(area.right - 250, area.bottom - 42, 250, 42), 2, 10)
        button(ui, cancel, "Cancel", self.back)
        button(ui, go, "Import", self._import, style="primary", enabled=bool(self.field.path))

    def _import(self) -> None:
        if path := self.field.path:
            self.drop([path])
