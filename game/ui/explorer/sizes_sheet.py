"""The form for a street's pot, rake and stacks, and for each player's bet sizes."""

import re
from functools import partial
from math import inf

from game.coach.exploring.answer import Solved
from game.coach.exploring.restarting import afresh
from game.coach.exploring.study import Study
from game.coach.exploring.walk import Walk
from game.language import (
    current,
    number,
    read_number,
    tr,
)
from game.play.config import MAX_STACK
from game.rules.actions import Street
from game.rules.rake import RakeTerms
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Limit
from game.strategy.postflop.sizes import STREETS, Shares, Sizes
from game.strategy.sound import Given
from game.ui.explorer.rake_fields import RakeFields
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import (
    Form,
    NumberField,
    TextField,
    button,
    caption,
    columns,
    dropdown,
    sheet,
    toggle,
)
from game.ui.shared.amounts import Amounts
from game.ui.shared.form_sheet import FormError, FormSheet
from game.ui.shared.spelling import STREET_NAMES

_MOST_SIZES, _LARGEST, _HIGHEST_CAP = 4, 1000, 5
_THIRDS: dict[float, float] = {33: 1 / 3, 67: 2 / 3}
_NAMES, _ROWS_ROOM, _TALLEST_ROW = 76, 330, 42


class SizesSheet(FormSheet):
    """A row for each player. A crowd sets only this street, as who sees the next is not known."""

    def __init__(self, walk: Walk, solved: Solved, amounts: Amounts) -> None:
        self._walk, self._solved, self._amounts = walk, solved, amounts
        start, now = solved.start, solved.start.round
        self._names = [start.setup.names[seat] for seat in now.live]
        self._players, self._street = len(now.live), start.street
        amount = partial(NumberField, on_change=self.edited, on_submit=self.submit)
        self._pot = amount(tr("Pot"), amounts.figure(start.pot))
        self._stacks = {
            seat: amount(tr("{name} stack", name=name), amounts.figure(now.stacks[seat]))
            for seat, name in zip(now.live, self._names, strict=True)
        }
        self._raked = RakeTerms.of(start.stakes.rake, start.stakes.unit)
        self._rake = RakeFields(self, self._raked)
        streets = STREETS if self._players == 2 else (start.street,)
        fixed = start.stakes.limit is Limit.FIXED
        self._fields = {street: self._column(street) for street in streets if not fixed}
        self._fill({s: walk.study.sizes_on(s, self._players) for s in streets})

    def draw(self, ui: Ui) -> None:
        rows = self._players + bool(self._fields)
        step = min(_TALLEST_ROW, _ROWS_ROOM / rows)
        inside = sheet(ui, 680, 300 + 58 * bool(self._fields) + rows * step, tr("Pot and sizes"))
        form = Form(ui, inside)
        title = tr("Pot, in big blinds") if self._amounts.big_blind else tr("Pot")
        pot, *rake = form.row(title, *self._rake.captions)
        self._pot.draw(ui, pot, invalid=self.is_wrong(self._pot.name))
        self._rake.draw(ui, rake)
        self._draw_players(ui, form.space(16 + rows * step), step)
        note = tr("In fixed limit, the rules set every size.")
        if self._fields:
            form.gap(-8)
            self._draw_limits(ui, columns(form.space(34), 3, 14))
            note = tr(
                "Sizes are percentages of the pot. A street is solved with its own sizes, and with "
                "at most one size on each street after it."
            )
        self.draw_note(ui, inside, note)
        place = self.draw_buttons(ui, inside)
        usual = {s: self._walk.study.usual_sizes(s, self._players) for s in self._fields}
        button(ui, place, tr("Usual sizes"), partial(self._fill, usual), enabled=bool(usual))

    def apply(self) -> None:
        start, walk = self._solved.start, self._walk
        pot, before = self._chips(self._pot, start.pot), start.round.stacks
        stacks = {seat: self._chips(field, before[seat]) for seat, field in self._stacks.items()}
        rake, study = self._rake.read(prizes=start.setup.by_prizes), self._with_sizes(walk.study)
        at = walk.at
        if pot != start.pot or any(chips != before[seat] for seat, chips in stacks.items()):
            ranges = {seat: self._solved.ranges[seat] for seat in stacks}
            study = afresh(study, start, Given(start.street, ranges), pot, stacks)
            at = study.first
        self.ui.pop()
        walk.change(study if rake == self._raked else study.with_rake(rake), at)

    def _with_sizes(self, study: Study) -> Study:
        for street, fields in self._fields.items():
            (*bets, raises), usual = map(_shares, fields), study.usual_sizes(street, self._players)
            was = study.sizes_on(street, self._players)
            cap, callers = self._limits if street is self._street else (was.cap, was.callers)
            all_in = inf if self._all_in else usual.all_in
            sizes = Sizes(tuple(bets), (raises,) * self._players, cap, all_in, callers)
            if sizes != was:
                study = study.with_sizes(street, sizes)
                study = study.before_betting_on(street) if street is self._street else study
        return study

    def _column(self, street: Street) -> list[TextField]:
        on = tr(STREET_NAMES[street])
        names = [tr("{street} {name} bets", street=on, name=name) for name in self._names]
        return [
            TextField(name, on_change=self.edited, on_submit=self.submit, placeholder=tr("None"))
            for name in (*names, tr("{street} raises", street=on))
        ]

    def _draw_players(self, ui: Ui, area: Rect, step: float) -> None:
        table: dict[str, list[TextField]] = {tr("Stack"): list(self._stacks.values())}
        for street, fields in self._fields.items():
            table[tr("{street} bets", street=tr(STREET_NAMES[street]))] = fields
        first = Rect(area.left + _NAMES, area.top + 20, area.width - _NAMES, step - 4)
        places = columns(first, len(table), 10)
        for title, place in zip(table, places, strict=True):
            caption(ui, title, (place.left, place.top - 13))
        for row, name in enumerate([*self._names, tr("Raises")][: max(map(len, table.values()))]):
            at = area.left, first.centery + row * step
            ui.text(name, at, weight=theme.MEDIUM, width=_NAMES - 6, shrink=0.7)
            for fields, place in zip(table.values(), places, strict=True):
                for field in fields[row : row + 1]:
                    field.draw(ui, place.move(0, row * step), invalid=self.is_wrong(field.name))

    def _draw_limits(self, ui: Ui, places: list[Rect]) -> None:
        def limit(cap: int, callers: int) -> None:
            self._limits = cap, callers

        cap, callers = self._limits
        caps = {n: tr("Most raises: {most}", most=n - 1) for n in range(1, _HIGHEST_CAP + 1)}
        dropdown(ui, places[0], tr("Most raises"), caps, cap, lambda n: limit(n, callers), size=14)
        if self._players > 2:
            few = {n: tr("Most callers: {most}", most=n) for n in range(1, self._players - 1)}
            few[MAX_SEATS] = tr("Anyone may call")
            dropdown(ui, places[1], tr("Most callers"), few, callers, partial(limit, cap), size=14)
        switch = partial(setattr, self, "_all_in")
        toggle(ui, places[2], tr("Always offer all in"), self._all_in, switch, size=14)

    def _fill(self, by_street: dict[Street, Sizes]) -> None:
        self.edited()
        now = by_street[self._street]
        self._all_in, self._limits = now.all_in == inf, (now.cap, now.callers)
        for street, fields in self._fields.items():
            sizes = by_street[street]
            for field, shares in zip(fields, (*sizes.bets, sizes.raises[0]), strict=True):
                percents = (round(100 * n) if n in _THIRDS.values() else 100 * n for n in shares)
                field.set("  ".join(number(percent, "g") for percent in percents))

    def _chips(self, field: NumberField, before: int) -> int:
        """An amount is shown rounded, so one that was left alone stays as it was."""
        if field.text == self._amounts.figure(before):
            return before
        if not 0 < (chips := self._amounts.chips(field.value or 0)) <= MAX_STACK:
            most = self._amounts.exact(MAX_STACK)
            problem = tr("The pot and the stacks must be above 0 and at most {most}.", most=most)
            raise FormError(field.name, problem)
        return chips


def _shares(field: TextField) -> Shares:
    between = r"[\s%;,]+" if current().decimal_point == "." else r"[\s%;]+|,(?!\d\b)"
    percents = {read_number(part) or 0 for part in re.split(between, field.text) if part}
    if len(percents) > _MOST_SIZES or not all(1 <= percent <= _LARGEST for percent in percents):
        problem = tr(
            "Give up to {most} sizes from 1 to {largest:,}, such as 33 75, or leave the field "
            "empty.",
            most=_MOST_SIZES,
            largest=_LARGEST,
        )
        raise FormError(field.name, problem)
    return tuple(_THIRDS.get(percent, percent / 100) for percent in sorted(percents))
