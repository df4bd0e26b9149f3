"""The choices for a tournament of many tables, with its field and its prizes."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from random import Random
from typing import Any, ClassVar

from game.language import marked, number, tr, tr_each, tr_n
from game.play.field.open_event import DEPTH, cast_and_crowd, open_event
from game.rules.seating import TABLE_SIZES
from game.rules.tournament import HANDS_A_LEVEL, Pace, Tournament
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, button, dropdown, header, panel, segmented, stepper
from game.ui.shared.setup.custom import PACES
from game.ui.shared.setup.pictures import seated
from game.ui.shell.app import App
from game.ui.shell.remembered import Remembered
from game.ui.shell.scene import Scene
from game.ui.table.field.ladder import draw_ladder

_ENTRANTS = {count: str(count) for count in (18, 27, 36, 45, 54, 72, 90, 135, 180, 270, 360, 540)}
_BUY_INS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_FIELDS = {
    "easy": (marked("Easy"), (1, 2)),
    "mixed": (marked("Mixed"), (1, 2, 3, 4, 5, 6)),
    "tough": (marked("Tough"), (3, 4, 5, 6)),
}
_COLUMNS, _ROWS = 6, 5


@dataclass(frozen=True)
class Entry(Remembered):
    KEY = "many_tables"
    ALLOWED: ClassVar = {
        "entrants": _ENTRANTS,
        "seats": TABLE_SIZES,
        "buy_in": _BUY_INS,
        "pace": PACES,
        "field": _FIELDS,
    }

    entrants: int = 45
    seats: int = 9
    buy_in: int = 100
    pace: str = "normal"
    field: str = "mixed"

    @property
    def tournament(self) -> Tournament:
        return Tournament(self.buy_in, Pace(self.pace))


class ManyTablesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._bankroll = self.services.store.bankroll().chips
        self._seed = Random().getrandbits(32)
        self._show(self.services.recall(Entry))

    def draw(self, ui: Ui) -> None:
        entry = self.entry
        page = header(ui, tr("Many tables"), tr("Every table is played, hand by hand."))
        choices, field, prizes = (
            Rect(page.left + left, page.top, width, page.height)
            for left, width in ((0, 340), (356, 548), (920, 280))
        )
        self._draw_choices(ui, panel(ui, choices, tr("The tournament")))
        self._draw_field(ui, panel(ui, field, tr("The field")))
        paid = entry.tournament.prizes(entry.entrants)
        ladder = panel(ui, prizes, tr_n("{count} place paid", "{count} places paid", len(paid)))
        draw_ladder(ui, ladder.inflate(20, 0), paid, entry.entrants)

    def _draw_choices(self, ui: Ui, area: Rect) -> None:
        entry, form = self.entry, Form(ui, area)
        entrants, buy_in = form.row(tr("Entrants"), tr("Buy-in"))
        stepper(ui, entrants, "Entrants", _ENTRANTS, entry.entrants, partial(self._set, "entrants"))
        prices = {chips: number(chips) for chips in _BUY_INS}
        dropdown(ui, buy_in, "Buy-in", prices, entry.buy_in, partial(self._set, "buy_in"))
        rows: tuple[tuple[str, str, dict[Any, str]], ...] = (
            ("seats", tr("Tables"), {n: tr("{count} seats", count=n) for n in TABLE_SIZES}),
            ("pace", tr("Speed"), tr_each(PACES)),
            ("field", tr("Opponents"), {key: tr(label) for key, (label, _) in _FIELDS.items()}),
        )
        for name, label, options in rows:
            chosen, choose = getattr(entry, name), partial(self._set, name)
            segmented(ui, form.row(label)[0], name.capitalize(), options, chosen, choose)
        form.fact(tr("Tables at the start"), str(ceil(entry.entrants / entry.seats)))
        form.fact(tr("Your stack"), tr("{count} big blinds", count=DEPTH))
        hands = HANDS_A_LEVEL[Pace(entry.pace)]
        form.fact(tr("Blinds rise every"), tr_n("{count:,} hand", "{count:,} hands", hands))
        form.fact(tr("Prize pool"), number(entry.buy_in * entry.entrants))
        if (lent := entry.buy_in - self._bankroll) > 0:
            form.gap(6)
            form.note(tr("Your bankroll is short, so the house lends you {lent:,}.", lent=lent))
        go = Rect(area.left, area.bottom - 54, area.width, 54)
        label = tr("Enter for {buy_in:,}", buy_in=entry.buy_in)
        button(ui, go, label, self._enter, style="primary", size=18, icon="play", name="Enter")

    def _draw_field(self, ui: Ui, area: Rect) -> None:
        shown = self._opponents[: _COLUMNS * _ROWS]
        width, height = area.width / _COLUMNS, (area.height - 30) / _ROWS
        for at, who in enumerate(shown):
            row, column = divmod(at, _COLUMNS)
            center = area.left + (column + 0.5) * width, area.top + (row + 0.42) * height
            seated(ui, who.name, who.portrait, center, 34)
        if more := len(self._opponents) - len(shown):
            text, at_foot = tr("and {count} more", count=more), (area.centerx, area.bottom - 12)
            ui.text(text, at_foot, 14, theme.MUTED, align="center")

    def _set(self, name: str, value: Any) -> None:
        self._show(replace(self.entry, **{name: value}))
        self.services.remember(self.entry)

    def _show(self, entry: Entry) -> None:
        self.entry, cast = entry, self.services.cast.characters()
        self._opponents = cast_and_crowd(cast, entry.entrants, self._seed, _FIELDS[entry.field][1])

    def _enter(self) -> None:
        entry, name = self.entry, self.services.settings.name
        config = open_event(name, self._opponents, entry.tournament, table_size=entry.seats)
        self.app.go(routes.Play(config))
