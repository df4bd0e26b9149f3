"""The statistics' page of tournaments: the finishes, and the return on the buy-ins."""

from collections.abc import Callable
from functools import partial

from game.language import marked, marked_in, number, ordinal, tr
from game.records.stake_names import money
from game.records.store.tournaments import Returns, TournamentRow, returns
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, columns
from game.ui.shared.marks import empty_page, gain_color
from game.ui.shared.spelling import percent, when
from game.ui.statistics.links import Show, linked_tile

_TILES, _GAP, _ROW = 104, 14, 40
_FEWEST_FOR_A_RETURN = 20
_COLUMNS: tuple[tuple[str, int, Align], ...] = (
    (marked_in("column of dates", "Played"), 12, "left"),
    (marked("Tournament"), 170, "left"),
    (marked("Hands"), 560, "right"),
    (marked_in("column of places", "Finish"), 700, "right"),
    (marked("Buy-in"), 850, "right"),
    (marked("Prize"), 1000, "right"),
    (marked("Profit"), 1150, "right"),
)


class Tournaments:
    def __init__(self, rows: list[TournamentRow], *, real: bool) -> None:
        self.rows, self._real, self._returns = rows, real, returns(rows)
        self._list = ScrollList("Tournament", _ROW)

    def draw(self, ui: Ui, area: Rect, show: Show, show_game: Callable[[str], object]) -> None:
        if not self.rows:
            ui.box(area, theme.PANEL, 14, border=theme.LINE)
            advice = tr(
                "Each one that you play or import is listed here, with its finish and prize."
            )
            empty_page(ui, area, "trophy", tr("No tournaments among these hands"), advice)
            return
        places = columns(Rect(area.topleft, (area.width, _TILES)), 4, _GAP)
        for rect, (title, figure, note, gain) in zip(places, self._tiles(), strict=True):
            color = theme.INK if gain is None else gain_color(gain)
            linked_tile(ui, rect, (title, figure, note), color, show)
        table = Rect(area.left, area.top + _TILES + _GAP, area.width, area.height - _TILES - _GAP)
        ui.box(table, theme.PANEL, 14, border=theme.LINE)
        head = Rect(table.left + 10, table.top + 4, table.width - 20, 38)
        for title, x, align in _COLUMNS:
            ui.text(
                tr(title), (head.left + x, head.centery), 12, theme.MUTED, theme.MEDIUM, align=align
            )
        ui.line([head.bottomleft, head.bottomright], theme.LINE)
        rows = Rect(head.left, head.bottom + 2, head.width, table.bottom - head.bottom - 8)
        draw_row = partial(self._draw_row, ui)
        self._list.draw(ui, rows, len(self.rows), draw_row, lambda n: show_game(self.rows[n].key))

    def _tiles(self) -> list[tuple[str, str, str, float | None]]:
        currency, main = next(iter(self._returns.items()), ("", Returns(0, 0, 0, 0)))
        prizes = [row.prize for row in self.rows if row.prize is not None]
        done, paid = len(prizes), sum(prize > 0 for prize in prizes)
        unknown = len(self.rows) - done
        open_ended = (
            tr("{count:,} with no finish on record", count=unknown)
            if unknown
            else tr("All finished")
        )
        profits = [_signed(each.profit, name) for name, each in self._returns.items()]
        spent = money(main.buy_ins, currency)
        if main.roi is None:
            roi, note, gain = "–", tr("No buy-ins yet"), 0.0
        elif main.played < _FEWEST_FOR_A_RETURN:
            roi, note, gain = (
                _share(main.roi),
                tr("On {amount} of buy-ins: too few to tell", amount=spent),
                0.0,
            )
        else:
            roi, note, gain = _share(main.roi), tr("On {amount} of buy-ins", amount=spent), main.roi
        left_out = tr("Without bounties and rebuys") if self._real else tr("Prizes less buy-ins")
        if unpriced := done - sum(each.played for each in self._returns.values()):
            left_out = tr("Without {count:,} with no buy-in on record", count=unpriced)
        return [
            (tr("Tournaments"), number(len(self.rows)), open_ended, None),
            (
                tr("In the money"),
                percent(paid / done if done else None),
                tr("{part:,} of {whole:,}", part=paid, whole=done),
                None,
            ),
            (tr("Profit"), ", ".join(profits) or "–", left_out, main.profit),
            (tr("Return"), roi, note, gain),
        ]

    def _draw_row(self, ui: Ui, index: int, rect: Rect) -> None:
        row = self.rows[index]
        profit = row.profit
        cells = (
            when(row.played_at),
            row.key if self._real else tr("Tournament"),
            number(row.hands),
            ordinal(row.place) if row.place else "–",
            "–" if row.buy_in is None else money(row.buy_in, row.currency),
            money(row.prize, row.currency) if row.prize else "–",
            "–" if profit is None else _signed(profit, row.currency),
        )
        ui.line([rect.bottomleft, rect.bottomright], theme.RAISED)
        for text, (title, x, align) in zip(cells, _COLUMNS, strict=True):
            color = gain_color(profit or 0) if title == "Profit" else theme.INK
            width = 320 if title == "Tournament" else 140
            ui.text(text, (rect.left + x, rect.centery), 14, color, align=align, width=width)


def _signed(amount: float, currency: str) -> str:
    return ("+" if amount > 0 else "−" if amount else "") + money(abs(amount), currency)


def _share(roi: float) -> str:
    return number(roi, "+z,.0%").replace("-", "−")
