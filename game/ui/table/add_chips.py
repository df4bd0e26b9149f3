"""Adding chips to the player's stack in a cash game, once or at every deal."""

from functools import partial

from game.language import tr
from game.play.top_up import room_for
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, NumberField, button, sheet, slider, toggle
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.director import Director

_FIELD_WIDTH = 130


class AddChipsScene(Scene):
    overlay = True

    def __init__(self, app: App, director: Director) -> None:
        super().__init__(app)
        game, seat = director.game, director.view.hero or 0
        self._sitting, self._amounts = director.sitting, director.view.amounts
        self._buy_in, self._step = game.config.stacks[seat], game.hand.setup.stakes.unit
        # As shown, because the engine may already know how the hand ends.
        self._stack = director.view.picture.places[seat].stack
        self._room = room_for(game.config, self._stack)
        self._bankroll = self.services.store.bankroll().chips
        self._field = NumberField("Chips", on_change=self._typed, on_submit=self._add, longest=16)
        self._set(game.adding or max(self._buy_in - self._stack, 0) or self._room)

    def key(self, key: str) -> bool:
        if key.isdigit() and self._room:
            self._field.edit(self.app.ui, key)
        return key.isdigit()

    def draw(self, ui: Ui) -> None:
        inside, spell = sheet(ui, 480, 408, tr("Add chips")), self._amounts.exact
        form = Form(ui, inside)
        form.fact(tr("Your stack"), spell(self._stack))
        form.fact(tr("Table maximum"), spell(max(self._sitting.game.config.stacks)))
        form.fact(tr("Bankroll"), spell(self._bankroll))
        form.gap(14)
        self._draw_amount(ui, form)
        top = inside.bottom - 124
        ui.line([(inside.left, top), (inside.right, top)], theme.LINE)
        place, on = Rect(inside.left, top + 10, inside.width, 30), self.services.settings.top_up
        toggle(ui, place, tr("Top up automatically"), on, self._set_automatic)
        about = tr("Back to your buy-in of {amount} before every hand.", amount=spell(self._buy_in))
        ui.text(about, (inside.left, top + 50), 13, theme.MUTED, width=inside.width, shrink=0.8)
        self._draw_buttons(ui, Rect(inside.left, inside.bottom - 42, inside.width, 42))

    @property
    def _valid(self) -> bool:
        return 0 < self._chips <= self._room

    def _draw_amount(self, ui: Ui, form: Form) -> None:
        if not self._room:
            form.note(
                tr("Your stack is at the table’s maximum or above it, so nothing can be added.")
            )
            return
        row = form.space(40)
        track = Rect(row.topleft, (row.width - _FIELD_WIDTH - 14, row.height))
        slider(ui, track, "Amount", self._chips, self._slide, high=self._room, step=self._step)
        field = Rect(row.right - _FIELD_WIDTH, row.top, _FIELD_WIDTH, row.height)
        self._field.draw(ui, field, invalid=self._chips > self._room)
        if self._chips > self._room:
            form.problem(
                tr("The most that you can add is {amount}.", amount=self._amounts.exact(self._room))
            )
        elif self._chips > self._bankroll:
            form.note(tr("The house advances what your bankroll lacks, until you cash out."))
        else:
            form.note(tr("They come from your bankroll when the next hand is dealt."))

    def _draw_buttons(self, ui: Ui, row: Rect) -> None:
        main, other = Rect(row.right - 170, row.top, 170, 42), Rect(row.topleft, (134, 42))
        label = (
            tr("Add {amount}", amount=self._amounts.short(self._chips))
            if self._valid
            else tr("Add")
        )
        if self._sitting.game.adding:
            button(ui, other, tr("Add nothing"), self._withdraw)
        button(ui, Rect(main.left - 110, row.top, 100, 42), tr("Close"), self.back)
        add = partial(button, style="primary", name="Add", shortcut="return")
        add(ui, main, label, self._add, enabled=self._valid)

    def _set(self, chips: int) -> None:
        self._chips = min(chips, self._room)
        self._field.set(self._amounts.figure(self._chips))

    def _slide(self, chips: float) -> None:
        self._set(self._room if chips == self._room else self._step * round(chips / self._step))

    def _typed(self, _: str) -> None:
        self._chips = self._amounts.chips(self._field.value or 0)

    def _set_automatic(self, on: bool) -> None:
        self.services.change_settings(top_up=on)

    def _add(self) -> None:
        if not self._valid:
            return
        self._sitting.add_chips(self._chips)
        self.back()
        amount = self._amounts.exact(self._chips)
        self.app.toast(tr("Adding {amount} when the next hand is dealt.", amount=amount))

    def _withdraw(self) -> None:
        self._sitting.add_chips(0)
        self.back()
