"""The row of rooms, lowest first, each with its host."""

from collections.abc import Callable
from functools import partial

from game.career.rooms import ROOMS, Room
from game.career.standing import Career
from game.language import tr
from game.play.bot import Cast
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, tile
from game.ui.shared.career import names

LOCKED_TINT = (84, 92, 108)


def draw_ladder(
    ui: Ui, area: Rect, career: Career, cast: Cast, chosen: Room, choose: Callable[[Room], object]
) -> None:
    for room, rect in zip(ROOMS, columns(area, len(ROOMS), 10), strict=True):
        title, unlocked = tr(names.ROOMS[room.key]), career.unlocked(room)
        tile(ui, rect, f"Room {room.key}", partial(choose, room))
        if room is chosen:
            ui.box(rect, radius=14, border=theme.GOLD, stroke=2)
        face = Rect(rect.left + 10, rect.centery - 24, 48, 48)
        if career.cleared(room):
            ui.sprite(f"trophies/{room.key}", face)
        else:
            tint = None if unlocked else LOCKED_TINT
            ui.sprite(f"portraits/{cast.find(room.host).portrait}", face, tint=tint)
        state = tr("{met} of {count} goals", met=career.goals_met(room), count=len(room.goals))
        ink = theme.GOLD if career.goals_met(room) == len(room.goals) else theme.MUTED
        left, width = face.right + 8, rect.right - face.right - 14
        if not unlocked:
            ui.icon("lock", face.center, 22, theme.INK)
            state = tr("Locked")
        color = theme.INK if unlocked else theme.MUTED
        ui.text(title, (left, rect.centery - 10), 14, color, theme.BOLD, width=width, shrink=0.8)
        ui.text(state, (left, rect.centery + 12), 13, ink, width=width)
