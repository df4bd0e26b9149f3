"""The games of one room, with the host's match last."""

from collections.abc import Callable
from functools import partial

from game.career.events import CareerEvent
from game.career.rooms import Room
from game.career.standing import Career, profit
from game.language import ordinal, tr, tr_n
from game.play.bot import Cast
from game.ui.career.ladder import LOCKED_TINT
from game.ui.career.poster import kind_of
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import rows, tile
from game.ui.shared.amounts import Amounts
from game.ui.shared.career.titles import named


def draw_bill(
    ui: Ui,
    area: Rect,
    career: Career,
    cast: Cast,
    room: Room,
    chosen: CareerEvent,
    choose: Callable[[CareerEvent], object],
) -> None:
    for event, rect in zip(room.events, rows(area, len(room.events), 10), strict=True):
        title, is_open = named(event.key).title, career.is_open(room, event)
        tile(ui, rect, title, partial(choose, event))
        if event is chosen:
            ui.box(rect, radius=14, border=theme.GOLD, stroke=2)
        badge = Rect(rect.left + 16, rect.centery - 32, 64, 64)
        if event is room.match:
            tint = None if is_open else LOCKED_TINT
            ui.sprite(f"portraits/{cast.find(room.host).portrait}", badge, tint=tint)
        else:
            color = theme.FAINT if not is_open else theme.GOLD if event.tournament else theme.BLUE
            ui.circle(badge.center, 32, theme.mix(theme.PANEL, color, 0.16))
            if is_open:
                ui.icon("trophy" if event.tournament else "chips", badge.center, 32, color)
        if not is_open:
            ui.icon("lock", badge.center, 26, theme.MUTED)
        left, y = badge.right + 16, rect.centery
        line = partial(ui.text, width=rect.right - left - 12, shrink=0.8)
        line(title, (left, y - 24), 17, theme.INK if is_open else theme.MUTED, theme.BOLD)
        line(kind_of(event), (left, y), 13, theme.MUTED)
        state, ink = _state(career, room, event)
        line(state, (left, y + 23), 13, ink, theme.MEDIUM)


def still_needed(career: Career, room: Room, event: CareerEvent) -> str:
    goals = career.goals_short(room, event)
    if event is room.match:
        return tr_n("Opens after {count} more goal", "Opens after {count} more goals", goals)
    return tr_n(
        "Opens in {count} goal, or {hands} hands",
        "Opens in {count} goals, or {hands} hands",
        goals,
        hands=career.hands_short(room, event),
    )


def _state(career: Career, room: Room, event: CareerEvent) -> tuple[str, theme.Color]:
    games = career.games_of(event)
    if not career.unlocked(room):
        return tr("Locked"), theme.FAINT
    if career.goals_short(room, event):
        return still_needed(career, room, event), theme.MUTED
    if not all(game.over for game in games):
        return tr("Your seat is waiting"), theme.GOLD
    if event is room.match and not career.cleared(room):
        return tr("Win it for a reward of {chips:,}", chips=room.reward), theme.GOLD
    if not games:
        return tr("New"), theme.GOLD
    if event.tournament:
        best = min(game.human_place or event.players for game in games)
        said = tr_n(
            "Best: {place}, in {count} try",
            "Best: {place}, in {count} tries",
            len(games),
            place=ordinal(best),
        )
        return said, theme.INK
    net, hands = sum(map(profit, games)), sum(game.number for game in games)
    said = tr_n(
        "{net} in {count:,} hand", "{net} in {count:,} hands", hands, net=Amounts().signed(net)
    )
    return said, theme.GREEN if net > 0 else theme.INK
