"""The big blinds given up: in all, and by week, street, position and kind of pot."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from game.coach.progress.losses import FEWEST_HANDS, Loss, Losses
from game.language import dated, marked, tr
from game.rules.actions import FLOP, PREFLOP, RIVER, TURN
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, panel, progress
from game.ui.shared.spelling import POSITION_NAMES, signed

Show = Callable[[str, Loss], object]
"""Lists the hands of a figure, under its name."""

_STREETS = {
    PREFLOP: marked("Before the flop"),
    FLOP: marked("Flop"),
    TURN: marked("Turn"),
    RIVER: marked("River"),
}
_POTS = {
    "limped": marked("Limped"),
    "raised": marked("Raised"),
    "three-bet": marked("3-bet"),
    "four-bet": marked("4-bet or more"),
}
_GAP, _TOP, _HEADLINE = 14, 220, 226
_WEEK, _BAR, _ROW = 76, 34, 52
_EARLIER = theme.mix(theme.PANEL, theme.GOLD, 0.5)


def figure_text(big_blinds: float) -> str:
    return signed(big_blinds).lstrip("+")


def draw_losses(ui: Ui, area: Rect, losses: Losses, show: Show) -> None:
    top = Rect(area.topleft, (area.width, _TOP))
    inside = panel(ui, top)
    _draw_headline(ui, Rect(inside.topleft, (_HEADLINE - 20, inside.height)), losses, show)
    x = top.left + _HEADLINE + 21
    ui.line([(x, inside.top), (x, inside.bottom)], theme.LINE)
    _draw_weeks(ui, Rect(x + 20, inside.top, inside.right - x - 20, inside.height), losses, show)
    below = Rect(area.left, top.bottom + _GAP, area.width, area.height - _TOP - _GAP)
    streets = {tr(_STREETS[street]): loss for street, loss in losses.streets.items()}
    seats = {tr(POSITION_NAMES.get(name, name)): loss for name, loss in losses.positions.items()}
    pots = {tr(_POTS[name]): loss for name, loss in losses.pots.items()}
    parts = (
        (tr("By street"), tr("These add up to the total"), streets),
        (tr("By position"), tr("Per 100 hands in that seat"), seats),
        (tr("By kind of pot"), tr("Per 100 hands with such a pot"), pots),
    )
    for place, (title, note, rows) in zip(columns(below, len(parts), _GAP), parts, strict=True):
        inside = panel(ui, place, title)
        ui.text(note, (inside.left, inside.top - 4), 12, theme.MUTED, width=inside.width)
        _draw_rows(
            ui, Rect(inside.move(0, 12).topleft, (inside.width, inside.height - 4)), rows, show
        )


def _draw_headline(ui: Ui, rect: Rect, losses: Losses, show: Show) -> None:
    overall, left, room = losses.overall, rect.left, rect.width
    ui.text(
        tr("Given up to sound play"),
        (left, rect.top + 10),
        17,
        weight=theme.BOLD,
        width=room,
        shrink=0.8,
    )
    if overall.per_100 is None:
        ui.text(tr("Too few hands"), (left, rect.top + 76), 26, theme.MUTED, theme.BOLD, width=room)
        note = tr(
            "A figure needs {fewest} graded hands, and you have {hands}.",
            fewest=FEWEST_HANDS,
            hands=overall.hands,
        )
    else:
        figure = figure_text(overall.per_100)
        ui.text(figure, (left, rect.top + 68), 54, theme.GOLD, theme.BOLD, width=room, shrink=0.6)
        ui.text(
            tr("big blinds per 100 hands"),
            (left, rect.top + 110),
            15,
            weight=theme.MEDIUM,
            width=room,
        )
        note = tr(
            "Give or take {margin}, over {hands:,} hands. Lower is better.",
            margin=figure_text(losses.margin),
            hands=overall.hands,
        )
    ui.paragraph(note, Rect(left, rect.top + 128, room, 58), 13, theme.MUTED)
    _link(ui, rect.inflate(20, 16), tr("Given up to sound play"), overall, show)


def _draw_weeks(ui: Ui, rect: Rect, losses: Losses, show: Show) -> None:
    weeks = losses.weeks
    ui.text(tr("By week"), (rect.left, rect.top + 10), 17, weight=theme.BOLD)
    if not weeks:
        ui.text(tr("These hands have no dates."), rect.center, 14, theme.MUTED, align="center")
        return
    floor, width = rect.bottom - 24, min(rect.width / len(weeks), _WEEK)
    ui.line([(rect.left, floor), (rect.right, floor)], theme.LINE)
    most, tallest = _most(weeks), rect.height - 78
    year, small = date.today().year, min(11, width / 4.4)
    for place, (monday, loss) in enumerate(weeks.items()):
        column = Rect(rect.left + place * width, rect.top + 30, width, rect.height - 18)
        height = max(tallest * (loss.per_100 or 0) / most, 3)
        bar = Rect(0, 0, min(width - 12, _BAR), height)
        bar.midbottom = column.centerx, floor
        latest = place == len(weeks) - 1
        color = theme.CONTROL if loss.per_100 is None else theme.GOLD if latest else _EARLIER
        ui.box(bar, color, min(4, height / 2))
        label = partial(ui.text, align="center", width=width - 7, shrink=0.7)
        figure, ink = _figure(loss)
        if loss.per_100 is None and width < _WEEK:
            figure = "–"  # The words would run together.
        label(figure, (column.centerx, bar.top - 11), 13, ink, theme.SEMIBOLD)
        day = dated(monday, "MMMd")
        label(day, (column.centerx, floor + 13), small, theme.MUTED)
        if monday.year != year:
            year = monday.year
            label(str(year), (column.centerx, floor + 26), small, theme.MUTED)
        _link(ui, column, tr("Week of {day}", day=dated(monday)), loss, show)


def _draw_rows(ui: Ui, rect: Rect, rows: Mapping[str, Loss], show: Show) -> None:
    height, most = min(rect.height / len(rows), _ROW), _most(rows)
    size, thick, apart = (14, 6, 10) if height > 32 else (12, 3, 6)
    for place, (name, loss) in enumerate(rows.items()):
        row = Rect(rect.left, rect.top + place * height, rect.width, height)
        figure, ink = _figure(loss)
        y = row.centery - apart * 0.6
        ui.text(name, (row.left, y), size, width=row.width - 64)
        ui.text(figure, (row.right, y), size, ink, theme.SEMIBOLD, align="right")
        share = round((loss.per_100 or 0) / most, 3)
        bar = Rect(row.left, y + apart + 2, row.width, thick)
        progress(ui, bar, share, theme.GOLD if share == 1 else _EARLIER)
        _link(ui, row.inflate(20, 0), name, loss, show)


def _figure(loss: Loss) -> tuple[str, theme.Color]:
    if loss.per_100 is None:
        return tr("Too few"), theme.FAINT
    return figure_text(loss.per_100), theme.INK


def _most(losses: Mapping[str, Loss] | Mapping[date, Loss]) -> float:
    return max(loss.per_100 or 0 for loss in losses.values()) or 1


def _link(ui: Ui, rect: Rect, name: str, loss: Loss, show: Show) -> None:
    if len(loss.ids) and ui.add(Control(name, rect, partial(show, name, loss), radius=8)).hovered:
        ui.box(rect, theme.translucent(theme.WHITE, 0.04), 8, border=theme.FAINT)
