"""Exporting the hands that the history lists, to a folder of the player's choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import count
from os.path import isdir  # Path.is_dir raises for a folder that may not be entered.
from pathlib import Path

import platformdirs

from game.errors import FifthStreetError
from game.language import marked, tr, tr_n
from game.paths import data_folder
from game.play.job import Job, Report
from game.records.filters import Filter
from game.records.formats.notes import with_notes
from game.records.formats.writing import OHH, PHH, POKERSTARS, write_file
from game.records.record import HandRecord
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Menu, PathField, button, caption, columns, progress, sheet, tile
from game.ui.shell.app import App
from game.ui.shell.remembered import Remembered
from game.ui.shell.scene import Scene

_FORMATS = {
    POKERSTARS: (
        marked("PokerStars text"),
        ".txt",
        marked("For trackers, and for sharing on forums."),
    ),
    PHH: (marked("PHH"), ".phhs", marked("The open format, for pokerkit and your own programs.")),
    OHH: (marked("Open Hand History"), ".ohh", marked("The JSON that newer trackers read.")),
}


@dataclass(frozen=True)
class Destination(Remembered):
    KEY = "export"

    folder: str = ""  # Empty for the game's own, which moves with the player's data.


class ExportScene(Scene):
    overlay = True

    def __init__(self, app: App, chosen: Filter, hands: int) -> None:
        super().__init__(app)
        self._chosen, self._hands = chosen, hands
        self._own = data_folder().absolute() / "exports"
        self.folder = PathField(
            "Folder", self.services.recall(Destination).folder or str(self._own)
        )
        self.path = Path()
        self.job: Job[int] | None = None

    def close(self) -> None:
        if self.job:
            self.job.cancel()

    def update(self, dt: float) -> bool:
        return self.job is not None and (self.job.poll() or self.job.advanced())

    def draw(self, ui: Ui) -> None:
        job = self.job
        title = tr_n("Export {count:,} hand", "Export {count:,} hands", self._hands)
        if job and job.done:
            done = tr_n("{count:,} hand exported", "{count:,} hands exported", job.value or 0)
            title = tr("The export failed") if job.error else done
        area = sheet(ui, 860 if job is None else 600, 354 if job is None else 260, title)
        body = Rect(area.topleft, (area.width, area.height - 62))
        first, second, last = columns(Rect(area.right - 450, area.bottom - 42, 450, 42), 3, 10)
        if job is None:
            self._draw_folder(ui, Rect(body.left, body.top + 24, body.width, 40))
            self._draw_formats(ui, Rect(body.left, body.top + 84, body.width, body.height - 84))
        elif not job.done:
            progress(ui, Rect(body.left, body.centery - 5, body.width, 10), job.share)
        elif job.error:
            ui.paragraph(job.error, body, 14, theme.MUTED)
            button(ui, second, tr("Try again"), partial(setattr, self, "job", None))
        else:
            ui.text(tr("They are in this file:"), (body.left, body.top + 10), 15, theme.MUTED)
            box = Rect(body.left, body.top + 32, body.width, body.height - 32)
            ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
            ui.paragraph(str(self.path), box.inflate(-28, -24), 14, weight=theme.MEDIUM)
            copy = partial(self.app.copy, str(self.path), tr("Copied."))
            button(ui, first, tr("Copy path"), copy, icon="copy")
            show = partial(self.app.open_folder, self.path.parent)
            button(ui, second, tr("Open folder"), show, icon="folder")
        if job and job.done:
            button(ui, last, tr("Done"), self.back, style="primary", shortcut="return")
        else:
            button(ui, last, tr("Cancel"), self.back)

    def _draw_folder(self, ui: Ui, row: Rect) -> None:
        caption(ui, tr("Save in this folder"), (row.left, row.top - 13))
        self.folder.draw(ui, Rect(row.topleft, (row.width - 122, row.height)), size=14)
        place = Rect(row.right - 112, row.top, 112, row.height)
        button(ui, place, tr("Places"), partial(self._offer_places, place), size=14, icon="folder")

    def _offer_places(self, anchor: Rect) -> None:
        places = {
            platformdirs.user_desktop_path(): tr("Desktop"),
            platformdirs.user_documents_path(): tr("Documents"),
            platformdirs.user_downloads_path(): tr("Downloads"),
            Path.home(): tr("Home"),
        }
        found = {str(path): name for path, name in places.items() if isdir(path)}  # noqa: PTH112
        found[str(self._own)] = tr("The game’s folder")
        self.app.push(Menu(anchor, found, self.folder.set, self.folder.text))

    def _draw_formats(self, ui: Ui, body: Rect) -> None:
        for (key, (name, suffix, use)), rect in zip(
            _FORMATS.items(), columns(body, len(_FORMATS)), strict=True
        ):
            tile(ui, rect, name, partial(self._start, key))
            ui.icon("export", (rect.left + 30, rect.top + 34), 22, theme.GOLD)
            at, room = (rect.left + 52, rect.top + 34), rect.width - 104
            end = ui.text(tr(name), at, 16, weight=theme.BOLD, width=room).right
            ui.text(suffix, (end + 8, rect.top + 35), 13, theme.MUTED)
            place = Rect(rect.left + 20, rect.top + 56, rect.width - 40, 48)
            ui.paragraph(tr(use), place, 14, theme.MUTED)

    def _start(self, key: str) -> None:
        # A window has no working folder that the player knows of.
        folder = Path.home() / (self.folder.path or self._own)
        self.services.remember(Destination("" if folder == self._own else str(folder)))
        self.job = Job.with_progress(self.services.background, partial(self._write, folder, key))

    def _write(self, folder: Path, key: str, report: Report) -> int:
        stem, suffix = f"hands-{date.today()}", _FORMATS[key][1]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
            self.path = next(path for path in paths if not path.exists())
        except OSError as error:
            raise FifthStreetError(
                tr("{folder} cannot be used: {cause}", folder=folder, cause=error.strerror)
            ) from error
        return write_file(self.path, self._records(report), key)

    def _records(self, report: Report) -> Iterator[HandRecord]:
        store = self.services.store
        records = with_notes(store.history.records(self._chosen), store.notes.all())
        for written, record in enumerate(records):
            report(written / self._hands)
            yield record
