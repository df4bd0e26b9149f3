"""Every stored hand, filtered and sorted, each one click from the replayer."""

from functools import partial

from game.coach.grades.backlog import Backlog
from game.coach.grades.gradebook import Gradebook
from game.language import marked, tr, tr_n
from game.records.filters import Filter
from game.records.hand_list import HandList
from game.records.playlist import StoredHands
from game.ui import routes
from game.ui.history.export import ExportScene
from game.ui.history.filters import HandFilters
from game.ui.history.rows import ROW, draw_headings, draw_row
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, button, header
from game.ui.shared.grading_strip import draw_backlog
from game.ui.shared.hand_source import Source
from game.ui.shared.hands_page import HandsPage
from game.ui.shared.marks import empty_page
from game.ui.shared.note_sheet import NoteSheet
from game.ui.shared.spelling import dotted
from game.ui.shell.app import App

_TABLE = Rect(theme.MARGIN, 136, 1200, 556)
_HEADINGS = Rect(_TABLE.left + 10, _TABLE.top + 4, _TABLE.width - 20, 38)
_ROWS = Rect(_HEADINGS.bottomleft, (_HEADINGS.width, 10 * ROW + 6)).move(0, 1)
_FOOT = Rect(_TABLE.left + 22, _ROWS.bottom, _TABLE.width - 38, _TABLE.bottom - _ROWS.bottom)
_HINT = marked("click one to replay it, or choose one with the arrows and press N for a note")


class HistoryScene(HandsPage):
    lists_hands = True

    def __init__(
        self,
        app: App,
        *,
        real: bool | None = None,
        game_key: str = "",
        chosen: Filter | None = None,
        order: str = "newest",
    ) -> None:
        super().__init__(app)
        if chosen is None and (real is not None or game_key):
            chosen = Filter(bool(real), game_key or None)
        self.source = Source(self.services, self._reload, chosen)
        self.filters = HandFilters(self.source, self._reload, order)
        self.list = ScrollList("Hand", ROW)
        self._backlog_of: Filter
        self._load()
        self._find_backlog()
        self.source.refresh()

    def enter(self) -> None:
        self.hands.read_notes(self.services.store.notes)
        if self.app.ui.focused is None:
            self.app.ui.focus(self.list.name)

    def close(self) -> None:
        self.hands.cancel()
        self.backlog.close()

    def update(self, dt: float) -> bool:
        grading_all = self.backlog.total
        if not (grading_all or self.list.offset or self.list.cursor):
            self.source.follow_arrivals()
        changed = self.hands.update() | self.source.update() | self.backlog.update()
        graded = self.backlog.take_graded()
        if self._backlog_of.player == self.hands.chosen.player:
            self.hands.mark(graded)
        by_grade = self.hands.chosen.grade is not None or self.hands.order == "costliest"
        if grading_all and not self.backlog.total and by_grade:
            self._reload()
        elif not self.backlog.total and self._backlog_of != self.hands.chosen:
            self.backlog.close()
            self._find_backlog()
        first = int(self.list.offset / ROW)
        in_view = range(first, min(first + int(_ROWS.height / ROW) + 2, self.hands.count or 0))
        self.backlog.grade(row.id for row in map(self.hands.peek, in_view) if row)
        return changed

    def key(self, key: str) -> bool:
        row = self.hands.peek(self.list.cursor) if key == "n" and self.hands.count else None
        if row:
            self.list.reveal(self.list.cursor, _ROWS.height)
            name = tr("Hand {number}", number=row.number) if row.number else tr("This hand")
            self.app.push(NoteSheet(self.services.store, {row.id: name}))
        return bool(row)

    def draw(self, ui: Ui) -> None:
        header(ui, tr("History"))
        self.source.draw_kinds(ui, Rect(220, 24, 250, 40))
        self.source.draw_filters(ui, Rect(482, 24, 120, 40))
        self.source.draw_player(ui, Rect(770, 24, 220, 40))
        button(ui, Rect(1006, 24, 112, 40), tr("Import"), self._import, size=14, icon="import")
        place, any_hand = Rect(1128, 24, 112, 40), bool(self.hands.count)
        button(ui, place, tr("Export"), self._export, size=14, icon="export", enabled=any_hand)
        self.source.draw_games(ui, Rect(theme.MARGIN, 84, 250, 40))
        self.filters.draw(ui, Rect(302, 84, 938, 40))
        ui.box(_TABLE, theme.PANEL, 14, border=theme.LINE)
        if self.hands.count == 0:
            self._draw_empty(ui)
        else:
            draw_headings(ui, _HEADINGS)
            self.list.draw(ui, _ROWS, self.hands.count or 0, partial(self._row, ui), self._replay)
            ui.line([(_HEADINGS.left, _FOOT.top), (_HEADINGS.right, _FOOT.top)], theme.LINE)
        if self.filters.problem:
            ui.text(self.filters.problem, _FOOT.midleft, 13, theme.RED, width=700)
        elif self.hands.count:
            hands = tr_n("{count:,} hand", "{count:,} hands", self.hands.count)
            text = dotted(hands, *self.source.words or [tr(_HINT)])
            ui.text(text, _FOOT.midleft, 13, theme.MUTED, width=760)
        draw_backlog(ui, _FOOT, self.backlog)

    def _row(self, ui: Ui, index: int, rect: Rect) -> None:
        draw_row(ui, rect, self.hands.peek(index), self.services.settings.deck)

    def _draw_empty(self, ui: Ui) -> None:
        if self.source.empty:
            self.draw_no_hands(ui, _TABLE, "history")
            return
        advice = tr("None of these hands passes every filter.")
        if self.hands.chosen.grade is not None and self.backlog.ungraded:
            advice += " " + tr("Hands that are not graded yet are left out: grade them below.")
        place = empty_page(ui, _TABLE, "history", tr("No hand matches"), advice)
        button(ui, place, tr("Clear filters"), self._clear)

    def _load(self) -> None:
        chosen = self.source.filter
        store, background = self.services.store, self.services.background
        self.hands = HandList(store.history, background, chosen, self.filters.order)

    def _find_backlog(self) -> None:
        services, self._backlog_of = self.services, self.hands.chosen
        gradebook = Gradebook(services.store, services.cast)
        self.backlog = Backlog(gradebook, services.background, self._backlog_of)

    def _reload(self) -> None:
        """Grade all goes on with the hands that it was asked for, whatever is listed."""
        self.hands.cancel()
        self.list.reveal(0, _ROWS.height)
        self._load()
        if not self.backlog.total:
            self.backlog.close()
            self._find_backlog()

    def _clear(self) -> None:
        self.filters.clear()
        self.source.show(self.source.real)

    def _import(self) -> None:
        self.app.go(routes.ChooseFiles())

    def _export(self) -> None:
        self.app.push(ExportScene(self.app, self.hands.chosen, self.hands.count or 0))

    def _replay(self, index: int) -> None:
        if not self.backlog.total:  # Grade all waits, and goes on when the player is back.
            self.backlog.stop()
        follow = partial(self.list.reveal, height=_ROWS.height)
        self.app.go(routes.Replay(StoredHands(self.hands), index, on_turn=follow))
