"""The graph of winnings, hand by hand."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple, Self

from game.language import number, tr
from game.records.store import Winnings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.buttons import SIDEWAYS
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import gain_color
from game.ui.shared.spelling import signed

_AXIS, _FOOT, _LABELS = 50, 24, 74
_MARGIN = 0.06
_KEY_STEPS = 40
_CUT_FROM = 10**5


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    color: Color
    stroke: float = 2.2


def ticks(low: float, high: float, most: int) -> list[int]:
    """Round whole numbers, evenly spaced, from `low` to `high`."""
    rough = max((high - low) / most, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    return [step * n for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


class Graph:
    """Each line is named where it ends, so that colour is not needed to tell them apart."""

    def __init__(
        self, hands: Sequence[int], lines: Sequence[Series], spell: Callable[[float], str]
    ) -> None:
        """Each line has a value for each of `hands`. The last is the main one, and is shaded."""
        self._hands, self._series, self._spell = hands, lines, spell
        values = [value for series in self._series for value in series.values]
        margin = max((max(values) - min(values)) * _MARGIN, 1)
        self._span = min(values) - margin, max(values) + margin
        self._plot = Rect()
        self._mouse: Point | None = None
        self.cursor: int | None = None
        """The point whose figures are shown."""

    @classmethod
    def in_big_blinds(cls, winnings: Winnings, *, adjusted: bool) -> Self:
        color = gain_color(round(winnings.actual[-1], 1))
        lines = [Series(tr("Actual") if adjusted else tr("Result"), winnings.actual, color)]
        if adjusted:
            lines.insert(0, Series(tr("Adjusted"), winnings.adjusted, theme.GOLD, 1.3))
        return cls(winnings.hands, lines, lambda value: f"{signed(value)} BB")

    @classmethod
    def in_chips(cls, nets: Sequence[int]) -> Self:
        """From what each hand won."""
        totals = list(accumulate(nets, initial=0))
        line = Series(tr("Result"), totals, gain_color(totals[-1]))
        return cls(range(len(totals)), [line], lambda chips: Amounts().signed(round(chips)))

    def follow(self, mouse: Point) -> bool:
        """True if the pointer has moved to another point."""
        if mouse == self._mouse:
            return False
        self._mouse, before, self.cursor = mouse, self.cursor, None
        if self._plot.collidepoint(mouse):
            hands = (mouse[0] - self._plot.left) / self._plot.width * self._hands[-1]
            self.cursor = min(bisect_left(self._hands, round(hands)), len(self._hands) - 1)
        return before != self.cursor

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.add(Control("Graph", rect, on_key=self._key))
        size = rect.width - _AXIS - _LABELS, rect.height - _FOOT - 8
        plot = self._plot = Rect((rect.left + _AXIS, rect.top + 8), size)
        levels, last = ticks(*self._span, max(4, int(plot.height / 36))), max(self._hands[-1], 1)

        def at(hands: float, value: float) -> Point:
            rise = (value - self._span[0]) / (self._span[1] - self._span[0])
            return plot.left + plot.width * hands / last, plot.bottom - plot.height * rise

        for level in levels:
            ui.line([at(0, level), at(last, level)], theme.RAISED if level else theme.FAINT)
            label = Amounts().signed(level, _CUT_FROM).lstrip("+")
            place = plot.left - 10, at(0, level)[1]
            ui.text(label, place, 12, theme.MUTED, align="right", width=_AXIS - 6, shrink=0.7)
        for hands in ticks(0, last, 8):
            place = at(hands, 0)[0], plot.bottom + 16
            ui.text(number(hands), place, 12, theme.MUTED, align="center")
        ui.text(tr("hands"), (rect.right, plot.bottom + 16), 12, theme.FAINT, align="right")
        lines = [list(map(at, self._hands, series.values)) for series in self._series]
        ui.polygon([*lines[-1], at(last, 0)], theme.translucent(self._series[-1].color, 0.08))
        for series, points in zip(self._series, lines, strict=True):
            ui.line(points, series.color, series.stroke)
        self._name_lines(ui, [points[-1] for points in lines])
        if self.cursor is not None:
            self._draw_cursor(ui, self.cursor, [points[self.cursor] for points in lines])

    def _name_lines(self, canvas: Canvas, ends: list[Point]) -> None:
        gap, plot = 18, self._plot
        ranked = sorted(zip(ends, self._series, strict=True), key=lambda pair: pair[0][1])
        y = plot.top - gap
        for place, (end, series) in enumerate(ranked):
            y = min(max(end[1], y + gap), plot.bottom - 4 - gap * (len(ranked) - 1 - place))
            canvas.circle(end, 3.5, series.color)
            at, style = (plot.right + 10, y), (13, series.color, theme.SEMIBOLD)
            canvas.text(series.name, at, *style, width=_LABELS - 10, shrink=0.85)

    def _draw_cursor(self, canvas: Canvas, index: int, points: list[Point]) -> None:
        plot, x = self._plot, points[0][0]
        canvas.line([(x, plot.top), (x, plot.bottom)], theme.FAINT)
        for series, point in zip(self._series, points, strict=True):
            canvas.circle(point, 5, series.color, border=theme.PANEL, stroke=1.5)
        box = Rect(x + 12, plot.top, 176, 34 + 20 * len(points))
        if points[-1][1] < plot.centery:
            box.bottom = plot.bottom
        if box.right > plot.right:
            box.right = x - 12
        canvas.box(box, theme.NIGHT, 8, border=theme.LINE)
        left, right, y = box.left + 12, box.right - 12, box.top + 17
        canvas.text(
            tr("After hand {number:,}", number=self._hands[index]), (left, y), 12, theme.MUTED
        )
        for series in reversed(self._series):
            y += 20
            canvas.text(series.name, (left, y), 13, series.color, theme.MEDIUM, width=62)
            figure = self._spell(series.values[index])
            canvas.text(figure, (right, y), 13, align="right", width=90, shrink=0.7)

    def _key(self, key: str) -> bool:
        if key in SIDEWAYS:
            last = len(self._hands) - 1
            step = SIDEWAYS[key] * max(1, last // _KEY_STEPS)
            self.cursor = last if self.cursor is None else min(max(self.cursor + step, 0), last)
        return key in SIDEWAYS
