"""The explorer's keys, on a sheet."""

from game.language import marked, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import button, key_cap, sheet

_ROW = 32
_KEYS = (
    ("1–9, 0", marked("Take a move, or bet another size")),
    (marked("← →, Home, End"), marked("Go back and forth along the line")),
    (marked("G, then arrows"), marked("Point at hands in the grid")),
    ("V, F", marked("Change what the grid shows, or fill its cells")),
    ("C, N", marked("Choose this street’s cards, or deal new ones")),
    ("R, S", marked("Ranges and equity; pot, stacks, rake and sizes")),
    ("L, W", marked("Lock this decision; other ways to leave sound play")),
    ("O", marked("Report over many flops")),
    ("D, T", marked("Solve deeper; train this spot")),
    ("P, B", marked("Back to the hand as played; chips or big blinds")),
    (marked("Ctrl+S"), marked("Save this study, or open another")),
    (marked("Ctrl+C, Ctrl+Z"), marked("Copy a range; undo a change")),
)


class KeyList(Layer):
    overlay = True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 560, _ROW * len(_KEYS) + 150, tr("Keys"))
        for row, (keys, use) in enumerate(_KEYS):
            y = inside.top + _ROW * (row + 0.5)
            ui.text(
                tr(use), (inside.left, y), 14, theme.MUTED, width=inside.width - 140, shrink=0.8
            )
            key_cap(ui, tr(keys), (inside.right, y))
        place = Rect(inside.right - 104, inside.bottom - 42, 104, 42)
        button(ui, place, tr("Close"), self.back, style="primary", shortcut="return")
