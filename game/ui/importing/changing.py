"""Waiting while a past import is undone or changed."""

from collections.abc import Callable

from game.language import tr, tr_n
from game.play.background import Lane
from game.play.job import Job
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import sheet
from game.ui.shared.hands_page import HandsPage
from game.ui.shell.app import App
from game.ui.shell.scene import Scene


class ChangeScene(Scene):
    """Covers the page while its hands change. `work` returns what to say afterwards."""

    overlay = True

    def __init__(
        self, app: App, title: str, doing: str, work: Callable[[], str], then: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._title, self._doing, self._work, self._then = title, doing, work, then
        self._job: Job[str] | None = None

    def enter(self) -> None:
        self._job = self._job or Job(self.services.background, Lane.FILES, self._work)

    def back(self) -> None:
        """Half an import would be left."""

    def update(self, dt: float) -> bool:
        if not (self._job and self._job.poll()):
            return False
        self.app.pop()
        self.app.toast(self._job.error or self._job.value or "", error=bool(self._job.error))
        for page in self.app.scenes:
            if isinstance(page, HandsPage):
                page.source.show(page.source.real)
        self._then()
        return True

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 420, 130, self._title)
        ui.text(self._doing, (area.left, area.top + 14), 15, theme.MUTED)


def undoing(app: App, key: int, then: Callable[[], object] = lambda: None) -> ChangeScene:
    def work() -> str:
        return tr_n(
            "Import undone: {count:,} hand removed.",
            "Import undone: {count:,} hands removed.",
            app.services.store.history.imports.undo(key),
        )

    return ChangeScene(app, tr("Undoing the import"), tr("Taking its hands out…"), work, then)
