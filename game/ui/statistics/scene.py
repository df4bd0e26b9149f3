"""The player's results and habits, as a tracker shows them."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.language import marked, tr, tr_each
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header, segmented
from game.ui.shared.hand_source import Source
from game.ui.shared.hands_page import HandsPage
from game.ui.shared.marks import empty_page
from game.ui.shared.note_sheet import NoteSheet
from game.ui.shared.rate_words import MORE_RATES, RATES
from game.ui.shared.spelling import dotted
from game.ui.shell.app import App
from game.ui.statistics.figures import Figures, gather
from game.ui.statistics.overview import Overview
from game.ui.statistics.rates import draw_positions, draw_rates
from game.ui.statistics.tournaments import Tournaments

_PAGES = {
    "1": marked("Results"),
    "2": marked("How you play"),
    "3": marked("By position"),
    "4": marked("More rates"),
    "5": marked("Tournaments"),
}
_TOURNAMENTS = "5"
_BODY = Rect(theme.MARGIN, 138, 1200, 554)


class StatisticsScene(HandsPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = "1"
        """Also the key that opens it."""
        self.source = Source(self.services, self._reload, adds_up=True)
        self.overview: Overview | None = None
        self._by_showdown = False
        self._tournaments: Job[Tournaments] | None = None
        self._load()
        self.source.refresh()

    def close(self) -> None:
        self._job.cancel()
        if self._tournaments:
            self._tournaments.cancel()

    def update(self, dt: float) -> bool:
        self.source.follow_arrivals()
        if self.page == _TOURNAMENTS and self._tournaments is None:
            self._tournaments = Job(self.services.background, Lane.FILES, self._list_tournaments)
        arrived = self._job.poll()
        if arrived and self._job.value and self._job.value.report.overall.hands:
            self.overview = Overview(self._job.value, by_showdown=self._by_showdown)
        arrived |= bool(self._tournaments and self._tournaments.poll())
        pointed = bool(self.overview and self.overview.graph.follow(self.app.ui.mouse))
        return self.source.update() or arrived or (pointed and self.page == "1")

    def key(self, key: str) -> bool:
        if key in _PAGES:
            self.page = key
        return key in _PAGES

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Statistics"))
        self.source.draw_kinds(ui, Rect(236, 24, 250, 40))
        self.source.draw_money(ui, Rect(498, 24, 230, 40))
        self.source.draw_player(ui, Rect(990, 24, 250, 40))
        turn = partial(setattr, self, "page")
        segmented(ui, Rect(theme.MARGIN, 84, 688, 40), "Page", tr_each(_PAGES), self.page, turn)
        if player := self.source.filter.player:
            write = partial(self._write_note, player)
            button(
                ui, Rect(750, 84, 100, 40), tr("Note"), write, size=14, icon="edit", shortcut="n"
            )
        self.source.draw_filters(ui, Rect(860, 84, 120, 40))
        if self.page != _TOURNAMENTS:
            self.source.draw_games(ui, Rect(990, 84, 250, 40))
        self._draw_page(ui)
        words = dotted(*self.source.words, self._note and tr("Your note: {note}", note=self._note))
        ui.text(words, (_BODY.left + 4, 706), 13, theme.GOLD, width=_BODY.width)

    def _draw_page(self, ui: Ui) -> None:
        show = partial(self._show, self.source.filter)
        if self.page == _TOURNAMENTS:
            if self._tournaments and self._tournaments.value:
                chosen = self._all_tournaments()
                whole = Filter(chosen.real, player=chosen.player)
                show, one = partial(self._show, chosen), partial(self._show, whole)
                self._tournaments.value.draw(ui, _BODY, show, lambda key: one(game_key=key))
            else:
                self._draw_empty(ui, self._tournaments)
        elif self.overview is None:
            self._draw_empty(ui, self._job)
        elif self.page == "1":
            leaks = self.app.link(routes.Progress(chosen=self.source.filter))
            self.overview.draw(ui, _BODY, show, leaks)
        elif self.page == "3":
            draw_positions(ui, _BODY, self.overview.figures, show)
        else:
            rates = RATES if self.page == "2" else MORE_RATES
            draw_rates(ui, _BODY, self.overview.figures, rates, show)

    def _draw_empty(self, ui: Ui, job: Job[Any] | None) -> None:
        ui.box(_BODY, theme.PANEL, 14, border=theme.LINE)
        if not (job and job.done):
            ui.text(tr("Adding up your hands…"), _BODY.center, 15, theme.MUTED, align="center")
        elif job.error:
            empty_page(ui, _BODY, "warning", tr("The hands could not be read"), job.error)
        elif self.source.empty:
            self.draw_no_hands(ui, _BODY, "stats")
        else:
            advice = tr("Choose another game or player above, or fewer filters.")
            empty_page(ui, _BODY, "stats", tr("No hands of this kind"), advice)

    def _show(self, chosen: Filter, **fields: Any) -> None:
        self.app.go(routes.History(chosen=replace(chosen, seated=True, **fields)))

    def _all_tournaments(self) -> Filter:
        return replace(
            self.source.filter, tournament=True, challenge=None, limit=None, game_key=None
        )

    def _list_tournaments(self) -> Tournaments:
        chosen = self._all_tournaments()
        return Tournaments(self.services.store.statistics.tournaments(chosen), real=chosen.real)

    def _write_note(self, player: str) -> None:
        self.app.push(NoteSheet(self.services.store, {player: player}, self._read_note))

    def _read_note(self) -> None:
        player = self.source.filter.player
        self._note = str(self.services.store.notes.get(player)) if player else ""

    def _load(self) -> None:
        add_up = partial(gather, self.services.store, self.source.filter)
        self._job: Job[Figures] = Job(self.services.background, Lane.FILES, add_up)
        if self.overview:
            self._by_showdown = self.overview.by_showdown
        self.overview = self._tournaments = None
        self._read_note()

    def _reload(self) -> None:
        self.close()
        self._load()
