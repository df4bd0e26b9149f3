"""The explorer's keys, on a sheet."""

from game.ui.explorer import words
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import button, key_cap, sheet

_ROW = 32


class KeyList(Layer):
    overlay = True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 560, _ROW * len(words.KEY_LIST) + 150, words.KEYS)
        for row, (keys, use) in enumerate(words.KEY_LIST):
            y = inside.top + _ROW * (row + 0.5)
            ui.text(use, (inside.left, y), 14, theme.MUTED, width=inside.width - 140, shrink=0.8)
            key_cap(ui, keys, (inside.right, y))
        place = Rect(inside.right - 104, inside.bottom - 42, 104, 42)
        button(ui, place, words.CLOSE, self.back, style="primary", shortcut="return")
