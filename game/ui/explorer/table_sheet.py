"""The form for each player's stack, and for a tournament's prizes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.exploring.study import by_position
from game.coach.exploring.table import DEEPEST, SHORTEST, Table
from game.errors import FifthStreetError
from game.language import number, tr
from game.records.payouts import prizes_text, read_prizes
from game.ui.explorer.rake_fields import RakeFields
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, NumberField, TextField, sheet
from game.ui.shared.form_sheet import FormError, FormSheet

_ACROSS = 5


class TableSheet(FormSheet):
    def __init__(self, table: Table, on_change: Callable[[Table], object]) -> None:
        self._table, self._on_change = table, on_change
        make = partial(NumberField, on_change=self.edited, on_submit=self.submit)
        names = by_position(table.setup()).names
        self._stacks = [
            make(name, number(n, "g")) for name, n in zip(names, table.stacks, strict=True)
        ]
        self._prizes = TextField(
            tr("Prizes"),
            prizes_text(table.prizes),
            on_change=self.edited,
            on_submit=self.submit,
            placeholder=tr("None, or for example 50 30 20"),
        )
        self._rake = RakeFields(self, table.rake)

    def enter(self) -> None:
        self.ui.focus(self._stacks[0].name)

    def draw(self, ui: Ui) -> None:
        count = len(self._stacks)
        across = count if count <= _ACROSS + 1 else _ACROSS
        inside = sheet(ui, 620, 341 + 73 * -(-count // across), tr("Stacks and prizes"))
        form = Form(ui, inside)
        ui.text(
            tr("Stacks in big blinds, before the blinds and antes"),
            form.space(14).midleft,
            14,
            weight=theme.MEDIUM,
        )
        for start in range(0, count, across):
            fields = self._stacks[start : start + across]
            names = [field.name for field in fields] + [""] * (across - len(fields))
            for field, place in zip(fields, form.row(*names), strict=False):
                field.draw(ui, place, invalid=self.is_wrong(field.name))
        self._prizes.draw(
            ui,
            *form.row(tr("Prizes still to be won, first place first")),
            invalid=self.is_wrong(tr("Prizes")),
        )
        self._rake.draw(ui, form.row(*self._rake.captions))
        self.draw_note(
            ui,
            inside,
            tr("With prizes, this table is taken to be all that is left of the tournament."),
        )
        self.draw_buttons(ui, inside)

    def apply(self) -> None:
        for field in self._stacks:
            if not SHORTEST <= (field.value or 0) <= DEEPEST:
                problem = tr(
                    "{name}’s stack must be from {least:g} to {most:,g} big blinds.",
                    name=field.name,
                    least=SHORTEST,
                    most=DEEPEST,
                )
                raise FormError(field.name, problem)
        stacks = tuple(field.value or 0 for field in self._stacks)
        try:
            prizes = read_prizes(self._prizes.text)
        except FifthStreetError as error:
            raise FormError(tr("Prizes"), str(error)) from None
        if len(prizes) > len(stacks):
            problem = tr("Give up to {most} prizes, one for each player.", most=len(stacks))
            raise FormError(tr("Prizes"), problem)
        rake = self._rake.read(prizes=bool(prizes))
        self.ui.pop()
        self._on_change(replace(self._table, stacks=stacks, rake=rake, prizes=prizes))
