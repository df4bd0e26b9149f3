"""The statistics' first page: the result, its graph, and the rates to watch."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language import marked, tr, tr_each, tr_in, tr_n
from game.play.tracker import Tally
from game.records.store import Winnings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, panel, rows, segmented
from game.ui.shared.graph import Graph, Series
from game.ui.shared.marks import empty_page, gain_color
from game.ui.shared.rate_words import RATES
from game.ui.shared.spelling import cash_text, dotted, percent, signed
from game.ui.statistics.figures import FEWEST_CHANCES, Figures, Reading
from game.ui.statistics.links import Show, link, linked_tile

_TILES, _GAP = 104, 14
_MOST, _BUTTON = 5, 52
_LINES = {False: marked("All-in adjusted"), True: marked("With and without showdown")}
_OUTSIDE = {
    (1, True): marked("{rate} is too high"),
    (1, False): marked("{rate} may be high"),
    (-1, True): marked("{rate} is too low"),
    (-1, False): marked("{rate} may be low"),
}


class _Tile(NamedTuple):
    title: str
    figure: str
    note: str
    gain: float
    hands: tuple[tuple[str, bool], ...] = ()
    """The fields of a filter that pick out its hands."""


class Overview:
    def __init__(self, figures: Figures, *, by_showdown: bool = False) -> None:
        self.figures = figures
        self._graphs = {
            False: Graph.in_big_blinds(figures.winnings, adjusted=True),
            True: _showdown_graph(figures.winnings),
        }
        self.by_showdown = by_showdown

    @property
    def graph(self) -> Graph:
        return self._graphs[self.by_showdown]

    def draw(self, ui: Ui, area: Rect, show: Show, find_leaks: Callable[[], object]) -> None:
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
        inside = panel(ui, left, tr("Winnings, in big blinds"))
        place, turn = (
            Rect(inside.right - 380, left.top + 12, 380, 34),
            partial(setattr, self, "by_showdown"),
        )
        segmented(ui, place, "Lines", tr_each(_LINES), self.by_showdown, turn, size=13)
        self.graph.draw(ui, inside)
        right = Rect(left.right + _GAP, top, area.width - 820 - _GAP, left.height)
        self._draw_outliers(ui, right, show, find_leaks)

    def _draw_outliers(
        self, ui: Ui, rect: Rect, show: Show, find_leaks: Callable[[], object]
    ) -> None:
        inside = panel(ui, rect, tr("Rates to watch"))
        inside.height -= _BUTTON
        outliers = self.figures.outliers
        if not self.figures.judged:
            advice = tr("These filters pick hands by how they went, so no healthy band applies.")
            empty_page(ui, inside, "info", tr("Not judged"), advice)
        elif outliers:
            for place, (stat, reading) in zip(rows(inside, _MOST, 0), outliers, strict=False):
                _draw_outlier(ui, place, tr(RATES[stat].short), reading)
                name = f"{RATES[stat].short} hands"  # Not translated
                row = place.inflate(20, 0)
                link(ui, row, name, show, 8, rate=stat, taken=reading.side > 0)
        elif all(self.figures.reading(stat).enough for stat in RATES):
            empty_page(
                ui, inside, "check", tr("All healthy"), tr("No rate is outside its healthy band.")
            )
        else:
            advice = tr(
                "A rate is judged once you have had {count} chances at it.", count=FEWEST_CHANCES
            )
            empty_page(ui, inside, "eye", tr("None so far"), advice)
        place = Rect(inside.left, inside.bottom + 12, inside.width, _BUTTON - 12)
        button(ui, place, tr("Find your leaks"), find_leaks, size=14, icon="trophy")


def _showdown_graph(winnings: Winnings) -> Graph:
    rest = [all_ - shown for all_, shown in zip(winnings.actual, winnings.showdown, strict=True)]
    lines = [
        Series(tr_in("a showdown", "With"), winnings.showdown, theme.BLUE, 1.3),
        Series(tr_in("a showdown", "Without"), rest, theme.GOLD, 1.3),
        Series(tr("Actual"), winnings.actual, gain_color(winnings.actual[-1])),
    ]
    return Graph(winnings.hands, lines, _big_blinds)


def _result_tiles(figures: Figures) -> list[_Tile]:
    tally, title = figures.report.overall, tr("Big blinds per 100 hands")
    result = dotted(cash_text(figures.cash), tr_n("{count:,} hand", "{count:,} hands", tally.hands))
    rate, margin = tally.bb_per_100, tally.ci95 or 0
    if abs(rate) <= margin:
        sure = tr("95% interval: too early to tell")
    else:
        sure = (
            tr("95% interval: clearly winning") if rate > 0 else tr("95% interval: clearly losing")
        )
    return [
        _Tile(tr("Result"), _big_blinds(tally.net_bb), result, tally.net_bb),
        _Tile(title, _with_margin(rate, margin), sure, rate)
        if tally.has_win_rate
        else _Tile(title, tr("Too few hands"), tr("Luck would outweigh any figure"), 0),
    ]


def _luck_tiles(tally: Tally) -> list[_Tile]:
    title, rate, luck = (
        tr("All-in adjusted, per 100 hands"),
        tally.adjusted_per_100,
        tally.net_bb - tally.adjusted_bb,
    )
    note = tr("Each all-in counted at its odds")
    return [
        _Tile(title, _with_margin(rate, tally.adjusted_ci95), note, rate)
        if tally.has_win_rate
        else _Tile(tr("All-in adjusted"), _big_blinds(tally.adjusted_bb), note, tally.adjusted_bb),
        _Tile(
            tr("All-in luck"),
            _big_blinds(luck),
            tr("What all-ins paid, less their odds"),
            round(luck, 1),
            (("all_in", True),),
        ),
    ]


def _showdown_tiles(tally: Tally) -> list[_Tile]:
    parts = (
        (tr("With a showdown"), tally.showdown_bb, tally.showdowns, True),
        (
            tr("Without a showdown"),
            tally.net_bb - tally.showdown_bb,
            tally.hands - tally.showdowns,
            False,
        ),
    )
    return [
        _Tile(
            title,
            _big_blinds(won),
            tr_n("{count:,} hand", "{count:,} hands", hands),
            won,
            (("showdown", shown),),
        )
        for title, won, hands, shown in parts
    ]


def _big_blinds(amount: float) -> str:
    return tr("{amount} BB", amount=signed(amount))


def _with_margin(rate: float, margin: float | None) -> str:
    return signed(rate) + (f" ± {signed(margin).lstrip('+')}" if margin is not None else "")


def _draw_outlier(canvas: Canvas, row: Rect, name: str, reading: Reading) -> None:
    canvas.line([row.topleft, row.topright], theme.LINE)
    title = tr(_OUTSIDE[reading.side, reading.certain], rate=name)
    icon, color = ("warning", theme.GOLD) if reading.certain else ("eye", theme.MUTED)
    left, room = row.left + 30, row.width - 30
    canvas.icon(icon, (row.left + 10, row.centery - 10), 18, color)
    canvas.text(title, (left, row.centery - 10), 15, weight=theme.SEMIBOLD, width=room, shrink=0.8)
    low, high = reading.healthy or (0, 1)
    note = tr(
        "{rate}, where {low:.0%} to {high:.0%} is healthy",
        rate=percent(reading.rate.value),
        low=low,
        high=high,
    )
    canvas.text(note, (left, row.centery + 11), 13, theme.MUTED, width=room)
