"""The statistics' first page: the result, its graph, and the leaks."""

from game.coach.leaks import FEWEST_CHANCES, Leak
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, columns, panel
from game.ui.shared.graph import Graph
from game.ui.shared.marks import empty_page, figure_tile, gain_color
from game.ui.shared.words import cash_text, dotted, signed
from game.ui.statistics.figures import RATES, Figures
from game.words import counted

_TILES, _GAP = 104, 14
_LEAK, _NOTE = 108, 58
_MOST_SUSPECTS = 4
_WHEN_NAMED = (
    "A leak is a habit that costs chips. It is named here once you have had "
    f"{FEWEST_CHANCES} chances at it and luck cannot explain it."
)


class Overview:
    def __init__(self, figures: Figures) -> None:
        self.figures, self.leaks = figures, figures.leaks
        self.graph = Graph.in_big_blinds(figures.winnings, adjusted=True)
        # A short session proves few leaks, but it does show where to look.
        suspects = ", ".join(figures.suspects[:_MOST_SUSPECTS])
        self._watch = suspects and f"Worth watching: {suspects}."
        self._list = ScrollList("Leaks", _LEAK)

    def draw(self, ui: Ui, area: Rect) -> None:
        _draw_tiles(ui, Rect(area.topleft, (area.width, _TILES)), self.figures)
        top = area.top + _TILES + _GAP
        left = Rect(area.left, top, 820, area.bottom - top)
        inside = panel(ui, left, "Winnings, in big blinds")
        note = "Adjusted counts each all-in at its odds, whoever won it."
        ui.text(note, (inside.right, left.top + 29), 13, theme.MUTED, align="right")
        self.graph.draw(ui, inside)
        self._draw_leaks(ui, Rect(left.right + _GAP, top, area.width - 820 - _GAP, left.height))

    def _draw_leaks(self, ui: Ui, rect: Rect) -> None:
        inside = panel(ui, rect, "Leaks")
        if self.leaks:
            found = f"{len(self.leaks)} found" + ", worst first" * (len(self.leaks) > 1)
            ui.text(found, (inside.right, rect.top + 29), 13, theme.MUTED, align="right")
            rows = Rect(inside.topleft, (inside.width + 10, inside.height + 8))
            self._list.draw(
                ui, rows, len(self.leaks), lambda i, r: _draw_leak(ui, r, self.leaks[i])
            )
            if len(self.leaks) * _LEAK < inside.height - _NOTE:
                place = Rect(inside.left, inside.bottom - _NOTE, inside.width, _NOTE)
                ui.paragraph(self._watch or _WHEN_NAMED, place, 13, theme.MUTED)
        elif self._watch:
            empty_page(ui, inside, "eye", "None for certain", self._watch)
        elif all(self.figures.reading(stat).enough for stat in RATES):
            advice = "None of your rates is clearly outside its healthy band."
            empty_page(ui, inside, "check", "No leaks found", advice)
        else:
            empty_page(ui, inside, "eye", "None so far", _WHEN_NAMED)


def _draw_tiles(canvas: Canvas, row: Rect, figures: Figures) -> None:
    tally = figures.report.overall
    result = dotted(cash_text(figures.cash), counted(tally.hands, "hand"))
    rate, margin, luck = tally.bb_per_100, tally.ci95, tally.net_bb - tally.adjusted_bb
    if margin is None:
        sure = "One hand says nothing yet"
    elif abs(rate) <= margin:
        sure = "95% interval: too early to tell"
    else:
        sure = f"95% interval: clearly {'winning' if rate > 0 else 'losing'}"
    tiles = (
        (
            "Result",
            f"{signed(tally.net_bb)} bb",
            result,
            tally.net_bb,
        ),
        ("Big blinds per 100 hands", _with_margin(rate, margin), sure, rate),
        (
            "All-in adjusted, per 100 hands",
            _with_margin(tally.adjusted_per_100, tally.adjusted_ci95),
            "A steadier guide to how you play",
            tally.adjusted_per_100,
        ),
        ("All-in luck", f"{signed(luck)} bb", "What all-ins paid, less their odds", round(luck, 1)),
    )
    for (title, figure, note, gain), rect in zip(tiles, columns(row, 4, _GAP), strict=True):
        figure_tile(canvas, rect, title, figure, note, gain_color(gain))


def _with_margin(rate: float, margin: float | None) -> str:
    return signed(rate) + (f" ± {signed(margin).lstrip('+')}" if margin is not None else "")


def _draw_leak(canvas: Canvas, row: Rect, leak: Leak) -> None:
    left, room = row.left + 30, row.width - 36
    canvas.line([row.topleft, (row.right - 6, row.top)], theme.LINE)
    canvas.icon("warning", (row.left + 10, row.top + 22), 18, theme.GOLD)
    canvas.text(leak.title, (left, row.top + 22), 15, weight=theme.SEMIBOLD, width=room, shrink=0.8)
    place = Rect(left, row.top + 36, room, row.height - 37)
    size = 13 if canvas.paragraph_height(leak.text, room, 13) <= place.height else 12
    canvas.paragraph(leak.text, place, size, theme.MUTED)
