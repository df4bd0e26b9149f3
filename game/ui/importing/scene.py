"""Importing hand histories: which files, the progress, and what was added or skipped."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.formats import importing
from game.ui.importing.work import Transfer
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Ui
from game.ui.kit.widgets import PathField, ScrollList, button, columns, figure, progress, sheet
from game.ui.shared.hand_source import People, people_menu
from game.ui.shared.marks import empty_page
from game.ui.shared.words import sentence_case
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_SKIP_ROW, _MOST_SKIP_ROWS = 46, 4.5


def import_files(app: App, paths: Sequence[Path]) -> None:
    if isinstance(app.scene, ImportScene) and not app.scene.job.done:
        app.toast("An import is running. Drop these again when it has finished.", error=True)
        return
    if isinstance(app.scene, ImportScene | ChooseFilesScene):
        app.pop()
    app.push(ImportScene(app, paths))


def draw_no_hands(ui: Ui, rect: Rect, icon: str, *, real: bool) -> None:
    """The page of someone who has no hands of this kind yet."""
    app = ui.app
    if real:
        advice = (
            "Drop PokerStars or PHH hand histories on this window. Your real hands get the same "
            "replayer, grades and statistics, kept apart from hands against bots."
        )
        place = empty_page(ui, rect, "import", "No imported hands yet", advice)
        button(ui, place, "Import hands", lambda: app.push(ChooseFilesScene(app)), style="primary")
    else:
        advice = (
            "Play a few hands and come back. Each one is kept, graded by the coach and counted in "
            "your statistics."
        )
        place = empty_page(ui, rect, icon, "No hands yet", advice)
        button(ui, place, "Find a table", app.home, style="primary")


class ChooseFilesScene(Scene):
    """Explains dropping, and takes a typed path from those who do not use a mouse."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        hint = "The path of a file or folder"
        self.field = PathField("Path", on_submit=self._import, placeholder=hint)

    def enter(self) -> None:
        self.app.ui.focus(self.field.name)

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
            import_files(self.app, [path])


class ImportScene(Scene):
    overlay = True

    def __init__(self, app: App, paths: Sequence[Path]) -> None:
        super().__init__(app)
        self.transfer, self.skips = Transfer(), ScrollList("Skipped", _SKIP_ROW)
        self.people: People | None = None
        self._source = paths[0].name if len(paths) == 1 else f"{len(paths):,} files"
        self._shown = 0
        run = partial(self.transfer.run, self.services.store, paths)
        self.job = Job(self.services.background, Lane.FILES, run)

    def close(self) -> None:
        self.transfer.stopped = True

    def back(self) -> None:
        self.transfer.stopped = True
        if self.job.done:
            self._finish()

    def key(self, key: str) -> bool:
        if key == "return" and self.job.done:
            self._finish(show=self._any_hands)
        return key == "return"

    def update(self, dt: float) -> bool:
        if self.job.poll():
            self.people = self.job.value[1] if self.job.value else None
            return True
        shown, self._shown = self._shown, round(100 * self.transfer.share)
        return shown != self._shown

    def draw(self, ui: Ui) -> None:
        if self.job.value:
            self._draw_result(ui, self.job.value[0])
            return
        area = sheet(ui, 560, 220, "The import did not finish" if self.job.done else "Importing")
        place = Rect(area.right - 110, area.bottom - 42, 110, 42)
        if self.job.done:
            ui.paragraph(self.job.error, Rect(area.topleft, (area.width, 80)), 14, theme.MUTED)
            button(ui, place, "Close", self._finish, style="primary")
            return
        y = area.top + 12
        ui.text(self._source, (area.left, y), 15, theme.MUTED, width=area.width - 60)
        ui.text(f"{self._shown}%", (area.right, y), 15, weight=theme.SEMIBOLD, align="right")
        progress(ui, Rect(area.left, y + 24, area.width, 10), self._shown / 100)
        button(ui, place, "Stop", self.back, enabled=not self.transfer.stopped)

    @property
    def _any_hands(self) -> bool:
        return bool(self.job.value and self.job.value[0].added + self.job.value[0].duplicates)

    def _draw_result(self, ui: Ui, result: importing.Imported) -> None:
        skips, people = self.transfer.skips, self.people if self._any_hands else None
        asks = bool(people and people.hands)
        listed = min(len(skips), _MOST_SKIP_ROWS) * _SKIP_ROW
        title = "Import finished" if self._any_hands else "Nothing was imported"
        area = sheet(ui, 680, 244 + 62 * asks + (listed + 26 if skips else 0), title)
        counts = {"Added": result.added, "Already there": result.duplicates}
        counts["Skipped"] = result.skipped
        for (name, count), rect in zip(counts.items(), columns(area, 3), strict=True):
            color = theme.INK if count else theme.FAINT
            figure(ui, Rect(rect.topleft, (rect.width, 80)), name, f"{count:,}", color)
        top = area.top + 94
        if skips:
            box = Rect(area.left, top, area.width, listed + 12)
            ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
            self.skips.draw(ui, box.inflate(-12, -12), len(skips), partial(self._draw_skip, ui))
            top = box.bottom + 14
        if people and asks:
            ui.text("Which player are you?", (area.left, top + 14), 15, weight=theme.SEMIBOLD)
            note = "For hands whose file does not say."
            ui.text(note, (area.left, top + 35), 13, theme.MUTED)
            people_menu(ui, Rect(area.right - 300, top + 3, 300, 42), people, self._choose_player)
        close, show = columns(Rect(area.right - 300, area.bottom - 42, 300, 42), 2, 10)
        if self._any_hands:
            button(ui, close, "Close", self._finish)
            button(ui, show, "See the hands", partial(self._finish, show=True), style="primary")
        else:
            button(ui, show, "Close", self._finish, style="primary")

    def _draw_skip(self, ui: Ui, index: int, row: Rect) -> None:
        where, cause = self.transfer.skips[index]
        left, room = row.left + 38, row.width - 46
        ui.icon("warning", (row.left + 18, row.centery), 18, theme.GOLD)
        ui.text(where, (left, row.top + 14), 12, theme.MUTED, width=room)
        ui.text(sentence_case(cause), (left, row.top + 32), 13, width=room, shrink=0.8)

    def _choose_player(self, name: str) -> None:
        self.services.store.history.choose_player(name)
        self.people = self.people and self.people._replace(you=name)

    def _finish(self, *, show: bool = False) -> None:
        # Both scenes offer to import, and so import this module.
        from game.ui.history.scene import HistoryScene
        from game.ui.statistics.scene import StatisticsScene

        app, history = self.app, self.services.store.history
        app.pop()
        real = bool(history.page(Filter(real=True), 0, 1))
        if isinstance(app.scene, HistoryScene | StatisticsScene):
            app.scene.source.show(real if self._any_hands else app.scene.source.real)
        if show and not isinstance(app.scene, HistoryScene):
            app.push(HistoryScene(app, real=real))
