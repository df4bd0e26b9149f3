"""The statistics' first page: the result, its graph, and the leaks."""

from functools import partial
from typing import NamedTuple

from game.coach.leaks import FEWEST_CHANCES, Leak
from game.play.tracker import Tally
from game.records.store import Winnings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, columns, panel, segmented
from game.ui.shared.graph import Graph, Series
from game.ui.shared.marks import empty_page, gain_color
from game.ui.shared.rate_words import RATES
from game.ui.shared.words import cash_text, dotted, signed
from game.ui.statistics.figures import Figures
from game.ui.statistics.links import Show, linked_tile
from game.words import counted

_TILES, _GAP = 104, 14
_LEAK, _NOTE = 108, 58
_MOST_SUSPECTS = 4
_LINES = {False: "All-in adjusted", True: "With and without showdown"}
_WHEN_NAMED = (
    "A leak is a habit that costs chips. It is named here once you have had "
    f"{FEWEST_CHANCES} chances at it and luck cannot explain it."
)


class _Tile(NamedTuple):
    title: str
    figure: str
    note: str
    gain: float
    hands: tuple[tuple[str, bool], ...] = ()
    """The fields of a filter that pick out its hands."""


class Overview:
    def __init__(self, figures: Figures) -> None:
        self.figures, self.leaks = figures, figures.leaks
        self._graphs = {
            False: Graph.in_big_blinds(figures.winnings, adjusted=True),
            True: _showdown_graph(figures.winnings),
        }
        self.by_showdown = False
        # A short session proves few leaks, but it does show where to look.
        suspects = ", ".join(figures.suspects[:_MOST_SUSPECTS])
        self._watch = suspects and f"Worth watching: {suspects}."
        self._list = ScrollList("Leaks", _LEAK)

    @property
    def graph(self) -> Graph:
        return self._graphs[self.by_showdown]

    def draw(self, ui: Ui, area: Rect, show: Show = lambda **_: None) -> None:
        tally = self.figures.report.overall
        tiles = _result_tiles(self.figures) + (
            _showdown_tiles if self.by_showdown else _luck_tiles
        )(tally)
        row = Rect(area.topleft, (area.width, _TILES))
        for tile, rect in zip(tiles, columns(row, len(tiles), _GAP), strict=True):
            words = tile.title, tile.figure, tile.note
            linked_tile(ui, rect, words, gain_color(tile.gain), show, **dict(tile.hands))
        top = area.top + _TILES + _GAP
        left = Rect(area.left, top, 820, area.bottom - top)
        inside = panel(ui, left, "Winnings, in big blinds")
        place, turn = (
            Rect(inside.right - 380, left.top + 12, 380, 34),
            partial(setattr, self, "by_showdown"),
        )
        segmented(ui, place, "Lines", _LINES, self.by_showdown, turn, size=13)
        self.graph.draw(ui, inside)
        self._draw_leaks(
            ui, Rect(left.right + _GAP, top, area.width - 820 - _GAP, left.height), show
        )

    def _draw_leaks(self, ui: Ui, rect: Rect, show: Show) -> None:
        inside = panel(ui, rect, "Leaks")
        if self.leaks:
            found = f"{len(self.leaks)} found" + ", worst first" * (len(self.leaks) > 1)
            ui.text(found, (inside.right, rect.top + 29), 13, theme.MUTED, align="right")
            rows = Rect(inside.topleft, (inside.width + 10, inside.height + 8))
            self._list.draw(
                ui,
                rows,
                len(self.leaks),
                lambda i, r: _draw_leak(ui, r, self.leaks[i]),
                partial(self._show_leak, show),
            )
            if len(self.leaks) * _LEAK < inside.height - _NOTE:
                place = Rect(inside.left, inside.bottom - _NOTE, inside.width, _NOTE)
                ui.paragraph(self._watch or _WHEN_NAMED, place, 13, theme.MUTED)
        elif not self.figures.judged:
            advice = "These filters pick hands by how they went, so no healthy band applies."
            empty_page(ui, inside, "info", "Not judged", advice)
        elif self._watch:
            empty_page(ui, inside, "eye", "None for certain", self._watch)
        elif all(self.figures.reading(stat).enough for stat in RATES):
            advice = "None of your rates is clearly outside its healthy band."
            empty_page(ui, inside, "check", "No leaks found", advice)
        else:
            empty_page(ui, inside, "eye", "None so far", _WHEN_NAMED)

    def _show_leak(self, show: Show, index: int) -> None:
        leak = self.leaks[index]
        too_often = self.figures.reading(leak.stat, leak.position).side > 0
        show(
            rate=leak.stat, taken=too_often, **{"position": leak.position} if leak.position else {}
        )


def _showdown_graph(winnings: Winnings) -> Graph:
    rest = [all_ - shown for all_, shown in zip(winnings.actual, winnings.showdown, strict=True)]
    lines = [
        Series("With", winnings.showdown, theme.BLUE, 1.3),
        Series("Without", rest, theme.GOLD, 1.3),
        Series("Actual", winnings.actual, gain_color(winnings.actual[-1])),
    ]
    return Graph(winnings.hands, lines, lambda value: f"{signed(value)} bb")


def _result_tiles(figures: Figures) -> list[_Tile]:
    tally, title = figures.report.overall, "Big blinds per 100 hands"
    result = dotted(cash_text(figures.cash), counted(tally.hands, "hand"))
    rate, margin = tally.bb_per_100, tally.ci95 or 0
    sure = (
        "too early to tell"
        if abs(rate) <= margin
        else f"clearly {'winning' if rate > 0 else 'losing'}"
    )
    return [
        _Tile("Result", f"{signed(tally.net_bb)} bb", result, tally.net_bb),
        _Tile(title, _with_margin(rate, margin), f"95% interval: {sure}", rate)
        if tally.has_win_rate
        else _Tile(title, "Too few hands", "Luck would outweigh any figure", 0),
    ]


def _luck_tiles(tally: Tally) -> list[_Tile]:
    title, rate, luck = (
        "All-in adjusted, per 100 hands",
        tally.adjusted_per_100,
        tally.net_bb - tally.adjusted_bb,
    )
    note = "Each all-in counted at its odds"
    return [
        _Tile(title, _with_margin(rate, tally.adjusted_ci95), note, rate)
        if tally.has_win_rate
        else _Tile("All-in adjusted", f"{signed(tally.adjusted_bb)} bb", note, tally.adjusted_bb),
        _Tile(
            "All-in luck",
            f"{signed(luck)} bb",
            "What all-ins paid, less their odds",
            round(luck, 1),
            (("all_in", True),),
        ),
    ]


def _showdown_tiles(tally: Tally) -> list[_Tile]:
    parts = (
        ("With a showdown", tally.showdown_bb, tally.showdowns, True),
        (
            "Without a showdown",
            tally.net_bb - tally.showdown_bb,
            tally.hands - tally.showdowns,
            False,
        ),
    )
    return [
        _Tile(title, f"{signed(won)} bb", counted(hands, "hand"), won, (("showdown", shown),))
        for title, won, hands, shown in parts
    ]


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
