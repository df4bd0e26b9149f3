"""The buttons that answer a turn. They show what the rules allow, and keep their places."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.language import marked, tr
from game.play.sitting import Turn
from game.rules.actions import Action, Kind
from game.rules.betting import Round
from game.rules.describe import move_name
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import NumberField, button, columns, slider
from game.ui.kit.widgets.buttons import Style
from game.ui.kit.widgets.frames import columns_for
from game.ui.shared.amounts import Amounts
from game.ui.shell.app import App
from game.ui.table.controls.guard import Guard
from game.ui.table.controls.sizing import Sizing

_Size = TypeVar("_Size")

FOLD, CALL, RAISE = "Fold", "Call", "Raise"  # Not translated: the names of the three places.
WIDTH, HEIGHT = 462, 94
_BUTTON_HEIGHT, _SIZER_HEIGHT = 54, 32
_PRESETS_WIDTH, _FIELD_WIDTH = 232, 82
_EXACT_BELOW = 10**8
_STEPS = {"up": 1, "right": 1, "down": -1, "left": -1}
_PRESET_STEPS = {marked("page up"): 1, marked("page down"): -1}


def slots(area: Rect) -> dict[str, Rect]:
    row = Rect(area.left, area.bottom - _BUTTON_HEIGHT, area.width, _BUTTON_HEIGHT)
    return dict(zip((FOLD, CALL, RAISE), columns(row, 3, 8), strict=True))


def slot_button(
    ui: Ui,
    area: Rect,
    slot: str,
    label: str,
    on_click: Callable[[], object],
    style: Style = "plain",
) -> None:
    """A button keeps its name when its label changes, and the name's first letter is its key."""
    rect, key = slots(area)[slot], slot[0]
    button(
        ui, rect, label, on_click, style=style, size=18, shortcut=key.lower(), hint=key, name=slot
    )


def call_label(price: int, stack: int, amounts: Amounts) -> str:
    call = marked("Call all in {amount}") if price == stack else marked("Call {amount}")
    return tr(call, amount=amounts.short(price, _EXACT_BELOW)) if price else tr("Check")


