"""Keeps an explorer's study: under a name when asked, and by itself if work would be lost."""

from collections.abc import Callable, Mapping

from game.coach.exploring.saved import Bookmark, open_study, save_study, saved_studies
from game.coach.exploring.walk import Walk
from game.language import ENGLISH, speaking, tr
from game.records.codec import CodecError
from game.records.store import unused_name
from game.ui.explorer.studies_sheet import StudiesSheet, about, title_for
from game.ui.kit.ui import Layer
from game.ui.shell.app import App


class Keeper:
    """`title` is the one that the study was opened under. `scene_for` shows another."""

    def __init__(
        self,
        app: App,
        walk: Walk,
        held: Mapping[int, int],
        title: str,
        kept: bool,
        scene_for: Callable[[Bookmark, str], Layer],
    ) -> None:
        self._app, self._walk, self._held, self._scene_for = app, walk, held, scene_for
        self._store = app.services.store
        self._title, self._saved = title, walk.study if title or kept else None

    def offer(self) -> None:
        """Under its old name, unless it has become another spot that should not replace it."""
        study, saved = self._walk.study, self._saved
        same = saved and (study.setup, study.board[:3]) == (saved.setup, saved.board[:3])
        fresh = unused_name(title_for(self._bookmark), saved_studies(self._store))
        title = self._title if same and self._title else fresh
        self._app.push(StudiesSheet(self._store, title, self._save, self._open))

    def keep_unsaved(self) -> None:
        """A line takes a few clicks to find again, but ranges, sizes and locks take real work."""
        study, saved = self._walk.study, self._saved
        if not (study.ranges or study.sizes or study.locks) or (saved and study.set_up_as(saved)):
            return
        title = title_for(self._bookmark)
        title = self._stored(title, replace=False)
        self._app.toast(tr("Your changes are kept under Studies, as “{title}”.", title=title))

    @property
    def _bookmark(self) -> Bookmark:
        return Bookmark(self._walk.study, self._walk.at, self._held)

    def _save(self, title: str, replace: bool) -> None:
        title = self._stored(title, replace=replace)
        self._title, self._saved = title, self._walk.study
        self._app.toast(tr("Saved as “{title}”.", title=title))

    def _stored(self, title: str, *, replace: bool) -> str:
        with speaking(ENGLISH):
            line = about(self._bookmark, title)
        return save_study(self._store, title, line, self._bookmark, replace=replace)

    def _open(self, title: str) -> None:
        try:
            bookmark = open_study(self._store, title)
        except CodecError:
            self._app.toast(
                tr("“{title}” is damaged, and cannot be opened.", title=title), error=True
            )
        else:
            self._app.replace(self._scene_for(bookmark, title))
