"""The sheet of filters that the history and the statistics share."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any

from game.language import tr
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import POTS, Filter
from game.records.store import Store
from game.rules.actions import Street
from game.rules.seating import MAX_SEATS
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Form, TextField, button, sheet
from game.ui.shared.filter_menu import FilterMenu
from game.ui.shared.house_words import TWISTS
from game.ui.shared.rate_words import ALL_RATES
from game.ui.shared.words import POSITION_NAMES
from game.ui.shell.services import Services

_MOST_LISTED = 300
_POT = FilterMenu.of("Pot", "pot", "Any pot", {pot: f"{pot.capitalize()} pots" for pot in POTS})
_ROLE = FilterMenu.of("Role", "raiser", "Either", {True: "As the raiser", False: "As a caller"})
_PLACE = FilterMenu.of(
    "Place", "in_position", "Either", {True: "In position", False: "Out of position"}
)
_STREET = FilterMenu.of("Street", "street", "Any", {s: f"Saw the {s}" for s in list(Street)[1:]})
_RATE = FilterMenu.of("Rate", "rate", "Any", {key: words.short for key, words in ALL_RATES.items()})
_TAKEN = FilterMenu.of("Taken", "taken", "Had the chance", {True: "Did", False: "Did not"})
_ALL_IN = FilterMenu.of("All in", "all_in", "Any hand", {True: "All in before the river"})
_MONEY = FilterMenu.of("Money", "real_money", "Either", {True: "Real money", False: "Play money"})
_TABLES = {(2, 2): "Heads-up", (3, 6): "3 to 6 players", (7, MAX_SEATS): "7 or more players"}
_TABLE = FilterMenu.of("Table", "players", "Any table", _TABLES)
POSITION = FilterMenu.of("Position", "position", "Any position", POSITION_NAMES)
_FIELDS = (
    "since until stake players pot raiser in_position street opponent tag rate taken all_in picked"
    " twist"
)


def _twists() -> FilterMenu:
    return FilterMenu.of(
        "House rule", "twist", tr("Any hand"), {t: tr(n) for t, n in TWISTS.items()}
    )


def describe(chosen: Filter, *, adds_up: bool) -> list[str]:
    """A few words for each of this sheet's filters that is set."""
    menus = (
        POSITION if adds_up else _MONEY,
        _TABLE,
        _POT,
        _ROLE,
        _PLACE,
        _STREET,
        _ALL_IN,
        _twists(),
    )
    words = [
        chosen.picked and chosen.picked.label,
        chosen.since and f"From {chosen.since}",
        chosen.until and f"To {chosen.until}",
        chosen.stake,
        *(label for menu in menus if menu.options[label := menu.current(chosen)]),
        chosen.opponent and f"With {chosen.opponent}",
        chosen.tag and f"Tagged {chosen.tag}",
        chosen.rate and f"{_RATE.current(chosen)}: {_TAKEN.current(chosen).lower()}",
    ]
    return [each for each in words if each]


