"""The sheet that asks which files to import, or which folder to watch."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.language import marked, tr, tr_each, tr_n
from game.ui import routes
from game.ui.importing.browser import Browser
from game.ui.importing.past import PastImports
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import PathField, button, segmented, sheet
from game.ui.shell.app import App
from game.ui.shell.remembered import Remembered
from game.ui.shell.scene import Scene

_PAGES = {False: marked("Files"), True: marked("Past imports")}


@dataclass(frozen=True)
class LastPlace(Remembered):
    KEY = "import"

    folder: str = ""


class ChooseFilesScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        hint = tr("Or type a path, or drop files, folders or zips on this window")
        self.field = PathField(
            "Path", on_change=self._follow_typing, on_submit=self._import, placeholder=hint
        )
        start = Path.home() / self.services.recall(LastPlace).folder
        self.browser = Browser(self.services.background, start, partial(self.field.set, ""))
        self.past = PastImports(app)
        self.shows_past = False

    def enter(self) -> None:
        self.app.ui.focus(self.past.list.name if self.shows_past else self.field.name)

    def close(self) -> None:
        self.browser.close()
        self.services.remember(LastPlace(str(self.browser.folder)))

    def update(self, dt: float) -> bool:
        return self.browser.update() | self.past.update()

    def key(self, key: str) -> bool:
        goes_up = key in ("backspace", "alt+up") and not self.shows_past
        if goes_up:
            self.browser.up()
        return goes_up

    def drop(self, paths: list[Path]) -> bool:
        self.app.go(routes.Import(paths), instead=True)
        return True

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 900, 640, tr("Import hands"))
        foot = Rect(area.left, area.bottom - 42, area.width, 42)
        body = Rect(area.left, area.top + 10, area.width, foot.top - area.top - 26)
        last = Rect(foot.right - 180, foot.top, 180, 42)
        if self.shows_past:
            self.past.draw(ui, body)
            button(ui, Rect(foot.right - 100, foot.top, 100, 42), tr("Close"), self.back)
        else:
            self.browser.draw(ui, Rect(body.topleft, (body.width, body.height - 52)))
            self.field.draw(ui, Rect(body.left, body.bottom - 40, body.width, 40), size=14)
            self._draw_watching(ui, Rect(foot.topleft, (foot.width - 310, foot.height)))
            button(ui, Rect(last.left - 110, foot.top, 100, 42), tr("Cancel"), self.back)
            button(
                ui,
                last,
                self._what(),
                self._import,
                style="primary",
                name="Import",
                enabled=self._ready,
            )
        pages, turn = (
            Rect(area.right - 240, area.top - 44, 240, 38),
            partial(setattr, self, "shows_past"),
        )
        segmented(ui, pages, "Page", tr_each(_PAGES), self.shows_past, turn)

    def _draw_watching(self, ui: Ui, row: Rect) -> None:
        watched, place = self.services.watched, Rect(row.topleft, (176, row.height))
        left, room = place.right + 14, row.width - place.width - 14
        if watched.folder is None:
            button(
                ui,
                place,
                tr("Watch this folder"),
                self._watch,
                size=14,
                icon="eye",
                enabled=not _is_everything(self.browser.folder),
            )
            about = tr("New hands arrive by themselves, once they are finished.")
            ui.paragraph(
                about, Rect(left, row.top + 2, min(room, 240), row.height), 13, theme.MUTED
            )
            return
        button(ui, place, tr("Stop watching"), partial(watched.watch, None), size=14, icon="close")
        lines = (
            tr("Watching {name}", name=watched.folder.name),
            watched.problem or str(watched.folder.parent),
        )
        ink = theme.RED if watched.problem else theme.GREEN
        ui.text(lines[0], (left, row.centery - 9), 13, ink, width=room)
        ui.text(lines[1], (left, row.centery + 9), 13, theme.MUTED, width=room)

    def _chosen(self) -> list[Path]:
        if self.browser.picked:
            return list(self.browser.picked)
        return [self.browser.folder / (self.field.path or "")]

    @property
    def _ready(self) -> bool:
        return not any(map(_is_everything, self._chosen()))

    def _what(self) -> str:
        if self.browser.picked:
            return tr_n("Import {count:,} file", "Import {count:,} files", len(self.browser.picked))
        return tr("Import this folder") if self._chosen() == [self.browser.folder] else tr("Import")

    def _import(self) -> None:
        if self._ready:
            self.drop(self._chosen())

    def _watch(self) -> None:
        self.app.go(routes.Import([self.browser.folder], watch=True), instead=True)

    def _follow_typing(self, _: str) -> None:
        self.browser.picked.clear()
        self.browser.follow(self.field.path)


def _is_everything(folder: Path) -> bool:
    """Nobody means to search a whole disk, or all that they own."""
    return folder in (Path.home(), folder.parent)
