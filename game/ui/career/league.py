"""A season's calendar and its table of points."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.career.events import CareerEvent
from game.career.seasons import PLAYER, POINTS, Row, Season
from game.language import ordinal, tr, tr_in, tr_n
from game.ui.career.poster import kind_of
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import panel, rows, tile
from game.ui.shared.career.titles import named
from game.ui.shared.player import shown_name
from game.ui.shared.setup.pictures import portrait
from game.ui.shell.services import Services


def draw_calendar(
    ui: Ui,
    area: Rect,
    season: Season,
    results: Sequence[Mapping[str, int]],
    chosen: CareerEvent,
    choose: Callable[[CareerEvent], object],
) -> None:
    places = rows(area, len(season.calendar), 6)
    for number, (event, rect) in enumerate(zip(season.calendar, places, strict=True)):
        title, y = named(event.key).title, rect.centery
        tile(ui, rect, title, partial(choose, event))
        if event == chosen:
            ui.box(rect, radius=14, border=theme.GOLD, stroke=2)
        ui.sprite(f"rooms/{event.venue}-small", Rect(rect.left + 10, y - 20, 80, 40))
        ink = theme.INK if number <= len(results) else theme.MUTED
        line = partial(ui.text, width=rect.width - 164, shrink=0.8)
        line(title, (rect.left + 102, y - 9), 15, ink, theme.BOLD)
        line(kind_of(event), (rect.left + 102, y + 12), 12, theme.MUTED)
        right = partial(ui.text, align="right")
        if number < len(results):
            points = results[number]
            place = 1 + sum(other > points[PLAYER] for other in points.values())
            ink = theme.GOLD if place == 1 else theme.INK
            right(ordinal(place), (rect.right - 14, y - 9), 15, ink, theme.BOLD)
            right(f"+{points[PLAYER]}", (rect.right - 14, y + 12), 12, theme.MUTED)
        elif number == len(results):
            right(
                tr_in("event of the league", "Next"),
                (rect.right - 14, y),
                13,
                theme.GOLD,
                theme.SEMIBOLD,
            )


def draw_points(ui: Ui, area: Rect, table: Sequence[Row], services: Services) -> None:
    panel(ui, area, tr("Points"))
    scale = tr("{points} by finish", points=" · ".join(map(str, POINTS)))
    ui.text(scale, (area.right - 20, area.top + 29), 12, theme.FAINT, align="right", width=260)
    inside = Rect(area.left + 14, area.top + 52, area.width - 28, area.height - 66)
    for place, (row, rect) in enumerate(zip(table, rows(inside, len(table), 4), strict=True), 1):
        you, y = row.member == PLAYER, rect.centery
        ui.box(rect, theme.RAISED, theme.RADIUS, border=theme.GOLD if you else None)
        if row.points:
            ink = theme.GOLD if place == 1 else theme.MUTED
            ui.text(str(place), (rect.left + 20, y), 15, ink, theme.BOLD, align="center")
            ui.text(f"+{row.latest}", (rect.right - 66, y), 13, theme.MUTED, align="right")
        who = services.settings if you else services.cast.find(row.member)
        portrait(ui, who.portrait, (rect.left + 58, y), 17)
        end = ui.text(
            shown_name(who.name), (rect.left + 86, y), 15, weight=theme.SEMIBOLD, width=104
        ).right
        if row.wins:
            ui.text(tr_n("{count} win", "{count} wins", row.wins), (end + 10, y), 12, theme.GOLD)
        ui.text(str(row.points), (rect.right - 14, y), 18, weight=theme.BOLD, align="right")
