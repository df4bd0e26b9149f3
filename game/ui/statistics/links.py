"""Figures that list their hands when they are clicked."""

from typing import Any, Protocol

from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.shared.marks import figure_tile


class Show(Protocol):
    def __call__(self, **fields: Any) -> object:
        """Lists the page's hands, narrowed by these fields of a filter."""


def link(ui: Ui, rect: Rect, name: str, show: Show, radius: float = 14, **fields: Any) -> None:
    """Call it after drawing the figure."""
    if ui.add(Control(name, rect, lambda: show(**fields), radius=radius)).hovered:
        ui.box(rect, theme.translucent(theme.WHITE, 0.04), radius, border=theme.FAINT)


def linked_tile(
    ui: Ui, rect: Rect, words: tuple[str, str, str], color: theme.Color, show: Show, **fields: Any
) -> None:
    figure_tile(ui, rect, *words, color)
    link(ui, rect, words[0], show, **fields)
