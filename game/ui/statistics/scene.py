"""The player's results and habits, as a tracker shows them."""

from functools import partial

from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import header, segmented
from game.ui.shared.hand_source import Source
from game.ui.shared.hands_page import HandsPage
from game.ui.shared.marks import empty_page
from game.ui.shell.app import App
from game.ui.statistics.figures import Figures, gather
from game.ui.statistics.overview import Overview
from game.ui.statistics.rates import draw_positions, draw_rates

_PAGES = {"1": "Results", "2": "How you play", "3": "By position"}
_BODY = Rect(theme.MARGIN, 138, 1200, 554)


class StatisticsScene(HandsPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = "1"
        """Also the key that opens it."""
        self.source = Source(self.services, self._reload)
        self.overview: Overview | None = None
        self._job = self._add_up()
        self.source.refresh()

    def close(self) -> None:
        self._job.cancel()

    def update(self, dt: float) -> bool:
        self.source.follow_arrivals()
        arrived = self._job.poll()
        if arrived and self._job.value and self._job.value.report.overall.hands:
            self.overview = Overview(self._job.value)
        pointed = bool(self.overview and self.overview.graph.follow(self.app.ui.mouse))
        return self.source.update() or arrived or (pointed and self.page == "1")

    def key(self, key: str) -> bool:
        if key in _PAGES:
            self.page = key
        return key in _PAGES

    def draw(self, ui: Ui) -> None:
        header(ui, "Statistics")
        self.source.draw_kinds(ui, Rect(236, 24, 250, 40))
        self.source.draw_player(ui, Rect(990, 24, 250, 40))
        turn = partial(setattr, self, "page")
        segmented(ui, Rect(theme.MARGIN, 84, 446, 40), "Page", _PAGES, self.page, turn)
        self.source.draw_games(ui, Rect(990, 84, 250, 40))
        if self.overview is None:
            self._draw_empty(ui)
        elif self.page == "1":
            self.overview.draw(ui, _BODY)
        elif self.page == "2":
            draw_rates(ui, _BODY, self.overview.figures)
        else:
            draw_positions(ui, _BODY, self.overview.figures)

    def _draw_empty(self, ui: Ui) -> None:
        ui.box(_BODY, theme.PANEL, 14, border=theme.LINE)
        if not self._job.done:
            ui.text("Adding up your hands…", _BODY.center, 15, theme.MUTED, align="center")
        elif self._job.error:
            empty_page(ui, _BODY, "warning", "The hands could not be read", self._job.error)
        elif self.source.filter == Filter(self.source.real):
            self.draw_no_hands(ui, _BODY, "stats")
        else:
            empty_page(ui, _BODY, "stats", "No hands of this kind", "Choose another game above.")

    def _add_up(self) -> Job[Figures]:
        add_up = partial(gather, self.services.store, self.source.filter)
        return Job(self.services.background, Lane.FILES, add_up)

    def _reload(self) -> None:
        self._job.cancel()
        self.overview, self._job = None, self._add_up()