class Question:
    """One turn, as it is put to the player. Whatever they press answers this turn alone."""

    def __init__(
        self,
        app: App,
        turn: Turn,
        now: Round,
        guard: Guard,
        amounts: Callable[[], Amounts],
        on_answer: Callable[[Turn, Action], object],
    ) -> None:
        self.turn = turn
        self._app, self._guard, self._amounts = app, guard, amounts
        self._answer = partial(on_answer, turn)
        self._opening = not now.price
        self._stack = now.stacks[now.waiting[0]]
        self._sizing = Sizing(now, app.services.settings)
        self._field = NumberField(
            "Amount", on_change=self._typed, on_submit=self._press_raise, longest=16
        )
        self._mistyped = self._folding_for_free = self._sized = False
        self._warning, self._unit = "", amounts()

    def draw(self, ui: Ui, area: Rect) -> None:
        once, sizing, amounts = self._guard.once, self._sizing, self._amounts()
        if amounts != self._unit:  # Digits typed as chips must not go on as big blinds.
            self._unit = amounts
            self.set_size(sizing.amount)
        if self._folding_for_free:
            slot_button(ui, area, FOLD, tr("Fold anyway"), once(self._fold), "danger")
        else:
            slot_button(ui, area, FOLD, tr("Fold"), once(self._fold))
        label = call_label(sizing.legal.to_call, self._stack, amounts)
        slot_button(ui, area, CALL, label, once(self._call), "green")
        if sizing.legal.can_raise:
            kind = Kind.BET if self._opening else Kind.RAISE
            amount = amounts.short(sizing.amount, _EXACT_BELOW)
            label = move_name(kind, amount, all_in=sizing.amount == sizing.all_in)
            slot_button(ui, area, RAISE, label, self._press_raise, "primary")
        if sizing.adjustable:
            self._draw_sizer(ui, Rect(area.topleft, (area.width, _SIZER_HEIGHT)), amounts)
        if self._warning:
            self._draw_warning(ui, area)

    def key(self, key: str) -> bool:
        sizing = self._sizing
        if not sizing.adjustable:
            return False
        if key in _STEPS:
            self._resize(sizing.step, _STEPS[key])
        elif key in _PRESET_STEPS:
            self._resize(sizing.step_preset, _PRESET_STEPS[key])
        elif key == "a":
            self.set_size(sizing.most)
        elif len(key) == 1 and key in "0123456789.,":
            self._field.edit(self._app.ui, key)
        else:
            return False
        return True

    @property
    def adjustable(self) -> bool:
        return self._sizing.adjustable

    def set_size(self, amount: int) -> None:
        self._resize(self._sizing.set, amount)

    def suggest(self, amount: int) -> None:
        """A size that the player has chosen stays."""
        if not (self._sized or self._field.focused):
            self.set_size(amount)

    def wheel(self, notches: int) -> None:
        if self._sizing.adjustable:
            self._resize(self._sizing.step, notches)

    def _draw_sizer(self, ui: Ui, row: Rect, amounts: Amounts) -> None:
        sizing = self._sizing
        sizing.offer(self._app.services.settings)  # They can be changed during a turn.
        presets = Rect(row.topleft, (_PRESETS_WIDTH, row.height))
        widths = [max(ui.measure(name, 13, theme.SEMIBOLD), 26) + 14 for name in sizing.presets]
        cells = columns_for(presets, widths, 4)
        # Of presets that come to the same amount, the last says it best.
        chosen = {size: name for name, size in sizing.presets.items()}.get(sizing.amount)
        for (name, size), cell in zip(sizing.presets.items(), cells, strict=True):
            choose = partial(self.set_size, size)
            button(ui, cell, name, choose, style="selected" if name == chosen else "plain", size=13)
        width = max(_FIELD_WIDTH, ui.measure(amounts.figure(sizing.most), 12, theme.MEDIUM) + 26)
        field = Rect(row.right - width, row.top, width, row.height)
        track = Rect(presets.right + 8, row.top, field.left - presets.right - 16, row.height)
        ui.box(track.inflate(8, 0), theme.NIGHT, theme.RADIUS)  # A room's floor would hide it.
        slide = partial(self._resize, sizing.slide)
        slider(ui, track, "Size", sizing.share, slide, on_step=self.wheel)
        if not self._field.focused and not self._mistyped:
            self._field.set(amounts.figure(sizing.amount))
        self._field.draw(ui, field, invalid=self._mistyped)

    def _draw_warning(self, ui: Ui, area: Rect) -> None:
        width = min(ui.measure(self._warning, 13, theme.MEDIUM) + 24, area.width)
        rect = Rect(area.right - width, area.top - 30, width, 24)
        ui.box(rect, theme.RAISED, 7, border=theme.GOLD)
        style = 13, theme.INK, theme.MEDIUM
        ui.text(self._warning, rect.center, *style, align="center", width=width - 12)

    def _resize(self, change: Callable[[_Size], object], value: _Size) -> None:
        change(value)
        self._sized = True
        self._mistyped, self._warning = False, ""
        self._field.set(self._amounts().figure(self._sizing.amount))

    def _typed(self, _: str) -> None:
        sizing, amounts = self._sizing, self._amounts()
        chips = amounts.chips(self._field.value or 0)
        sizing.set(chips)
        self._sized = True
        self._mistyped, self._warning = chips != sizing.amount, ""

    def _fold(self) -> None:
        if self._sizing.legal.to_call or self._folding_for_free:
            self._answer(Action.fold())
        else:
            self._folding_for_free = True
            self._warning = tr("Checking is free. Fold anyway?")

    def _call(self) -> None:
        self._answer(Action.call())

    def _press_raise(self) -> None:
        """A press that is dropped as too early still ends the figure, so 9 again is not 99."""
        self._field.set(self._field.text)
        self._guard.once(self._raise)()

    def _raise(self) -> None:
        sizing, amounts = self._sizing, self._amounts()
        if self._mistyped:
            self.set_size(sizing.amount)
            limit = marked("The least you can make it is {amount}.")
            if sizing.amount == sizing.most:
                limit = marked("The most you can make it is {amount}.")
            self._warning = tr(limit, amount=amounts.exact(sizing.amount))
        else:
            self._answer(Action.raise_to(sizing.amount))
