"""The list of past imports, and undoing one."""

from functools import partial

from game.language import tr, tr_n
from game.play.background import Lane
from game.play.job import Job
from game.records.store import ImportRow
from game.ui.importing.changing import undoing
from game.ui.importing.friend import FriendScene, whose_they_are
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, ScrollList
from game.ui.shared.spelling import dotted, when
from game.ui.shell.app import App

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
            hands = tr_n("{count:,} hand", "{count:,} hands", made.hands)
            about = dotted(when(made.at), hands, made.friend)
            ui.text(about, (left, row.top + 38), 13, theme.MUTED)
            at = row.right - 16, row.centery
            ui.text(tr("Change"), at, 14, theme.GOLD, theme.SEMIBOLD, align="right")

        self.list.draw(
            ui, box.inflate(-12, -12), len(past), draw_row, lambda n: self._open(past[n])
        )
        if self._job.done and not past:
            empty = tr("Each import that adds hands is listed here, and can be undone.")
            ui.text(empty, box.center, 14, theme.MUTED, align="center", width=box.width - 24)

    def _open(self, made: ImportRow) -> None:
        whose = partial(self._app.push, FriendScene(self._app, made, self.reload))
        choices = [
            Choice(tr("Whose hands?"), whose),
            Choice(tr("Undo"), partial(self._ask_to_undo, made)),
            Choice(tr("Close")),
        ]
        self._app.push(Dialog(made.source, whose_they_are(made.friend), choices))

    def _ask_to_undo(self, made: ImportRow) -> None:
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
        undo = partial(self._app.push, undoing(self._app, made.key, self.reload))
        choices = [Choice(tr("Undo the import"), undo, "danger"), Choice(tr("Keep it"))]
        self._app.push(Dialog(tr("Undo this import?"), message, choices))
