"""A question or a message over the current scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets.buttons import Style, button

_WIDTH, _WIDEST, _PADDING = 520, 1100, 28


class Choice(NamedTuple):
    label: str
    on_click: Callable[[], object] | None = None
    style: Style = "plain"


class Dialog(Layer):
    """Closes before it calls the choice. Enter takes the last choice; Escape takes none."""

    overlay = True

    def __init__(self, title: str, message: str, choices: Sequence[Choice] = ()) -> None:
        self.title = title
        self.message = message
        self.choices = choices or [Choice(tr("OK"), style="primary")]

    def draw(self, ui: Ui) -> None:
        size = ui.enlarged(15)
        widths = [
            max(96, ui.measure(each.label, size, theme.SEMIBOLD) + 36) for each in self.choices
        ]
        gaps = 10 * (len(widths) - 1)
        width = min(max(_WIDTH * ui.text_size - 2 * _PADDING, sum(widths) + gaps), _WIDEST)
        height = min(ui.paragraph_height(self.message, width, size), 500)
        inside = sheet(ui, width + 2 * _PADDING, height + 160, self.title)
        ui.paragraph(self.message, Rect(inside.topleft, (width, height)), color=theme.MUTED)
        squeeze = min(1, (width - gaps) / sum(widths))
        left = inside.right - sum(widths) * squeeze - gaps
        for choice, natural in zip(self.choices, widths, strict=True):
            rect = Rect(left, inside.bottom - 42, natural * squeeze, 42)
            choose = partial(self._choose, choice)
            button(ui, rect, choice.label, choose, style=choice.style)
            left = rect.right + 10

    def enter(self) -> None:
        self.ui.focus(self.choices[-1].label)

    def key(self, key: str) -> bool:
        if key == "return":
            self._choose(self.choices[-1])
        return key == "return"

    def _choose(self, choice: Choice) -> None:
        self.ui.pop()
        if choice.on_click:
            choice.on_click()


def sheet(ui: Ui, width: float, height: float, title: str) -> Rect:
    """Dims the window behind a centred sheet. Returns the space under its title."""
    ui.box(ui.bounds, (5, 8, 12, 175))
    rect = Rect((theme.WIDTH - width) / 2, (theme.HEIGHT - height) / 2, width, height)
    ui.shadow(rect.move(0, 10), 16, 32)
    ui.box(rect, theme.PANEL, 16, border=theme.LINE)
    inside = rect.inflate(-2 * _PADDING, -2 * _PADDING)
    ui.text(title, (inside.left, inside.top + 10), 20, weight=theme.BOLD, width=inside.width)
    return Rect(inside.left, inside.top + 36, inside.width, inside.height - 36)
