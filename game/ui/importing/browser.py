"""A view of one folder, to walk the disk and pick files of hands."""

import ctypes
import os
import string
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import islice
from os.path import isdir  # Path.is_dir raises for a folder that may not be entered.
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.errors import FifthStreetError
from game.language import tr
from game.play.background import Background, Lane
from game.play.job import Job
from game.records.formats.hand_files import ZIP, may_hold_hands
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, button
from game.ui.shared.spelling import when

_ROW, _PLACES_WIDTH = 36, 168
_MOST_LISTED = 20_000


class Item(NamedTuple):
    path: Path
    is_folder: bool
    size: int
    changed: datetime


class Listing(NamedTuple):
    folder: Path
    items: list[Item]


class Browser:
    def __init__(self, background: Background, folder: Path, on_move: Callable[[], object]) -> None:
        self._background, self._on_move = background, on_move
        self.list = ScrollList("File", _ROW)
        self.folder = folder
        self._show(folder, nearest=True)
        # A disk or a share may take many seconds to answer, so no frame asks one.
        self._places = Job(background, Lane.FILES, places)
        self._typed: Job[Path | None] | None = None

    def open(self, folder: Path) -> None:
        self._job.cancel()
        self._show(folder)
        self._on_move()

    def follow(self, path: Path | None) -> None:
        """Moves to a path that is being typed, if it turns out to be a folder."""
        if self._typed:
            self._typed.cancel()
        self._typed = None
        if path and path.is_absolute() and path != self.folder:
            self._typed = Job(self._background, Lane.FILES, partial(_if_folder, path))

    def up(self) -> None:
        self.open(self.folder.parent)

    def close(self) -> None:
        self._job.cancel()
        self._places.cancel()
        self.follow(None)

    def update(self) -> bool:
        if listed := self._job.poll():
            self.folder = self._job.value.folder if self._job.value else self.folder
        typed = self._typed.value if self._typed and self._typed.poll() else None
        if typed:
            self._job.cancel()
            self._show(typed)
        return self._places.poll() or listed or bool(typed)

    @property
    def _items(self) -> list[Item]:
        return self._job.value.items if self._job.value else []

    def draw(self, ui: Ui, area: Rect) -> None:
        for number, (path, name) in enumerate((self._places.value or {}).items()):
            place = Rect(area.left, area.top + 40 * number, _PLACES_WIDTH - 16, 36)
            if place.bottom <= area.bottom:
                here, go = path == self.folder, partial(self.open, path)
                button(ui, place, name, go, style="selected" if here else "ghost", size=14)
        box = Rect(area.left + _PLACES_WIDTH, area.top, area.width - _PLACES_WIDTH, area.height)
        ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
        up, at_top = Rect(box.left + 6, box.top + 6, 34, 34), self.folder == self.folder.parent
        button(ui, up, "", self.up, icon="chevron-up", name="Up", enabled=not at_top)
        room = box.right - up.right - 24
        trail = _trail(ui, self.folder, room)
        ui.text(trail, (up.right + 12, up.centery), 14, weight=theme.MEDIUM, width=room)
        ui.line([(box.left, up.bottom + 6), (box.right, up.bottom + 6)], theme.LINE)
        rows = Rect(box.left + 6, up.bottom + 11, box.width - 12, box.bottom - up.bottom - 16)
        items = self._items
        self.list.draw(
            ui, rows, len(items), lambda n, row: self._row(ui, items[n], row), self._pick
        )
        if self._job.done and not items:
            empty = self._job.error or tr("No hand histories or folders here.")
            ui.text(empty, rows.center, 14, theme.MUTED, align="center", width=rows.width - 24)

    def _show(self, folder: Path, *, nearest: bool = False) -> None:
        self.folder = folder
        self.picked: dict[Path, None] = {}
        self.list.offset = self.list.cursor = 0
        self._job: Job[Listing] = Job(
            self._background, Lane.FILES, partial(_listing, folder, nearest)
        )

    def _pick(self, index: int) -> None:
        item = self._items[index]
        if item.is_folder:
            self.open(item.path)
        elif item.path in self.picked:
            del self.picked[item.path]
        else:
            self.picked[item.path] = None

    def _row(self, ui: Ui, item: Item, row: Rect) -> None:
        mark, y = (row.left + 17, row.centery), row.centery
        if item.is_folder:
            ui.icon("folder", mark, 18, theme.GOLD)
            ui.icon("chevron-right", (row.right - 18, y), 14, theme.FAINT)
        else:
            tick, picked = Rect(mark[0] - 9, y - 9, 18, 18), item.path in self.picked
            ui.box(tick, theme.GOLD if picked else None, 5, border=None if picked else theme.FAINT)
            if picked:
                ui.icon("check", mark, 14, theme.NIGHT)
            ui.text(_size(item), (row.right - 130, y), 13, theme.MUTED, align="right")
            ui.text(when(item.changed), (row.right - 12, y), 13, theme.MUTED, align="right")
        ui.text(item.path.name, (row.left + 38, y), 14, width=row.width - 270)


