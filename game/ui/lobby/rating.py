"""The player's rating against bots, in the lobby's top line once it has settled."""

from functools import partial

from game.language import tr
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tile
from game.ui.shell.app import App
from game.ui.shell.services import Services

_WIDTH, _GAP = 116, 10


class RatingTile:
    def __init__(self, app: App) -> None:
        self._app = app
        self._job: Job[int | None] | None = None
        self._points: int | None = None

    def refresh(self) -> None:
        services = self._app.services
        self._job = Job(services.background, Lane.FILES, partial(_settled_points, services))

    def update(self) -> bool:
        before = self._points
        if self._job and self._job.poll():
            self._points = self._job.value
        return before != self._points

    def draw(self, ui: Ui, beside: Rect) -> Rect:
        """To the left of `beside`. Returns whichever is then the leftmost."""
        if self._points is None:
            return beside
        rect = Rect(beside.left - _GAP - _WIDTH, beside.top, _WIDTH, beside.height)
        tile(ui, rect, "Rating", self._app.link(routes.Progress(rating=True)))
        ui.icon("trophy", (rect.left + 28, rect.centery), 24, theme.GOLD)
        ui.text(tr("Rating"), (rect.left + 52, rect.top + 16), 12, theme.MUTED)
        ui.text(str(self._points), (rect.left + 52, rect.top + 34), 18, weight=theme.BOLD)
        return rect


def _settled_points(services: Services) -> int | None:
    if not services.store.history.page(Filter(), 0, 1):
        return None
    # The lobby must not wait for the coach to load.
    from game.coach.grades.gradebook import Gradebook
    from game.coach.progress.rating import LATEST, rate

    rating = rate(Gradebook(services.store, services.cast).ledger(Filter(), LATEST))
    return rating.points if rating and rating.settled else None
