"""The form for each player's stack, and for a tournament's prizes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.exploring.study import by_position
from game.coach.exploring.table import DEEPEST, SHORTEST, Table
from game.language import read_number
from game.ui.explorer import words
from game.ui.explorer.form_sheet import FormError, FormSheet
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, NumberField, TextField, sheet

_ACROSS = 5
_CENTS = 100


class TableSheet(FormSheet):
    def __init__(self, table: Table, on_change: Callable[[Table], object]) -> None:
        self._table, self._on_change = table, on_change
        make = partial(NumberField, on_change=self.edited, on_submit=self.submit)
        names = by_position(table.setup()).names
        self._stacks = [make(name, f"{n:g}") for name, n in zip(names, table.stacks, strict=True)]
        self._prizes = TextField(
            words.PRIZES,
            "  ".join(f"{prize / _CENTS:.2f}".removesuffix(".00") for prize in table.prizes),
            on_change=self.edited,
            on_submit=self.submit,
            placeholder=words.PRIZES_EXAMPLE,
        )

    def enter(self) -> None:
        self.ui.focus(self._stacks[0].name)

    def draw(self, ui: Ui) -> None:
        count = len(self._stacks)
        across = count if count <= _ACROSS + 1 else _ACROSS
        inside = sheet(ui, 620, 268 + 73 * -(-count // across), words.STACKS_AND_PRIZES)
        form = Form(ui, inside)
        ui.text(words.STACKS, form.space(14).midleft, 14, weight=theme.MEDIUM)
        for start in range(0, count, across):
            fields = self._stacks[start : start + across]
            names = [field.name for field in fields] + [""] * (across - len(fields))
            for field, place in zip(fields, form.row(*names), strict=False):
                field.draw(ui, place, invalid=self.is_wrong(field.name))
        self._prizes.draw(ui, *form.row(words.PRIZES_CAPTION), invalid=self.is_wrong(words.PRIZES))
        self.draw_note(ui, inside, words.ABOUT_PRIZES)
        self.draw_buttons(ui, inside)

    def apply(self) -> None:
        for field in self._stacks:
            if not SHORTEST <= (field.value or 0) <= DEEPEST:
                problem = words.BAD_STACK.format(name=field.name, least=SHORTEST, most=DEEPEST)
                raise FormError(field.name, problem)
        stacks = tuple(field.value or 0 for field in self._stacks)
        parts = (part.strip(",%$€£") for part in self._prizes.text.replace("/", " ").split())
        prizes = [round(_CENTS * (read_number(part) or 0)) for part in parts]
        if len(prizes) > len(stacks) or not all(prizes) or prizes != sorted(prizes, reverse=True):
            raise FormError(words.PRIZES, words.BAD_PRIZES.format(most=len(stacks)))
        self.ui.pop()
        self._on_change(replace(self._table, stacks=stacks, prizes=tuple(prizes)))
