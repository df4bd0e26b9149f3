"""The form for a street's pot and stack, and for the bet sizes of every street."""

from functools import partial
from math import inf

from game.coach.exploring.answer import Solved
from game.coach.exploring.pairing import afresh
from game.coach.exploring.walk import Walk
from game.language import read_number
from game.play.config import MAX_STACK
from game.rules.actions import Street
from game.rules.stakes import Limit
from game.strategy.postflop.sizes import STREETS, Shares, Sizes, menu
from game.strategy.sound import Given
from game.ui.explorer import words
from game.ui.explorer.form_sheet import FormError, FormSheet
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
    sheet,
    toggle,
)
from game.ui.shared.amounts import Amounts

_MOST_SIZES, _LARGEST = 4, 1000
_THIRDS: dict[float, float] = {33: 1 / 3, 67: 2 / 3}


class SizesSheet(FormSheet):
    def __init__(self, walk: Walk, solved: Solved, amounts: Amounts) -> None:
        self._walk, self._solved, self._amounts = walk, solved, amounts
        self._fixed = solved.start.stakes.limit is Limit.FIXED
        first, second = (solved.start.setup.names[seat] for seat in solved.start.round.live)
        self._titles = [title.format(first=first, second=second) for title in words.SIZE_COLUMNS]
        amount = partial(NumberField, on_change=self.edited, on_submit=self.submit)
        self._pot = amount(words.POT_FIELD, amounts.figure(solved.start.pot))
        self._stack = amount(words.STACK_FIELD, amounts.figure(_shorter(solved)))
        field = partial(
            TextField, on_change=self.edited, on_submit=self.submit, placeholder=words.NO_SIZE
        )
        self._fields = {
            street: [
                field(words.SIZE_FIELD.format(street=words.STREETS[street], column=title))
                for title in self._titles
            ]
            for street in (() if self._fixed else STREETS)
        }
        self._all_in = False
        self._fill({street: self._sizes(street) for street in STREETS})

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 620, 250 if self._fixed else 470, words.SIZES)
        form, fields = Form(ui, inside), (self._pot, self._stack)
        title = words.IN_BIG_BLINDS if self._amounts.big_blind else "{field}"
        places = form.row(*(title.format(field=field.name) for field in fields))
        for field, place in zip(fields, places, strict=True):
            field.draw(ui, place, invalid=self.is_wrong(field.name))
        if not self._fixed:
            self._draw_sizes(ui, form)
        self.draw_note(ui, inside, words.FIXED_SIZES if self._fixed else words.ABOUT_SIZES)
        place = self.draw_buttons(ui, inside)
        usual = partial(self._fill, {street: menu(street)[0] for street in STREETS})
        button(ui, place, words.USUAL_SIZES, usual, enabled=not self._fixed)

    def apply(self) -> None:
        start, walk, behind = self._solved.start, self._walk, _shorter(self._solved)
        pot, stack = self._chips(self._pot, start.pot), self._chips(self._stack, behind)
        study = walk.study
        for street, fields in self._fields.items():
            (first, second, raises), usual = map(_shares, fields), menu(street)[0]
            all_in = inf if self._all_in else usual.all_in
            sizes = Sizes((first, second), (raises, raises), usual.cap, all_in)
            if sizes != self._sizes(street):
                study = study.with_sizes(street, sizes)
                study = study.before_betting_on(street) if street is start.street else study
        if (pot, stack) != (start.pot, behind):
            ranges = {seat: self._solved.ranges[seat] for seat in start.round.live}
            study = afresh(study, start, Given(start.street, ranges), pot, stack)
        self.ui.pop()
        walk.change(study)

    def _draw_sizes(self, ui: Ui, form: Form) -> None:
        def places(row: Rect) -> list[Rect]:
            return columns(Rect(row.left + 60, row.top, row.width - 60, row.height), 3, 10)

        for title, place in zip(self._titles, places(form.space(12)), strict=True):
            caption(ui, title, (place.left, place.bottom))
        for street, fields in self._fields.items():
            row = form.space(36)
            form.gap(-5)
            ui.text(words.STREETS[street], row.midleft, weight=theme.MEDIUM)
            for field, place in zip(fields, places(row), strict=True):
                field.draw(ui, place, invalid=self.is_wrong(field.name))
        switch = partial(setattr, self, "_all_in")
        toggle(ui, form.space(34), words.ALWAYS_ALL_IN, self._all_in, switch)

    def _sizes(self, street: Street) -> Sizes:
        return self._walk.study.sizes.get(street, menu(street)[0])

    def _fill(self, by_street: dict[Street, Sizes]) -> None:
        self.edited()
        for street, fields in self._fields.items():
            sizes = by_street[street]
            self._all_in = sizes.all_in == inf
            for field, shares in zip(fields, (*sizes.bets, sizes.raises[0]), strict=True):
                percents = (
                    100 * n if n not in _THIRDS.values() else round(100 * n) for n in shares
                )
                field.set("  ".join(f"{percent:g}" for percent in percents))

    def _chips(self, field: NumberField, before: int) -> int:
        """An amount is shown rounded, so one that was left alone stays as it was."""
        if field.text == self._amounts.figure(before):
            return before
        if not 0 < (chips := self._amounts.chips(field.value or 0)) <= MAX_STACK:
            raise FormError(
                field.name, words.BAD_AMOUNT.format(most=self._amounts.exact(MAX_STACK))
            )
        return chips


def _shorter(solved: Solved) -> int:
    return solved.start.round.effective_stack(solved.start.seat)


def _shares(field: TextField) -> Shares:
    percents = {
        read_number(part) or 0 for part in field.text.replace(",", " ").replace("%", " ").split()
    }
    if len(percents) > _MOST_SIZES or not all(1 <= percent <= _LARGEST for percent in percents):
        raise FormError(field.name, words.BAD_SIZES.format(most=_MOST_SIZES))
    return tuple(_THIRDS.get(percent, percent / 100) for percent in sorted(percents))
