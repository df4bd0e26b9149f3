"""What the career's screen and a season's share: a list of events, a poster, and scenes to tell."""

from abc import abstractmethod
from collections.abc import Sequence

from game.career.events import CareerEvent
from game.career.story import Episode
from game.ui.career.poster import WayIn, draw_poster
from game.ui.career.story import tell
from game.ui.kit.ui import Ui
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.controls.guard import LATE_CLICK, Guard

_UPRIGHT = {"up": -1, "down": 1}


class EventsPage(Scene):
    event: CareerEvent

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.events: Sequence[CareerEvent] = ()
        self.due: Sequence[Episode] = ()
        self._guard = Guard(LATE_CLICK)

    @abstractmethod
    def way_in(self) -> WayIn:
        """To the chosen event."""

    def choose(self, event: CareerEvent) -> None:
        self.event = event
        self.app.ui.focus(None)  # So that Enter sits down.

    def tell(self, episodes: Sequence[Episode]) -> None:
        """One key too many at the end of a scene must not pay for a game."""
        tell(self.app, episodes, self._guard.shut)

    def update(self, dt: float) -> bool:
        self._guard.update(dt)
        if due := self.due:
            self.due = ()
            self.tell(due)
        return False

    def key(self, key: str) -> bool:
        events = self.events
        if events and key in _UPRIGHT:
            self.choose(events[(events.index(self.event) + _UPRIGHT[key]) % len(events)])
        elif events and key == "return" and (go := self._guarded().go):
            go()
        else:
            return False
        return True

    def draw_poster(self, ui: Ui) -> None:
        draw_poster(ui, self.event, self.services.cast, self._guarded())

    def _guarded(self) -> WayIn:
        way = self.way_in()
        return way._replace(go=way.go and self._guard.once(way.go))
