"""The custom table: every structure, option and seat."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.language import marked, number, read_whole_number, tr, tr_each, tr_n
from game.rules.actions import Street
from game.rules.seating import MAX_SEATS
from game.rules.tournament import HANDS_A_LEVEL, MINUTES_A_LEVEL, Pace, level_stakes
from game.ui import routes
from game.ui.custom_table import summary
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import (
    Form,
    Menu,
    NumberField,
    button,
    columns,
    dropdown,
    header,
    panel,
    segmented,
    stepper,
    toggle,
)
from game.ui.shared.amounts import Amounts
from game.ui.shared.setup.custom import (
    CAPS,
    FIRST_LEVELS,
    FORCED,
    LIMITS,
    NO_CAP,
    PACES,
    CustomTable,
)
from game.ui.shared.setup.house import draw_house_row
from game.ui.shared.setup.opponents import Opponents
from game.ui.shared.setup.pictures import pick_portrait, portrait, seat_places, small_table
from game.ui.shared.setup.presets import SEATS
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_AMOUNTS = {
    "small_blind": marked("Small blind"),
    "big_blind": marked("Big blind"),
    "ante": marked("Ante"),
    "min_bet": marked("Smallest bet"),
    "small_bet": marked("Small bet"),
    "big_bet": marked("Big bet"),
    "river_bet": marked("River bet"),
    "buy_in": marked("Buy-in"),
}
_CASH_GAME = marked(
    "The stakes never rise, and anyone who goes broke can buy in again. Your stack comes out of "
    "your bankroll, and goes back into it when you leave."
)
_STREETS = {"small_bet": Street.FLOP, "big_bet": Street.TURN, "river_bet": Street.RIVER}
_LONGEST_AMOUNT = 14
_SEAT_ROW = 41


class CustomTableScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._bankroll = self.services.store.bankroll().chips
        self.opponents = Opponents(self.services)
        table = self.services.recall(CustomTable)
        self._show(replace(table, picks=self.opponents.valid(table.picks)))

    def draw(self, ui: Ui) -> None:
        page = header(ui, tr("Custom table"))
        betting, style, seats = (
            Rect(page.left + left, page.top, width, 544)
            for left, width in ((0, 368), (384, 368), (768, 432))
        )
        self._draw_betting(ui, Form(ui, panel(ui, betting, tr("Betting"))))
        self._draw_format(ui, Form(ui, panel(ui, style, tr("Format"))))
        self._draw_seats(ui, panel(ui, seats, tr("Seats")))
        self._draw_footer(ui, Rect(page.left, page.bottom - 48, page.width, 52))

    def _draw_betting(self, ui: Ui, form: Form) -> None:
        table = self.table
        self._pick(segmented, ui, form, tr("Limit"), "limit", tr_each(LIMITS))
        self._pick(dropdown, ui, form, tr("Forced bets"), "forced", tr_each(FORCED))
        self._draw_amounts(ui, form, table.forced_bets)
        if table.limit == "fixed":
            self._draw_amounts(ui, form, table.bet_sizes)
            caps = {cap: _cap_name(cap) for cap in CAPS}
            place = form.row(tr("Most bets in a round"))[0]
            stepper(ui, place, "Cap", caps, table.cap, self._setter("cap"))
        rule, field = tr("Heads-up: dealer posts the big blind"), "dealer_posts_big_blind"
        form.gap(4)
        toggle(ui, form.space(30), rule, getattr(table, field), self._setter(field), size=14)
        if not self.problems:
            stakes, change = table.stakes(), self._setter("house")
            draw_house_row(ui, form, table.house, stakes, change, cash=not table.is_tournament)
            if table.limit != "fixed":  # Its bets are in the fields above.
                form.note(summary.betting(stakes))

    def _draw_amounts(self, ui: Ui, form: Form, names: tuple[str, ...]) -> None:
        for name, rect in zip(
            names, form.row(*(tr(_AMOUNTS[name]) for name in names)), strict=True
        ):
            usual = name in self.table.bet_sizes and not self.problems
            hint = number(self.table.stakes().bet_size(_STREETS[name])) if usual else ""
            self.fields[name].placeholder = hint
            self.fields[name].draw(ui, rect, invalid=name in self.problems)
        if problem := next((self.problems[name] for name in names if name in self.problems), ""):
            form.problem(problem)

    def _draw_format(self, ui: Ui, form: Form) -> None:
        table = self.table
        kinds = {False: tr("Cash game"), True: tr("Tournament")}
        self._pick(segmented, ui, form, tr("Game"), "is_tournament", kinds)
        if not table.is_tournament:
            form.note(tr(_CASH_GAME))
            self._draw_loan(form, table.stacks[0])
            self._draw_preview(ui, form.space(300))
            return
        buy_in, level = form.row(tr("Buy-in"), tr("Start at"))
        self.fields["buy_in"].draw(ui, buy_in, invalid="buy_in" in self.problems)
        levels = {each: tr("Level {level}", level=each) for each in FIRST_LEVELS}
        stepper(ui, level, "Start at", levels, table.first_level, self._setter("first_level"))
        if problem := self.problems.get("buy_in") or self.problems.get("first_level"):
            form.problem(problem)
        self._draw_loan(form, table.buy_in)
        self._pick(segmented, ui, form, tr("Speed"), "pace", tr_each(PACES))
        pace = Pace(table.pace)
        lengths = {
            False: tr_n("{count:,} hand", "{count:,} hands", HANDS_A_LEVEL[pace]),
            True: tr_n("{count} minute", "{count} minutes", MINUTES_A_LEVEL[pace]),
        }
        self._pick(segmented, ui, form, tr("Blinds rise every"), "by_minutes", lengths)
        if not self.problems and (tournament := table.tournament()):
            for level_number in range(table.first_level, table.first_level + 4):
                stakes = level_stakes(table.stakes(), level_number)
                form.fact(tr("Level {level}", level=level_number), Amounts().stakes(stakes))
            form.gap(8)
            form.fact(tr("Prizes"), " · ".join(map(number, tournament.prizes(table.seats))))

    def _draw_loan(self, form: Form, cost: str) -> None:
        lent = (read_whole_number(cost) or 0) - self._bankroll
        if lent > 0 and not self.problems:
            form.note(tr("Your bankroll is short, so the house lends you {lent:,}.", lent=lent))

    def _draw_preview(self, ui: Ui, area: Rect) -> None:
        felt = Rect(area.left + 22, area.centery - 76, area.width - 44, 152)
        small_table(ui, felt, self.services.settings.felt)
        yours, *others = seat_places(felt, self.table.seats)
        portrait(ui, self.services.settings.portrait, yours, 20, theme.GOLD)
        for pick, place in zip(self.table.picks, others, strict=False):
            pick_portrait(ui, pick, self.opponents.named(pick), place, 20)
        if not self.problems:
            stakes, room = Amounts().stakes(self.table.stakes()), felt.width - 90
            ui.text(
                stakes, felt.center, 17, weight=theme.BOLD, align="center", width=room, shrink=0.7
            )

    def _draw_seats(self, ui: Ui, area: Rect) -> None:
        table = self.table
        count = Rect(area.right - 118, area.top - 44, 118, 36)
        stepper(ui, count, "Seats", SEATS, table.seats, self._setter("seats"))
        for seat in range(table.seats):
            row = Rect(area.left, area.top + 2 + seat * _SEAT_ROW, area.width, _SEAT_ROW - 5)
            face, who = (row.left + 16, row.centery), Rect(row.left + 42, row.top, 224, row.height)
            if seat:
                pick, choose = table.picks[seat - 1], partial(self._set_item, "picks", seat - 1)
                pick_portrait(ui, pick, self.opponents.named(pick), face, 14)
                dropdown(ui, who, f"Seat {seat + 1}", self.opponents.options, pick, choose, size=14)
            else:
                portrait(ui, self.services.settings.portrait, face, 14, theme.GOLD)
                at = who.left + 12, who.centery
                ui.text(self.services.settings.name, at, 14, weight=theme.MEDIUM, width=206)
            stack = Rect(row.right - 118, row.top, 118, row.height)
            invalid = f"stack {seat}" in self.problems
            self.stacks[seat].draw(ui, stack, size=14, invalid=invalid)
        form = Form(ui, Rect(area.left, row.bottom + 8, area.width, area.bottom - row.bottom))
        everyone, level = columns(form.space(32), 2)
        menu = partial(self._pick_everyone, everyone)
        button(ui, everyone, tr("Set every opponent"), menu, size=13)
        button(ui, level, tr("Give everyone my stack"), self._level_stacks, size=13)
        for seat in range(table.seats):
            if problem := self.problems.get(f"stack {seat}"):  # Not translated
                form.problem(tr("Seat {seat}: {problem}", seat=seat + 1, problem=problem))
                break

    def _draw_footer(self, ui: Ui, area: Rect) -> None:
        if self.problems:
            line, color = tr("Fix the marked settings to play."), theme.RED
        else:
            line, color = summary.table(self.table), theme.MUTED
        ui.text(line, area.midleft, 15, color, width=area.width - 400, shrink=0.85)
        deal = Rect(area.right - 240, area.top, 240, area.height)
        reset = Rect(deal.left - 132, area.top, 120, area.height)
        button(ui, reset, tr("Reset"), lambda: self._show(CustomTable()), style="ghost")
        ready = not self.problems
        button(ui, deal, tr("Deal me in"), self._deal, style="primary", size=18, enabled=ready)

    def _pick(
        self,
        widget: Callable[..., None],
        ui: Ui,
        form: Form,
        label: str,
        field: str,
        options: Mapping[Any, str],
    ) -> None:
        widget(
            ui, form.row(label)[0], label, options, getattr(self.table, field), self._setter(field)
        )

    def _show(self, table: CustomTable) -> None:
        """Takes a whole new table, and fills the fields from it."""
        field = partial(NumberField, longest=_LONGEST_AMOUNT)
        self.fields = {
            name: field(label, getattr(table, name), on_change=self._setter(name))
            for name, label in _AMOUNTS.items()
        }
        # Not translated
        self.stacks = [
            field(f"Stack {seat + 1}", typed, on_change=partial(self._set_item, "stacks", seat))
            for seat, typed in enumerate(table.stacks)
        ]
        self._keep(table)

    def _keep(self, table: CustomTable) -> None:
        self.table, self.problems = table, table.problems()
        self.services.remember(table)

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self._keep(replace(self.table, **{field: value}))

    def _set_item(self, field: str, index: int, value: str) -> None:
        items = getattr(self.table, field)
        self._setter(field)((*items[:index], value, *items[index + 1 :]))

    def _pick_everyone(self, anchor: Rect) -> None:
        def choose(pick: str) -> None:
            self._setter("picks")((pick,) * (MAX_SEATS - 1))

        self.app.push(Menu(anchor, self.opponents.options, choose))

    def _level_stacks(self) -> None:
        self._show(replace(self.table, stacks=self.table.stacks[:1] * MAX_SEATS))

    def _deal(self) -> None:
        opponents = self.opponents.draw(self.table.picks[: self.table.seats - 1], Random())
        self.app.go(routes.Play(self.table.config(self.services.settings.name, opponents)))


def _cap_name(cap: int) -> str:
    return tr("No cap") if cap == NO_CAP else tr_n("{count} bet", "{count} bets", cap)
