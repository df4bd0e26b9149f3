"""The form on which the player gives the prizes of a tournament from elsewhere."""

from collections.abc import Callable

from game.errors import FifthStreetError
from game.language import number, tr
from game.records.payouts import Payouts, prizes_text, read_prizes
from game.records.record import HandRecord
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, NumberField, TextField, sheet
from game.ui.shared.form_sheet import FormError, FormSheet


class PrizesSheet(FormSheet):
    def __init__(self, record: HandRecord, on_change: Callable[[Payouts | None], object]) -> None:
        given, self._on_change = record.payouts or Payouts(()), on_change
        self._at_the_table = sum(record.setup.stacks) // record.scale
        self._prizes = TextField(
            tr("Prize list"),
            prizes_text(given.prizes),
            on_change=self.edited,
            on_submit=self.submit,
            placeholder=tr("For example, 50 30 20"),
            longest=2000,
        )
        self._chips = NumberField(
            tr("Chips in play"),
            str(given.chips or ""),
            on_change=self.edited,
            on_submit=self.submit,
            placeholder=tr("Empty for one table"),
        )

    def enter(self) -> None:
        self.ui.focus(self._prizes.name)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 560, 330, tr("This tournament’s prizes"))
        form = Form(ui, inside)
        for field, caption in (
            (self._prizes, tr("Amounts or shares, first place first")),
            (self._chips, tr("Chips in the whole tournament: entrants times the starting stack")),
        ):
            field.draw(ui, *form.row(caption), invalid=self.is_wrong(field.name))
        note = tr("Every hand of this tournament is then graded by the money, and not in chips.")
        self.draw_note(ui, inside, note)
        self.draw_buttons(ui, inside)

    def apply(self) -> None:
        try:
            prizes = read_prizes(self._prizes.text)
        except FifthStreetError as error:
            raise FormError(self._prizes.name, str(error)) from None
        chips = int(self._chips.value or 0)
        if self._chips.text.strip() and chips < self._at_the_table:
            problem = tr("This table alone has {chips} chips.", chips=number(self._at_the_table))
            raise FormError(self._chips.name, problem)
        self.ui.pop()
        self._on_change(Payouts(prizes, chips) if prizes else None)