def _size(item: Item) -> str:
    if item.size > 1e6:
        size = tr("{size:,.1f} MB", size=item.size / 1e6)
    else:
        size = tr("{size:,} KB", size=-(-item.size // 1000))
    return tr("Zip, {size}", size=size) if item.path.suffix.lower() == ZIP else size


def places() -> dict[Path, str]:
    """Those that this computer has: the usual folders, card rooms' own, and its disks."""
    home, data = Path.home(), platformdirs.user_data_path()
    found = {
        platformdirs.user_desktop_path(): tr("Desktop"),
        platformdirs.user_documents_path(): tr("Documents"),
        platformdirs.user_downloads_path(): tr("Downloads"),
    }
    with suppress(OSError):
        found |= {path: path.parent.name for path in sorted(data.glob("PokerStars*/HandHistory"))}
    there = {path: name for path, name in found.items() if path != home and _if_folder(path)}
    return {home: tr("Home")} | there | _disks()


def _disks() -> dict[Path, str]:
    if sys.platform == "win32":
        # Windows knows its drives' letters without waking the drives.
        present = ctypes.windll.kernel32.GetLogicalDrives()
        letters = (name for bit, name in enumerate(string.ascii_uppercase) if present >> bit & 1)
        return {Path(f"{letter}:/"): tr("Disk {letter}:", letter=letter) for letter in letters}
    return {Path("/"): tr("Computer")}


def _if_folder(path: Path) -> Path | None:
    return path if isdir(path) else None  # noqa: PTH112


def _listing(folder: Path, nearest: bool) -> Listing:
    """With `nearest`, a folder that has gone gives way to the closest one above it."""
    if nearest:
        folder = next(filter(_if_folder, (folder, *folder.parents)), Path.home())
    return Listing(folder, _items(folder))


def _items(folder: Path) -> list[Item]:
    """Folders by name, then the files that may hold hands, the newest first."""
    items = []
    try:
        with os.scandir(folder) as entries:
            for found in islice(entries, _MOST_LISTED):
                with suppress(OSError, ValueError, OverflowError):
                    if found.name[0] != "." and (found.is_dir() or may_hold_hands(found.name)):
                        status = found.stat()
                        changed = datetime.fromtimestamp(status.st_mtime)
                        items.append(Item(Path(found), found.is_dir(), status.st_size, changed))
    except OSError as error:
        raise FifthStreetError(
            tr("This folder cannot be opened: {cause}.", cause=error.strerror)
        ) from error
    items.sort(key=lambda item: item.path.name.casefold())
    files = (item for item in items if not item.is_folder)
    folders = [item for item in items if item.is_folder]
    return folders + sorted(files, key=lambda item: item.changed, reverse=True)


def _trail(ui: Ui, folder: Path, room: float) -> str:
    """The folder's path, without as much of its start as does not fit."""
    parts = [part.strip("/\\") or tr("Computer") for part in folder.parts]
    trails = ("  ›  ".join(["…"] * (cut > 0) + parts[cut:]) for cut in range(len(parts)))
    return next((t for t in trails if ui.measure(t, 14, theme.MEDIUM) <= room), parts[-1])
