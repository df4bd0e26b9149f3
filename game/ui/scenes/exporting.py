"""Exporting the hands that the history lists, and saying where they went."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

from game.errors import FifthStreetError
from game.paths import data_folder
from game.play.background import Lane
from game.records.filters import Filter
from game.records.formats.writing import PHH, POKERSTARS, write_file
from game.records.record import HandRecord
from game.ui import clipboard, theme
from game.ui.app import App
from game.ui.canvas import Rect
from game.ui.controls import Ui
from game.ui.scene import Scene
from game.ui.study.job import Job
from game.ui.widgets import button, columns, progress, sheet, tile
from game.words import counted

_FORMATS = {
    POKERSTARS: ("PokerStars text", ".txt", "For trackers, and for sharing on forums."),
    PHH: ("PHH", ".phhs", "The open format, for pokerkit and your own programs."),
}


class ExportScene(Scene):
    overlay = True

    def __init__(self, app: App, chosen: Filter, hands: int) -> None:
        super().__init__(app)
        self._chosen, self._hands = chosen, hands
        self._written = self._shown = 0
        self._closed = False
        self.path = Path()
        self.job: Job[int] | None = None

    def close(self) -> None:
        self._closed = True

    def update(self, dt: float) -> bool:
        shown, self._shown = self._shown, 100 * self._written // self._hands
        return bool(self.job and self.job.poll()) or shown != self._shown

    def draw(self, ui: Ui) -> None:
        job = self.job
        title = f"Export {counted(self._hands, 'hand')}"
        if job and job.done:
            title = (
                "The export failed" if job.error else f"{counted(job.value or 0, 'hand')} exported"
            )
        area = sheet(ui, 600, 280, title)
        body = Rect(area.topleft, (area.width, area.height - 62))
        other, last = columns(Rect(area.right - 270, area.bottom - 42, 270, 42), 2, 10)
        if job is None:
            self._draw_formats(ui, body)
        elif not job.done:
            progress(ui, Rect(body.left, body.centery - 5, body.width, 10), self._shown / 100)
        elif job.error:
            ui.paragraph(job.error, body, 14, theme.MUTED)
        else:
            ui.text("They are in this file:", (body.left, body.top + 10), 15, theme.MUTED)
            box = Rect(body.left, body.top + 32, body.width, body.height - 32)
            ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
            ui.paragraph(str(self.path), box.inflate(-28, -24), 14, weight=theme.MEDIUM)
            button(ui, other, "Copy path", self._copy, icon="copy")
        if job and job.done:
            button(ui, last, "Done", self.back, style="primary", shortcut="return")
        else:
            button(ui, last, "Cancel", self.back)

    def _draw_formats(self, ui: Ui, body: Rect) -> None:
        for (key, (name, suffix, use)), rect in zip(
            _FORMATS.items(), columns(body, 2), strict=True
        ):
            tile(ui, rect, name, partial(self._start, key))
            ui.icon("export", (rect.left + 30, rect.top + 34), 22, theme.GOLD)
            end = ui.text(name, (rect.left + 52, rect.top + 34), 16, weight=theme.BOLD).right
            ui.text(suffix, (end + 8, rect.top + 35), 13, theme.MUTED)
            place = Rect(rect.left + 20, rect.top + 60, rect.width - 40, 60)
            ui.paragraph(use, place, 14, theme.MUTED)

    def _start(self, key: str) -> None:
        self.job = Job(self.services.background, Lane.FILES, partial(self._write, key))

    def _write(self, key: str) -> int:
        folder, stem, suffix = data_folder() / "exports", f"hands-{date.today()}", _FORMATS[key][1]
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FifthStreetError(f"{folder} cannot be made: {error.strerror}") from error
        paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        self.path = next(path for path in paths if not path.exists()).absolute()
        return write_file(self.path, self._records(), key)

    def _records(self) -> Iterator[HandRecord]:
        for record in self.services.store.history.records(self._chosen):
            if self._closed:
                raise FifthStreetError("The export was cancelled.")
            self._written += 1
            yield record

    def _copy(self) -> None:
        copied = clipboard.copy(str(self.path))
        self.app.toast("Copied." if copied else "The clipboard cannot be used.", error=not copied)
