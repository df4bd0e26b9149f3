"""Which hands a page is about: against bots or imported, whose, and from which game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from game.language import marked, tr, tr_each
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.records.store import GameRow, HandRow, Store
from game.rules.stakes import Limit
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, dropdown, segmented
from game.ui.kit.widgets.buttons import Style
from game.ui.shared.filter_menu import FilterMenu
from game.ui.shared.more_filters import MoreFilters, describe
from game.ui.shared.spelling import dotted, game_name, hand_count, when
from game.ui.shell.services import Services

_KINDS = {False: marked("Against bots"), True: marked("Imported")}
_MOST_LISTED = 300
_MONEY = {True: marked("Real money"), False: marked("Play money")}
_CASH = {"tournament": False, "challenge": False}
_CASH_GAMES, _TOURNAMENTS = marked("Cash games"), marked("Tournaments")
_CHALLENGES = marked("Challenges")
_GROUPS: dict[str, dict[str, Any]] = {
    _CASH_GAMES: _CASH,
    _TOURNAMENTS: {"tournament": True},
    _CHALLENGES: {"challenge": True},
    marked("No-limit cash"): _CASH | {"limit": Limit.NO},
    marked("Pot-limit cash"): _CASH | {"limit": Limit.POT},
    marked("Fixed-limit cash"): _CASH | {"limit": Limit.FIXED},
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
    options = {name: dotted(name, hand_count(hands)) for name, hands in people.hands.items()}
    dropdown(
        ui,
        rect,
        "Player",
        options,
        people.you,
        on_choose,
        size=14,
        shown=people.you or tr("Choose"),
    )


class Source:
    """Holds the page's whole filter. Each menu sets some of its fields."""

    def __init__(
        self,
        services: Services,
        on_change: Callable[[], object],
        chosen: Filter | None = None,
        *,
        adds_up: bool = False,
    ) -> None:
        """It opens on the hands against bots unless there are only others, or `chosen` is given.

        A page that `adds_up` hands never has two kinds of money, or of game, at once.
        """
        self._services, self._on_change, self._adds_up = services, on_change, adds_up
        real = not self._latest(Filter()) and bool(self._latest(Filter(real=True)))
        self.filter = chosen or self._opening(Filter(real))
        self._arrivals = services.watched.changes
        self.empty = False
        """There is no hand against these opponents, whatever the filters."""
        self._claimable = False
        self._games: Job[list[GameRow]] | None = None
        self._people: Job[People] | None = None

    @property
    def real(self) -> bool:
        return self.filter.real

    @property
    def words(self) -> list[str]:
        """The filters that only the sheet shows."""
        return describe(self.filter, adds_up=self._adds_up)

    def refresh(self) -> None:
        """Call it after asking for the page's own hands, which matter more than these menus."""
        store, start = self._services.store, partial(Job, self._services.background, Lane.FILES)
        self._arrivals = self._services.watched.changes
        self.empty = not self._latest(Filter(self.real))
        self._games = start(partial(store.history.games, self.real))
        self._people = start(partial(find_people, store)) if self.real else None

    def update(self) -> bool:
        return sum(job.poll() for job in (self._games, self._people) if job) > 0

    def follow_arrivals(self) -> None:
        """Reloads the page if hands have come from the watched folder."""
        if self.real and self._arrivals != self._services.watched.changes:
            self._on_change()
            self.refresh()

    def change(self, chosen: Filter) -> None:
        if chosen != self.filter:
            self.filter = chosen
            self._on_change()

    def show(self, real: bool) -> None:
        """Starts afresh, with no filters."""
        self.filter = self._opening(Filter(real))
        self._on_change()
        self.refresh()

    def draw_kinds(self, ui: Ui, rect: Rect) -> None:
        segmented(ui, rect, "Hands", tr_each(_KINDS), self.real, self.show)

    def draw_money(self, ui: Ui, rect: Rect) -> None:
        def choose(real_money: bool) -> None:
            self.change(
                self._opening(Filter(True, player=self.filter.player, real_money=real_money))
            )

        if self.real and not self.empty:
            segmented(ui, rect, "Money", tr_each(_MONEY), bool(self.filter.real_money), choose)

    def draw_filters(self, ui: Ui, rect: Rect) -> None:
        def open_sheet() -> None:
            ui.push(MoreFilters(self._services, self.filter, self.change, adds_up=self._adds_up))

        count = len(self.words)
        label = dotted(tr("Filters"), str(count or ""))
        style: Style = "primary" if count else "plain"
        button(ui, rect, label, open_sheet, style=style, size=14, shortcut="f", name="Filters")

    def draw_player(self, ui: Ui, rect: Rect) -> None:
        people = self._people.value if self._people else None
        if not people or not people.hands:
            return
        player = self.filter.player or people.you
        if player != people.you and self._claimable:
            place = Rect(rect.left - 118, rect.top, 110, rect.height)
            button(ui, place, tr("This is me"), partial(self._claim, player), size=14)
        else:
            ui.text(tr("Player"), rect.move(-10, 0).midleft, 13, theme.MUTED, align="right")
        people_menu(ui, rect, people._replace(you=player), partial(self._choose_player, people))

    def draw_games(self, ui: Ui, rect: Rect) -> None:
        chosen, options = (
            self.filter,
            dict(_GROUPS) if self._adds_up else {marked("All games"): {}, **_GROUPS},
        )
        if self.real:
            del options[_CHALLENGES]
        games = (self._games.value if self._games else None) or []
        listed = (
            game for game in games if game.key and chosen.real_money in (None, game.real_money)
        )
        for game in islice(listed, _MOST_LISTED):
            label = dotted(when(game.played_at), game.key if self.real else game_name(game))
            while (whole := dotted(label, hand_count(game.hands))) in options:
                label += " "  # Two games can look alike.
            options[whole] = {"game_key": game.key}
        menu = FilterMenu(marked("Game"), options)
        # The closed box has no room for the number of hands.
        shown = tr(menu.current(chosen) or marked("One game")).rsplit(" · ", 1)[0]
        menu.draw(ui, rect, chosen, self.change, shown)

    def _latest(self, chosen: Filter) -> HandRow | None:
        return next(iter(self._services.store.history.page(chosen, 0, 1)), None)

    def _opening(self, chosen: Filter) -> Filter:
        """To add hands up, real money if there is any, and the kind of game last played."""
        if not self._adds_up:
            return chosen
        if chosen.real and chosen.real_money is None:
            for_real = self._latest(replace(chosen, seated=True, real_money=True))
            chosen = replace(chosen, real_money=bool(for_real))
        last = self._latest(replace(chosen, seated=True))
        kind = _CASH_GAMES
        if last and (last.tournament or last.challenge):
            kind = _TOURNAMENTS if last.tournament else _CHALLENGES
        return replace(chosen, **_GROUPS[kind])

    def _claim(self, name: str) -> None:
        self._services.store.history.choose_player(name)
        self.show(self.real)

    def _choose_player(self, people: People, name: str) -> None:
        self._claimable = self._services.store.statistics.may_be_you(name)
        player = None if name == people.you else name
        chosen = replace(self.filter, player=player)
        if self._adds_up and not self._latest(replace(chosen, seated=True)):
            chosen = self._opening(Filter(self.real, player=player))
        self.change(chosen)
