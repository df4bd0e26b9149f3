"""The choice of how much a stroke on a grid lays down."""

from collections.abc import Callable

from game.language import percent, tr
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import segmented


def draw_brush(ui: Ui, rect: Rect, weight: float, on_change: Callable[[float], object]) -> None:
    weights = {each: percent(each) for each in (0.25, 0.5, 0.75, 1.0)}
    segmented(ui, rect, tr("Brush"), weights, weight, on_change, size=13)
