"""Lays captioned controls down a column."""

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.widgets.frames import caption, columns

_CAPTION, _CONTROL, _GAP = 22, 38, 13


class Form:
    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self._canvas = canvas
        self._area = area
        self._top = area.top

    def gap(self, height: float) -> None:
        self._top += height

    def space(self, height: float) -> Rect:
        rect = Rect(self._area.left, self._top, self._area.width, height)
        self._top = rect.bottom + _GAP
        return rect

    def row(self, *captions: str) -> list[Rect]:
        """A place for a control under each caption."""
        self.gap(_CAPTION)
        places = columns(self.space(_CONTROL), len(captions), 10)
        for text, place in zip(captions, places, strict=True):
            caption(self._canvas, text, (place.left, place.top - 13))
        return places

    def note(self, text: str) -> None:
        self.space(self._canvas.paragraph(text, self._rest(), 13, theme.MUTED))

    def problem(self, text: str) -> None:
        """Explains what is wrong with the row above."""
        self.gap(-8)
        rest = self._rest()
        self._canvas.icon("warning", (rest.left + 7, rest.top + 9), 14, theme.RED)
        words = Rect(rest.left + 20, rest.top, rest.width - 20, rest.height)
        self.gap(self._canvas.paragraph(text, words, 13, theme.RED) + 6)

    def fact(self, label: str, value: str) -> None:
        y = self._top + 12
        room = (
            self._area.right - self._canvas.text(label, (self._area.left, y), 14, theme.MUTED).right
        )
        at = self._area.right, y
        self._canvas.text(value, at, 14, align="right", width=room - 12, shrink=0.8)
        self.gap(26)

    def _rest(self) -> Rect:
        return Rect(self._area.left, self._top, self._area.width, self._area.bottom - self._top)
