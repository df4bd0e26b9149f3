"""The sheet of filters that the history and the statistics share."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any

from game.language import marked, tr
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import POTS, Filter
from game.records.store import Store
from game.rules.actions import FLOP, RIVER, TURN
from game.rules.seating import MAX_SEATS
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Form, TextField, button, sheet
from game.ui.shared.filter_menu import FilterMenu
from game.ui.shared.house_words import TWISTS
from game.ui.shared.rate_words import ALL_RATES
from game.ui.shared.spelling import POSITION_NAMES
from game.ui.shell.services import Services

_MOST_LISTED = 300
_POT_NAMES = (
    marked("Limped pots"),
    marked("Raised pots"),
    marked("Three-bet pots"),
    marked("Four-bet pots"),
)
_POT = FilterMenu.of(
    marked("Pot"), "pot", marked("Any pot"), dict(zip(POTS, _POT_NAMES, strict=True))
)
_ROLE = FilterMenu.of(
    marked("Role"),
    "raiser",
    marked("Either"),
    {True: marked("As the raiser"), False: marked("As a caller")},
)
_PLACE = FilterMenu.of(
    marked("Place"),
    "in_position",
    marked("Either"),
    {True: marked("In position"), False: marked("Out of position")},
)
_SAW = {FLOP: marked("Saw the flop"), TURN: marked("Saw the turn"), RIVER: marked("Saw the river")}
_STREET = FilterMenu.of(marked("Street"), "street", marked("Any"), _SAW)
_RATE = FilterMenu.of(
    marked("Rate"), "rate", marked("Any"), {key: words.short for key, words in ALL_RATES.items()}
)
_TAKEN = FilterMenu.of(
    marked("Taken"),
    "taken",
    marked("Had the chance"),
    {True: marked("Did"), False: marked("Did not")},
)
_TOOK = {
    None: marked("{move}: had the chance"),
    True: marked("{move}: did"),
    False: marked("{move}: did not"),
}
_ALL_IN = FilterMenu.of(
    marked("All in"), "all_in", marked("Any hand"), {True: marked("All in before the river")}
)
_MONEY = FilterMenu.of(
    marked("Money"),
    "real_money",
    marked("Either"),
    {True: marked("Real money"), False: marked("Play money")},
)
_TABLES = {
    (2, 2): marked("Heads-up"),
    (3, 6): marked("3 to 6 players"),
    (7, MAX_SEATS): marked("7 or more players"),
}
_TABLE = FilterMenu.of(marked("Table"), "players", marked("Any table"), _TABLES)
POSITION = FilterMenu.of(marked("Position"), "position", marked("Any position"), POSITION_NAMES)
_TWIST = FilterMenu.of(marked("House rule"), "twist", marked("Any hand"), TWISTS)
# Not translated
_FIELDS = (
    "since until stake players pot raiser in_position street opponent tag rate taken all_in picked"
    " twist"
)


def describe(chosen: Filter, *, adds_up: bool) -> list[str]:
    """A few words for each of this sheet's filters that is set."""
    menus = (POSITION if adds_up else _MONEY, _TABLE, _POT, _ROLE, _PLACE, _STREET, _ALL_IN, _TWIST)
    words = [
        chosen.picked and chosen.picked.label,
        chosen.since and tr("From {date}", date=str(chosen.since)),
        chosen.until and tr("To {date}", date=str(chosen.until)),
        chosen.stake,
        *(tr(label) for menu in menus if menu.options[label := menu.current(chosen)]),
        chosen.opponent and tr("With {name}", name=chosen.opponent),
        chosen.tag and tr("Tagged {tag}", tag=chosen.tag),
        chosen.rate and tr(_TOOK[chosen.taken], move=tr(_RATE.current(chosen))),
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
                label, on_change=partial(self._type_day, name), placeholder=tr("YYYY-MM-DD")
            )
            for name, label in (("since", tr("From")), ("until", tr("To")))
        }
        self._opponent = TextField("Opponent", on_change=self._type_name, placeholder=tr("Anyone"))
        self._lists = Job(services.background, Lane.FILES, partial(_lists, services.store, chosen))
        self._set(chosen)

    def update(self, dt: float) -> bool:
        return self._lists.poll()

    def back(self) -> None:
        self.ui.pop()
        self._on_close(self.chosen)

    def draw(self, ui: Ui) -> None:
        area = sheet(ui, 760, 526 + 72 * len(self._extra), tr("Filters"))
        form, chosen = Form(ui, area.move(0, 6)), self.chosen
        stakes, names, tags = self._lists.value or ([], [], [])

        def menus(places: list[Rect], *each: FilterMenu) -> None:
            for place, menu in zip(places, each, strict=False):
                menu.draw(
                    ui, place, chosen, self._set, shown=tr(menu.current(chosen) or marked("Custom"))
                )

        dates, *days = form.row(tr("Dates"), tr("From"), "To")
        menus([dates], _dates())
        for place, (name, field) in zip(days, self._days.items(), strict=True):
            field.draw(ui, place, size=14, invalid=bool(field.text and not getattr(chosen, name)))
        stake = FilterMenu.of(
            marked("Stake"), "stake", marked("Any stake"), {each: each for each in stakes}
        )
        row = form.row(tr("Stake"), tr("Players dealt in"), tr("All-ins"), tr("House rule"))
        menus(row, stake, _TABLE, _ALL_IN, _TWIST)
        menus(
            form.row(tr("Kind of pot"), tr("Before the flop"), tr("After the flop")),
            _POT,
            _ROLE,
            _PLACE,
        )
        rate = (_RATE, _TAKEN) if chosen.rate else (_RATE,)
        menus(
            form.row(tr("Street reached"), tr("Move"), tr("Made it") * bool(chosen.rate)),
            _STREET,
            *rate,
        )
        typed, *places = form.row(
            tr("Opponent"), tr("Or choose one"), tr("Tag on the hand or an opponent")
        )
        self._opponent.draw(ui, typed, size=14)
        menus(
            places,
            FilterMenu.of(
                marked("Opponents"),
                "opponent",
                marked("Anyone"),
                {n: n for n in names[:_MOST_LISTED]},
            ),
            FilterMenu.of(
                marked("Tag"),
                "tag",
                marked("Any tag") if tags else marked("No tags yet"),
                {t: t for t in tags},
            ),
        )
        for menu in self._extra:
            menus(form.row(tr(menu.name), "", ""), menu)
        foot = Rect(area.right - 110, area.bottom - 42, 110, 42)
        problem, at = self._problem(names), (area.left, foot.centery)
        only = tr("Also: {filter}", filter=chosen.picked.label) if chosen.picked else ""
        ui.text(problem or only, at, 13, theme.RED if problem else theme.GOLD, width=440)
        button(ui, foot.move(-120, 0), tr("Clear"), self._clear)
        button(ui, foot, tr("Done"), self.back, style="primary")

    def key(self, key: str) -> bool:
        if key == "return":
            self.back()
        return key == "return"

    def _problem(self, names: list[str]) -> str:
        since, until, opponent = self.chosen.since, self.chosen.until, self.chosen.opponent
        if any(field.text and not getattr(self.chosen, name) for name, field in self._days.items()):
            return tr("Write a date as 2026-03-14.")
        if since and until and since > until:
            return tr("The first date is after the last.")
        return (
            tr("Nobody in these hands has that name.") if opponent and opponent not in names else ""
        )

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
        marked("Today"): today,
        marked("The last 7 days"): today - timedelta(6),
        marked("The last 30 days"): today - timedelta(29),
        marked("This year"): today.replace(month=1, day=1),
    }
    spans = {name: {"since": start, "until": today} for name, start in starts.items()}
    return FilterMenu(marked("Dates"), {marked("Any time"): {}} | spans)


def _lists(store: Store, chosen: Filter) -> tuple[list[str], list[str], list[str]]:
    """The stakes, the players and the tags."""
    games = Filter(chosen.real, real_money=chosen.real_money, tournament=chosen.tournament)
    stakes = [stake for stake, _ in store.statistics.stakes(games)[:_MOST_LISTED]]
    return stakes, [name for name, _ in store.statistics.players(chosen.real)], store.notes.tags()
