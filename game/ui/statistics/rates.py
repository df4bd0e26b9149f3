"""The statistics' pages of rates: each against its healthy band, and all by position."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.language import number, tr
from game.play.tracker import Tally
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, rows
from game.ui.shared.marks import gain_color
from game.ui.shared.rate_words import MORE_RATES, RATES, Words
from game.ui.shared.spelling import POSITION_NAMES, percent, signed
from game.ui.statistics.figures import Figures, Reading
from game.ui.statistics.links import Show, link

_GAP, _FOOT = 12, 26
_ARROWS = {-1: "chevron-down", 1: "chevron-up"}
_FIRST_COLUMN, _TALLEST_ROW = 150, 64
_BY_POSITION = {"rfi": MORE_RATES["rfi"]} | RATES


def draw_rates(
    ui: Ui, area: Rect, figures: Figures, rates: Mapping[str, Words], show: Show
) -> None:
    grid = Rect(area.topleft, (area.width, area.height - _FOOT))
    cards = [card for row in rows(grid, 3, _GAP) for card in columns(row, 3, _GAP)]
    for (stat, words), rect in zip(rates.items(), cards, strict=False):
        reading = figures.reading(stat)
        _draw_card(ui, rect, words, reading)
        if reading.rate.chances:
            link(ui, rect, words.short, show, **_hands_of(stat, reading))
    key = tr(
        "The dot is you, and the line through it shows where your true rate may lie "
        "(95% interval). Click a rate for its hands."
    )
    if rates is RATES and figures.judged:
        key = tr("The wide band is healthy at a table of {seats}.", seats=figures.seats) + " " + key
    ui.text(key, (area.left + 4, area.bottom - 6), 13, theme.MUTED, width=area.width)


def draw_positions(ui: Ui, area: Rect, figures: Figures, show: Show) -> None:
    report = figures.report
    table = Rect(area.topleft, (area.width, area.height - _FOOT))
    ui.box(table, theme.PANEL, 14, border=theme.LINE)
    head = Rect(table.left + 20, table.top + 4, table.width - 32, 42)
    ui.text(tr("Position"), head.midleft, 12, theme.MUTED, theme.MEDIUM)
    titles = (tr("Hands"), tr("bb/100"), *(tr(words.short) for words in _BY_POSITION.values()))
    for title, cell in zip(titles, _cells(head), strict=True):
        ui.text(
            title, cell.center, 12, theme.MUTED, theme.MEDIUM, align="center", width=cell.width - 6
        )
    tallies = {**report.by_position, "": report.overall}
    height = min((table.bottom - head.bottom - 4) / len(tallies), _TALLEST_ROW)
    for place, (position, tally) in enumerate(tallies.items()):
        row = Rect(head.left, head.bottom + place * height, head.width, height)
        ui.line([row.topleft, row.topright], theme.RAISED if place and position else theme.LINE)
        _draw_position(ui, row, figures, position, tally, show)
    key = tr(
        "Under a rate is its healthy band, where there is one; an arrow marks a rate outside it. "
        "Grey rates have too few chances to mean much. Click a figure for its hands."
    )
    ui.text(key, (area.left + 4, area.bottom - 6), 13, theme.MUTED, width=area.width)


def _standing(reading: Reading) -> tuple[str, str, Color]:
    """Its words, icon and colour."""
    if not reading.enough:
        return tr("Too few to tell"), "", theme.MUTED
    if reading.healthy is None:
        return tr("Likely {span}", span=_span(*reading.rate.interval)), "", theme.MUTED
    if not reading.side:
        return tr("Healthy"), "check", theme.GREEN
    high, arrow = reading.side > 0, _ARROWS[reading.side]
    if reading.certain:
        return tr("Too high") if high else tr("Too low"), arrow, theme.RED
    return tr("May be high") if high else tr("May be low"), arrow, theme.GOLD


def _span(low: float, high: float) -> str:
    return f"{number(100 * low, '.0f')}–{percent(high)}"


def _band_text(reading: Reading) -> str:
    return _span(*reading.healthy) if reading.healthy else ""


def _draw_card(canvas: Canvas, rect: Rect, words: Words, reading: Reading) -> None:
    canvas.box(rect, theme.PANEL, 14, border=theme.LINE)
    inside, rate = rect.inflate(-40, 0), reading.rate
    end = canvas.text(tr(words.short), (inside.left, rect.top + 27), 16, weight=theme.BOLD).right
    canvas.text(
        tr(words.name), (end + 10, rect.top + 28), 13, theme.MUTED, width=inside.right - end - 10
    )
    text, icon, color = _standing(reading)
    figure = percent(rate.value)
    ink = theme.INK if reading.enough else theme.MUTED
    end = canvas.text(figure, (inside.left, rect.top + 62), 28, ink, theme.BOLD).right
    canvas.text(
        tr("{part:,} of {whole:,}", part=rate.times, whole=rate.chances),
        (end + 10, rect.top + 67),
        12,
        theme.MUTED,
    )
    at = inside.right, rect.top + 50
    start = canvas.text(text, at, 14, color, theme.SEMIBOLD, align="right").left
    if icon:
        canvas.icon(icon, (start - 13, at[1]), 17, color)
    if reading.healthy:
        at = inside.right, rect.top + 69
        canvas.text(
            tr("aim for {span}", span=_band_text(reading)), at, 12, theme.MUTED, align="right"
        )
    _draw_gauge(canvas, Rect(inside.left, rect.top + 93, inside.width, 4), reading, color)
    place = Rect(inside.left, rect.top + 114, inside.width, rect.height - 118)
    canvas.paragraph(tr(words.meaning), place, 13, theme.MUTED)


def _draw_gauge(canvas: Canvas, track: Rect, reading: Reading, color: Color) -> None:
    healthy, value, y = reading.healthy, reading.rate.value, track.centery
    # A rare move, such as a 3-bet, would be lost in the corner of a scale to 100%.
    top = min(1, max(2.2 * healthy.high if healthy else 1, 1.15 * (value or 0)))

    def x(share: float) -> float:
        return track.left + track.width * min(share / top, 1)

    canvas.box(track, theme.CONTROL, 2)
    if healthy:
        zone = Rect(x(healthy.low), y - 8, x(healthy.high) - x(healthy.low), 16)
        canvas.box(zone, theme.mix(theme.PANEL, theme.FELT, 0.6), 5)
    if value is not None:
        least, most = reading.rate.interval
        canvas.box(Rect(x(least), y - 1, x(most) - x(least), 2), theme.INK, 1)
        canvas.circle((x(value), y), 7, color, border=theme.INK, stroke=2)


def _cells(row: Rect) -> list[Rect]:
    rest = Rect(row.left + _FIRST_COLUMN, row.top, row.width - _FIRST_COLUMN, row.height)
    return columns(rest, len(_BY_POSITION) + 2, 0)


def _draw_position(
    ui: Ui, row: Rect, figures: Figures, position: str, tally: Tally, show: Show
) -> None:
    def write(cell: Rect, figure: str, color: Color, note: str = "") -> Rect:
        text = partial(ui.text, align="center", width=cell.width - 8, shrink=0.7)
        x, y = cell.center
        text(note, (x, y + 10), 11, theme.MUTED)
        return text(figure, (x, y - 7 * bool(note)), 15, color, theme.SEMIBOLD)

    end = ui.text(position or tr("All"), row.midleft, 15, weight=theme.BOLD).right
    name = POSITION_NAMES.get(position, "") if "+" not in position else ""
    at = max(end + 8, row.left + 46), row.centery + 1
    ui.text(tr(name), at, 13, theme.MUTED, width=row.left + _FIRST_COLUMN - at[0])
    hands, won, *cells = _cells(row)
    write(hands, number(tally.hands), theme.INK)
    if tally.has_win_rate:
        write(
            won,
            signed(tally.bb_per_100),
            gain_color(tally.net_bb),
            "± " + number(tally.ci95 or 0, ",.0f"),
        )
    else:
        write(
            won, tr("Too few"), theme.FAINT, tr("{amount} BB in all", amount=signed(tally.net_bb))
        )
    here = {"position": position} if position else {}
    row_name = position or "All"  # Not translated
    link(ui, hands.union(won).inflate(0, -4), row_name + " hands", show, 8, **here)
    for (stat, words), cell in zip(_BY_POSITION.items(), cells, strict=True):
        reading = figures.reading(stat, position)
        _, icon, color = _standing(reading)
        color = color if reading.side else theme.INK if reading.enough else theme.FAINT
        figure = write(cell, percent(reading.rate.value), color, _band_text(reading))
        if reading.side:
            ui.icon(icon, (figure.right + 10, figure.centery), 15, color)
        if reading.rate.chances:
            name, fields = f"{row_name} {words.short}", _hands_of(stat, reading) | here
            link(ui, cell.inflate(0, -4), name, show, 8, **fields)


def _hands_of(stat: str, reading: Reading) -> dict[str, Any]:
    """Those in which the player did it or, if there are none, those in which they could have."""
    return {"rate": stat, "taken": True if reading.rate.times else None}
