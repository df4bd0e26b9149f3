"""The stored hands that pass a filter, fetched a page at a time and off the render thread."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.play.background import Background, Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.store import HandRow, History
from game.records.store.notes import Notes

PAGE = 100


class _Opening(NamedTuple):
    hands: int
    rows: list[HandRow]


class HandList:
    def __init__(
        self, history: History, background: Background, chosen: Filter, order: str = "newest"
    ) -> None:
        self.chosen, self.order = chosen, order
        self.count: int | None = None
        """None until it is known."""
        self.history = history
        self._background = background
        self._pages: dict[int, list[HandRow]] = {}
        self._opening = Job(self._background, Lane.FILES, self._open)
        self._fetch: tuple[int, Job[list[HandRow]]] | None = None

    def update(self) -> bool:
        """True if rows have arrived."""
        if self._opening.poll():
            self.count, self._pages[0] = self._opening.value or _Opening(0, [])
            return True
        if self._fetch and self._fetch[1].poll():
            (page, job), self._fetch = self._fetch, None
            self._pages.setdefault(page, job.value or [])
            return True
        return False

    def peek(self, index: int) -> HandRow | None:
        """The row if it is at hand. If not, it is sent for."""
        page, place = divmod(index, PAGE)
        if page not in self._pages and not self._fetch:
            self._fetch = page, Job(self._background, Lane.FILES, partial(self._page, page))
        rows = self._pages.get(page, [])
        return rows[place] if place < len(rows) else None

    def row(self, index: int) -> HandRow | None:
        """The row, waiting for it if need be."""
        if index // PAGE not in self._pages:
            self._pages[index // PAGE] = self._page(index // PAGE)
        return self.peek(index)

    def mark(self, graded: Iterable[tuple[int, int | None, float]]) -> None:
        """Each id's grade and loss go in where its row stands, so that no row moves."""
        grades = {identity: (grade, loss) for identity, grade, loss in graded}
        for rows in self._pages.values() if grades else ():
            for place, row in enumerate(rows):
                if row.id in grades:
                    grade, loss = grades[row.id]
                    rows[place] = row._replace(grade=grade, loss_bb=loss)

    def read_notes(self, notes: Notes) -> None:
        """Brings the rows at hand up to date with what the player has written since."""
        for rows in self._pages.values():
            for place, row in enumerate(rows):
                if note := notes.written.get(row.id):
                    rows[place] = row._replace(tags=note.tags, text=note.text)

    def cancel(self) -> None:
        self._opening.cancel()

    def _open(self) -> _Opening:
        return _Opening(self.history.count(self.chosen), self._page(0))

    def _page(self, page: int) -> list[HandRow]:
        return self.history.page(self.chosen, page * PAGE, PAGE, self.order)
