"""A choice among many options, and the menu that it opens."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets.buttons import shade
from game.ui.kit.widgets.frames import popover
from game.ui.kit.widgets.scroll_list import ScrollList

T = TypeVar("T")

_ROW, _PADDING, _MOST_ROWS = 34, 6, 10.5  # Half a row showing says that there are more.


def dropdown(
    ui: Ui,
    rect: Rect,
    name: str,
    options: Mapping[T, str],
    value: T,
    on_change: Callable[[T], object],
    *,
    size: float = 15,
    shown: str = "",
) -> None:
    """`shown` is a shorter label for the chosen option, where the closed box is narrow."""

    def open_menu() -> None:
        ui.push(Menu(rect, options, on_change, value))

    state = ui.add(Control(name, rect, open_menu))
    ui.box(rect, shade(theme.NIGHT, state), theme.RADIUS, border=theme.LINE)
    at, room = (rect.left + 12, rect.centery), rect.width - 42
    label = shown or options.get(value, "")
    ui.text(label, at, size, weight=theme.MEDIUM, width=room, shrink=0.85)
    ui.icon("chevron-down", (rect.right - 18, rect.centery), 16, theme.MUTED)


class Menu(Layer, Generic[T]):
    """A list that opens beside `anchor`, and closes before it calls `on_choose`."""

    overlay = True

    def __init__(
        self,
        anchor: Rect,
        options: Mapping[T, str],
        on_choose: Callable[[T], object],
        value: T | None = None,
    ) -> None:
        self.options = list(options.items())
        self.on_choose = on_choose
        self.value = value
        self._anchor = anchor
        self.list = ScrollList("Menu", _ROW)
        chosen = (index for index, (option, _) in enumerate(self.options) if option == value)
        self.list.cursor = next(chosen, 0)

    def enter(self) -> None:
        anchor, size = self._anchor, self.ui.enlarged(15)
        widest = max((self.ui.measure(label, size) for _, label in self.options), default=0)
        height = min(len(self.options), _MOST_ROWS) * _ROW
        width = max(anchor.width, min(widest + 76, 480 * self.ui.text_size))
        self.rect = Rect(anchor.left, anchor.bottom + 4, width, height + 2 * _PADDING)
        if self.rect.bottom > theme.HEIGHT - 8:
            self.rect.bottom = anchor.top - 4
        self.list.reveal(self.list.cursor, height)
        self.ui.focus(self.list.name)

    def key(self, key: str) -> bool:
        """A letter or a figure goes to the next option that starts with it."""
        if len(key) != 1:
            return False
        here, count = self.list.cursor, len(self.options)
        following = ((here + step) % count for step in range(1, count + 1))
        starts = (at for at in following if self.options[at][1].casefold().startswith(key))
        self.list.reveal(next(starts, here), self.rect.height - 2 * _PADDING)
        self.ui.focus(self.list.name, ring=True)
        return True

    def draw(self, ui: Ui) -> None:
        def draw_row(index: int, row: Rect) -> None:
            option, label = self.options[index]
            ui.text(label, (row.left + 10, row.centery), width=row.width - 44)
            if option == self.value:
                ui.text("✓", (row.right - 10, row.centery), 14, theme.GOLD, align="right")

        ui.add(Control("Close menu", ui.bounds, self.back, focusable=False))
        popover(ui, self.rect)
        inside = self.rect.inflate(-2 * _PADDING, -2 * _PADDING)
        self.list.draw(ui, inside, len(self.options), draw_row, self._choose)

    def _choose(self, index: int) -> None:
        self.ui.pop()
        self.on_choose(self.options[index][0])
