"""A list of any length that draws only the rows in view."""

import math
from collections.abc import Callable
from functools import partial

from game.language import english
from game.ui.kit import theme
from game.ui.kit.canvas import Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui

_BAR = 12
_SHORTEST_THUMB = 28
_ROWS_A_NOTCH = 2


class ScrollList:
    """Rows are controls named "`name` 0", "`name` 1" and so on."""

    def __init__(self, name: str, row_height: float) -> None:
        self.name = english(name)
        self.row_height = row_height
        self.offset = 0.0
        self.cursor = 0  # The row that the keyboard is on.

    def draw(
        self,
        ui: Ui,
        rect: Rect,
        count: int,
        draw_row: Callable[[int, Rect], object],
        on_choose: Callable[[int], object] | None = None,
    ) -> None:
        hidden = max(0.0, count * self.row_height - rect.height)
        self.offset = min(max(self.offset, 0), hidden)
        self.cursor = max(0, min(self.cursor, count - 1))
        key = partial(self._key, rect.height, count, on_choose)
        page = Control(self.name, rect, on_scroll=self._scroll_by, on_swipe=self._pull, on_key=key)
        focused = ui.add(page).focused
        first = int(self.offset / self.row_height)
        last = min(count, math.ceil((self.offset + rect.height) / self.row_height))
        with ui.clip(rect):
            for index in range(first, last):
                top = rect.top + index * self.row_height - self.offset
                row = Rect(rect.left, top, rect.width - (_BAR if hidden else 0), self.row_height)
                if on_choose:
                    choose = partial(self._choose, on_choose, index)
                    state = ui.add(Control(f"{self.name} {index}", row, choose, focusable=False))
                    if state.hovered or (focused and ui.keyboard and index == self.cursor):
                        ui.box(row, theme.translucent(theme.WHITE, 0.09), 7)
                draw_row(index, row)
        if hidden:
            self._scroll_bar(ui, Rect(rect.right - _BAR, rect.top, _BAR, rect.height), hidden)

    def reveal(self, index: int, height: float) -> None:
        """Puts the cursor on a row, and scrolls a list of that height just enough to show it."""
        self.cursor = index
        top = index * self.row_height
        self.offset = min(max(self.offset, top + self.row_height - height), top)

    def _scroll_bar(self, ui: Ui, track: Rect, hidden: float) -> None:
        length = max(_SHORTEST_THUMB, track.height**2 / (track.height + hidden))
        travel = max(1.0, track.height - length)

        def drag(point: Point) -> None:
            self.offset = hidden * (point[1] - track.top - length / 2) / travel

        state = ui.add(Control(f"{self.name} bar", track, on_drag=drag, focusable=False))
        thumb = Rect(track.right - 6, track.top + travel * self.offset / hidden, 5, length)
        ui.box(thumb, theme.MUTED if state.hovered or state.pressed else theme.FAINT, 2.5)

    def _scroll_by(self, notches: int) -> None:
        self.offset -= notches * _ROWS_A_NOTCH * self.row_height

    def _pull(self, down: float) -> None:
        self.offset -= down

    def _choose(self, on_choose: Callable[[int], object], index: int) -> None:
        self.cursor = index
        on_choose(index)

    def _key(
        self, height: float, count: int, on_choose: Callable[[int], object] | None, key: str
    ) -> bool:
        page = int(height / self.row_height)
        moves = {"up": -1, "down": 1, "page up": -page, "page down": page}  # Not translated
        moves |= {"home": -count, "end": count}
        if not count:
            return False
        if key in moves and on_choose:
            self.reveal(min(max(self.cursor + moves[key], 0), count - 1), height)
        elif key in moves:
            self.offset += moves[key] * self.row_height
        elif key in ("return", "space") and on_choose:
            on_choose(self.cursor)
        else:
            return False
        return True
