"""A keyboard on the screen, for filling in a field by touch or with a gamepad."""

import string
from copy import copy
from functools import partial

from game.language import tr, tr_in
from game.ui.kit import clipboard, lettering
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.dialog import sheet
from game.ui.kit.widgets.frames import columns
from game.ui.kit.widgets.text_field import TextField

_SIGNS = ".,-+%/:_’?!@~\\()"
_ACROSS, _KEY, _GAP = 13, 48, 6


class ScreenKeys(Layer):
    """It edits a copy of the field, and has only the keys that the field would take."""

    overlay = True

    def __init__(self, field: TextField) -> None:
        self._field, self._draft = field, copy(field)
        self._draft.name, self._draft.on_change, self._draft.on_submit = "draft", None, self._finish
        self._draft.set(field.text)
        self._draft.focused = False
        every = string.digits + string.ascii_lowercase + lettering.other_letters() + _SIGNS
        self._characters = field.accept(every)
        self._capitals = False

    @classmethod
    def offer(cls, ui: Ui) -> bool:
        """Opens if a field has the focus."""
        field = ui.focused_control and ui.focused_control.typing
        if isinstance(field, TextField) and not isinstance(ui.top, cls):
            ui.push(cls(field))
            return True
        return False

    def enter(self) -> None:
        self.ui.focus("key 1")  # Not translated

    def draw(self, ui: Ui) -> None:
        step, rows = _KEY + _GAP, -(-len(self._characters) // _ACROSS)
        inside = sheet(ui, 900, (rows + 2) * step + 100, tr("Type here"))
        self._draft.draw(ui, Rect(inside.topleft, (inside.width, _KEY)), size=18)
        row = Rect(inside.left, inside.top + step + _GAP, inside.width, _KEY)
        cells = columns(row, _ACROSS, _GAP)
        for index, character in enumerate(self._characters):
            shown = character.upper() if self._capitals else character
            cell, typed = cells[index % _ACROSS], partial(self._draft.insert, shown)
            button(ui, cell.move(0, index // _ACROSS * step), shown, typed, name=f"key {character}")
        *others, last = columns(row.move(0, rows * step), 5, _GAP)
        erase, paste, space, capitals = (partial(button, ui, cell) for cell in others)
        erase(tr("Erase"), self._draft.erase, shortcut="f")
        paste(tr("Paste"), lambda: self._draft.insert(clipboard.paste().strip()))
        words = bool(self._field.accept("a"))
        space(tr_in("key", "Space"), partial(self._draft.insert, " "), enabled=words)
        capitals(tr("Capitals"), self._shift, enabled=words)
        button(ui, last, tr("Done"), self._finish, style="primary", shortcut="r")

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> None:
        self.ui.pop()
        self._field.edit(self.ui, self._draft.text)
        self.ui.blur()
