"""The hand log: a scrolling list of what has been shown."""

from collections import deque

from game.ui.kit import theme, typeface
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList
from game.ui.table.log.narration import Line

_KEPT = 400
_SIZE, _ROW = 13, 20


class HandLog:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=_KEPT)
        self._list = ScrollList("Log", _ROW)
        self._rows: deque[Line] = deque(maxlen=_KEPT)
        self.in_blinds = False
        self._width, self._rows_in_blinds = 0.0, False
        self._end = 0.0  # The offset at which the newest line shows.

    def add(self, line: Line) -> None:
        self.lines.append(line)
        if self._width:
            self._add_rows(line)

    def clear(self) -> None:
        self.lines.clear()
        self._rows.clear()
        self._end = 0

    def draw(self, ui: Ui, rect: Rect) -> None:
        """Follows the newest line, unless the player has scrolled back."""
        ui.box(rect, theme.translucent(theme.PANEL, 0.85), theme.RADIUS, border=theme.LINE)
        height = (rect.height - 10) // _ROW * _ROW
        inside = Rect(rect.left + 14, rect.centery - height / 2, rect.width - 18, height)
        following = self._list.offset >= self._end
        if (self._width, self._rows_in_blinds) != (inside.width - 30, self.in_blinds):
            self._width, self._rows_in_blinds = inside.width - 30, self.in_blinds
            self._rows.clear()
            for line in self.lines:
                self._add_rows(line)
        self._end = max(0, len(self._rows) * _ROW - height)
        if following:
            self._list.offset = self._end

        def draw_row(index: int, row: Rect) -> None:
            text, color, _ = self._rows[index]
            ui.text(text, row.midleft, _SIZE, color)

        self._list.draw(ui, inside, len(self._rows), draw_row)

    def _add_rows(self, line: Line) -> None:
        whole = (self._rows_in_blinds and line.in_blinds) or line.text
        for text in typeface.wrap(whole, _SIZE, theme.REGULAR, self._width):
            if len(self._rows) == _KEPT and self._list.offset < self._end:
                self._list.offset -= _ROW  # The oldest row goes, and what is in view must stay.
            self._rows.append(Line(text, line.color))
