"""The list of past imports, and undoing one."""

from collections.abc import Callable
from functools import partial

from game.language import tr, tr_n
from game.play.background import Lane
from game.play.job import Job
from game.records.store import ImportRow
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, ScrollList, sheet
from game.ui.shared.hands_page import HandsPage
from game.ui.shared.spelling import dotted, when
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_ROW = 54


class PastImports:
    def __init__(self, app: App) -> None:
        self._app, self.list = app, ScrollList("Past import", _ROW)
        self.reload()

    def reload(self) -> None:
        services = self._app.services
        self._job = Job(services.background, Lane.FILES, services.store.history.imports.past)

    def update(self) -> bool:
        return self._job.poll()

    def draw(self, ui: Ui, box: Rect) -> None:
        ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
        past = self._job.value or []

        def draw_row(index: int, row: Rect) -> None:
            left, room, made = row.left + 14, row.width - 120, past[index]
            ui.text(made.source, (left, row.top + 18), 15, weight=theme.MEDIUM, width=room)
            about = dotted(when(made.at), tr_n("{count:,} hand", "{count:,} hands", made.hands))
            ui.text(about, (left, row.top + 38), 13, theme.MUTED)
            at = row.right - 16, row.centery
            ui.text(tr("Undo"), at, 14, theme.GOLD, theme.SEMIBOLD, align="right")

        self.list.draw(ui, box.inflate(-12, -12), len(past), draw_row, lambda n: self._ask(past[n]))
        if self._job.done and not past:
            empty = tr("Each import that adds hands is listed here, and can be undone.")
            ui.text(empty, box.center, 14, theme.MUTED, align="center", width=box.width - 24)

    def _ask(self, made: ImportRow) -> None:
        message = tr_n(
            "This takes the {count:,} hand of {source} out of your history and statistics, unless "
            "another import also had it. Your files are not touched, and you can import them "
            "again.",
            "This takes the {count:,} hands of {source} out of your history and statistics, but "
            "for any that another import also had. Your files are not touched, and you can import "
            "them again.",
            made.hands,
            source=made.source,
        )
        undo = partial(self._app.push, UndoScene(self._app, made.key, self.reload))
        choices = [Choice(tr("Undo the import"), undo, "danger"), Choice(tr("Keep it"))]
        self._app.push(Dialog(tr("Undo this import?"), message, choices))


class UndoScene(Scene):
    """Covers the page while its hands go."""

    overlay = True

    def __init__(self, app: App, key: int, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(app)
        self._key, self._then = key, then
        self._job: Job[int] | None = None

    def enter(self) -> None:
        undo = partial(self.services.store.history.imports.undo, self._key)
        self._job = self._job or Job(self.services.background, Lane.FILES, undo)

    def back(self) -> None:
        """Half an import would be left."""

    def update(self, dt: float) -> bool:
        if not (self._job and self._job.poll()):
            return False
        self.app.pop()
        removed = tr_n(
            "Import undone: {count:,} hand removed.",
            "Import undone: {count:,} hands removed.",
            self._job.value or 0,
        )
        self.app.toast(self._job.error or removed, error=bool(self._job.error))
        for page in self.app.scenes:
            if isinstance(page, HandsPage):
                page.source.show(page.source.real)
        self._then()
        return True

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 420, 130, tr("Undoing the import"))
        ui.text(tr("Taking its hands out…"), (area.left, area.top + 14), 15, theme.MUTED)