class MoreFilters(Layer):
    """The page behind follows when the sheet closes.

    A page that `adds_up` has its own choice of money, and the history its own of position.
    """

    overlay = True

    def __init__(
        self,
        services: Services,
        chosen: Filter,
        on_close: Callable[[Filter], object],
        *,
        adds_up: bool,
    ) -> None:
        self.chosen, self._on_close = chosen, on_close
        self._extra = [POSITION] if adds_up else [_MONEY] * chosen.real
        self._days = {
            name: TextField(
                label, on_change=partial(self._type_day, name), placeholder="YYYY-MM-DD"
            )
            for name, label in (("since", "From"), ("until", "To"))
        }
        self._opponent = TextField("Opponent", on_change=self._type_name, placeholder="Anyone")
        self._lists = Job(services.background, Lane.FILES, partial(_lists, services.store, chosen))
        self._set(chosen)

    def update(self, dt: float) -> bool:
        return self._lists.poll()

    def back(self) -> None:
        self.ui.pop()
        self._on_close(self.chosen)

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 760, 526 + 72 * len(self._extra), "Filters")
        form, chosen = Form(ui, area.move(0, 6)), self.chosen
        stakes, names, tags = self._lists.value or ([], [], [])

        def menus(places: list[Rect], *each: FilterMenu) -> None:
            for place, menu in zip(places, each, strict=False):
                menu.draw(ui, place, chosen, self._set, shown=menu.current(chosen) or "Custom")

        dates, *days = form.row("Dates", "From", "To")
        menus([dates], _dates())
        for place, (name, field) in zip(days, self._days.items(), strict=True):
            field.draw(ui, place, size=14, invalid=bool(field.text and not getattr(chosen, name)))
        stake = FilterMenu.of("Stake", "stake", "Any stake", {each: each for each in stakes})
        row = form.row("Stake", "Players dealt in", "All-ins", tr("House rule"))
        menus(row, stake, _TABLE, _ALL_IN, _twists())
        menus(form.row("Kind of pot", "Before the flop", "After the flop"), _POT, _ROLE, _PLACE)
        rate = (_RATE, _TAKEN) if chosen.rate else (_RATE,)
        menus(form.row("Street reached", "Move", "Made it" * bool(chosen.rate)), _STREET, *rate)
        typed, *places = form.row("Opponent", "Or choose one", "Tag on the hand or an opponent")
        self._opponent.draw(ui, typed, size=14)
        menus(
            places,
            FilterMenu.of("Opponents", "opponent", "Anyone", {n: n for n in names[:_MOST_LISTED]}),
            FilterMenu.of("Tag", "tag", "Any tag" if tags else "No tags yet", {t: t for t in tags}),
        )
        for menu in self._extra:
            menus(form.row(menu.name, "", ""), menu)
        foot = Rect(area.right - 110, area.bottom - 42, 110, 42)
        problem, at = self._problem(names), (area.left, foot.centery)
        only = f"Also: {chosen.picked.label}" if chosen.picked else ""
        ui.text(problem or only, at, 13, theme.RED if problem else theme.GOLD, width=440)
        button(ui, foot.move(-120, 0), "Clear", self._clear)
        button(ui, foot, "Done", self.back, style="primary")

    def key(self, key: str) -> bool:
        if key == "return":
            self.back()
        return key == "return"

    def _problem(self, names: list[str]) -> str:
        since, until, opponent = self.chosen.since, self.chosen.until, self.chosen.opponent
        if any(field.text and not getattr(self.chosen, name) for name, field in self._days.items()):
            return "Write a date as 2026-03-14."
        if since and until and since > until:
            return "The first date is after the last."
        return "Nobody in these hands has that name." if opponent and opponent not in names else ""

    def _set(self, chosen: Filter) -> None:
        self.chosen = chosen if chosen.rate else replace(chosen, taken=None)
        for name, field in self._days.items():
            field.set(str(getattr(chosen, name) or ""))
        self._opponent.set(chosen.opponent or "")

    def _clear(self) -> None:
        cleared: dict[str, Any] = dict.fromkeys(_FIELDS.split())
        chosen = replace(self.chosen, **cleared)
        for menu in self._extra:
            chosen = menu.applied(chosen, next(iter(menu.options)))
        self._set(chosen)

    def _type_day(self, name: str, text: str) -> None:
        try:
            day = date.fromisoformat(text.strip())
        except ValueError:
            day = None
        typed: dict[str, Any] = {name: day}
        self.chosen = replace(self.chosen, **typed)

    def _type_name(self, text: str) -> None:
        _, names, _ = self._lists.value or ([], [], [])
        alike = (name for name in names if name.casefold() == text.casefold())
        name = text if text in names else next(alike, text)
        self.chosen = replace(self.chosen, opponent=name or None)


def _dates() -> FilterMenu:
    today = date.today()
    starts = {
        "Today": today,
        "The last 7 days": today - timedelta(6),
        "The last 30 days": today - timedelta(29),
        "This year": today.replace(month=1, day=1),
    }
    spans = {name: {"since": start, "until": today} for name, start in starts.items()}
    return FilterMenu("Dates", {"Any time": {}} | spans)


def _lists(store: Store, chosen: Filter) -> tuple[list[str], list[str], list[str]]:
    """The stakes, the players and the tags."""
    games = Filter(chosen.real, real_money=chosen.real_money, tournament=chosen.tournament)
    stakes = [stake for stake, _ in store.statistics.stakes(games)[:_MOST_LISTED]]
    return stakes, [name for name, _ in store.statistics.players(chosen.real)], store.notes.tags()
