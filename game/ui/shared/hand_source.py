"""Which hands a page is about: against bots or imported, whose, and from which game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.play.background import Lane
from game.play.config import LIMIT_NAMES
from game.play.job import Job
from game.records.filters import Filter
from game.records.store import GameRow, Store
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, dropdown, segmented
from game.ui.shared.words import dotted, game_name, when
from game.ui.shell.services import Services
from game.words import counted

_KINDS = {False: "Against bots", True: "Imported"}
_MOST_LISTED = 300
_GROUPS: dict[str, dict[str, Any]] = {
    "All games": {},
    "Cash games": {"tournament": False},
    "Tournaments": {"tournament": True},
    **{name: {"limit": limit} for limit, name in LIMIT_NAMES.items()},
}


class People(NamedTuple):
    """Those in the imported hands."""

    you: str
    hands: dict[str, int]


def find_people(store: Store) -> People:
    names = store.statistics.names(Filter(real=True))
    you = names[0] if names else ""
    players = sorted(store.statistics.players(), key=lambda player: player[0] != you)
    return People(you, dict(players[:_MOST_LISTED]))


def people_menu(ui: Ui, rect: Rect, people: People, on_choose: Callable[[str], object]) -> None:
    options = {name: dotted(name, counted(hands, "hand")) for name, hands in people.hands.items()}
    dropdown(
        ui, rect, "Player", options, people.you, on_choose, size=14, shown=people.you or "Choose"
    )


class Source:
    def __init__(
        self,
        services: Services,
        on_change: Callable[[], object],
        real: bool | None = None,
        game_key: str = "",
    ) -> None:
        """With `real` None, it opens on the hands against bots unless there are only others."""
        self._services, self._on_change = services, on_change
        if real is None:
            page = services.store.history.page
            real = not page(Filter(), 0, 1) and bool(page(Filter(real=True), 0, 1))
        self.real = real
        self.game = game_key and f"#{game_key}"
        """The name of a group of games, or "#" and a game's key."""
        self._player: str | None = None
        self._arrivals = services.watched.changes
        self._games: Job[list[GameRow]] | None = None
        self._people: Job[People] | None = None

    @property
    def filter(self) -> Filter:
        fields = {"game_key": self.game[1:]} if self.game[:1] == "#" else _GROUPS.get(self.game, {})
        return replace(Filter(self.real, player=self._player), **fields)

    def refresh(self) -> None:
        """Call it after asking for the page's own hands, which matter more than these menus."""
        store, start = self._services.store, partial(Job, self._services.background, Lane.FILES)
        self._arrivals = self._services.watched.changes
        self._games = start(partial(store.history.games, self.real))
        self._people = start(partial(find_people, store)) if self.real else None

    def update(self) -> bool:
        return sum(job.poll() for job in (self._games, self._people) if job) > 0

    def follow_arrivals(self) -> None:
        """Reloads the page if hands have come from the watched folder."""
        if self.real and self._arrivals != self._services.watched.changes:
            self._on_change()
            self.refresh()

    def show(self, real: bool) -> None:
        self.real, self.game, self._player = real, "", None
        self._on_change()
        self.refresh()

    def draw_kinds(self, ui: Ui, rect: Rect) -> None:
        segmented(ui, rect, "Hands", _KINDS, self.real, self.show)

    def draw_player(self, ui: Ui, rect: Rect) -> None:
        people = self._people.value if self._people else None
        if not people or not people.hands:
            return
        player = self._player or people.you
        if player == people.you:
            ui.text("Player", rect.move(-10, 0).midleft, 13, theme.MUTED, align="right")
        else:
            place = Rect(rect.left - 118, rect.top, 110, rect.height)
            button(ui, place, "This is me", partial(self._claim, player), size=14)
        people_menu(ui, rect, people._replace(you=player), self._choose_player)

    def draw_games(self, ui: Ui, rect: Rect) -> None:
        games = (self._games.value if self._games else None) or []
        options = {name if fields else "": name for name, fields in _GROUPS.items()}
        options |= {f"#{game.key}": self._label(game) for game in games[:_MOST_LISTED] if game.key}
        # The closed box has no room for the number of hands.
        shown = options.get(self.game, "One game").rsplit(" · ", 1)[0]
        dropdown(ui, rect, "Game", options, self.game, self._choose_game, size=14, shown=shown)

    def _label(self, game: GameRow) -> str:
        name = game.key if self.real else game_name(game)
        return dotted(when(game.played_at), name, counted(game.hands, "hand"))

    def _choose_game(self, game: str) -> None:
        self.game = game
        self._on_change()

    def _claim(self, name: str) -> None:
        self._services.store.history.choose_player(name)
        self.refresh()

    def _choose_player(self, name: str) -> None:
        self._player = name
        self._on_change()
