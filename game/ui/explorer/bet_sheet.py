"""Asks for a bet or raise of a size that is not on offer."""

from collections.abc import Callable

from game.language import read_number, tr
from game.rules.actions import Action
from game.rules.view import SeatView
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, TextField, sheet
from game.ui.shared.amounts import Amounts
from game.ui.shared.form_sheet import FormError, FormSheet


class BetSheet(FormSheet):
    def __init__(
        self, view: SeatView, amounts: Amounts, on_bet: Callable[[Action], object]
    ) -> None:
        self._view, self._amounts, self._on_bet = view, amounts, on_bet
        self._field = TextField(
            tr("Total for the street"),
            on_change=self.edited,
            on_submit=self.submit,
            placeholder=tr("Or a share of the pot, such as 125%"),
        )
        least, most = amounts.exact(view.min_raise_to), amounts.exact(view.max_raise_to)
        self._bounds = tr("Give an amount from {least} to {most}.", least=least, most=most)

    def enter(self) -> None:
        self.ui.focus(self._field.name)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 400, 236, tr("Another size"))
        self._field.draw(
            ui, *Form(ui, inside).row(tr("Total for the street")), invalid=bool(self.problem)
        )
        self.draw_note(ui, inside, self._bounds)
        self.draw_buttons(ui, inside)

    def apply(self) -> None:
        view, text = self._view, self._field.text.strip()
        figure = read_number(text.removesuffix("%").strip()) or 0
        total = self._amounts.chips(figure)
        if text.endswith("%"):
            total = view.round.price + round(figure / 100 * (view.pot + view.to_call))
        action = view.round.nearest_raise(total)
        # The bounds are shown rounded, and what is shown must be accepted.
        if self._amounts.figure(action.amount) != self._amounts.figure(total):
            raise FormError(self._field.name, self._bounds)
        self.ui.pop()
        self._on_bet(action)
