"""The row of rooms, lowest first."""

from collections.abc import Callable
from functools import partial

from game.career.rooms import ROOMS, Room
from game.career.standing import Career
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, tile
from game.ui.shared.career import words

LOCKED_TINT = (84, 92, 108)


def draw_ladder(
    ui: Ui, area: Rect, career: Career, chosen: Room, on_choose: Callable[[Room], object]
) -> None:
    for room, rect in zip(ROOMS, columns(area, len(ROOMS), 12), strict=True):
        title, unlocked = words.ROOMS[room.key].title, career.unlocked(room)
        tile(ui, rect, title, partial(on_choose, room))
        picture = Rect(rect.left + 6, rect.top + 6, rect.width - 12, (rect.width - 12) / 2)
        ui.sprite(f"rooms/{room.key}-small", picture, tint=None if unlocked else LOCKED_TINT)
        if not unlocked:
            ui.icon("lock", picture.center, 30, theme.INK)
        if room is chosen:
            ui.box(rect, radius=14, border=theme.GOLD, stroke=2)
        left, width, cleared = rect.left + 14, rect.width - 24, career.cleared(room)
        ink = theme.INK if unlocked else theme.MUTED
        ui.text(title, (left, picture.bottom + 18), 15, ink, theme.BOLD, width=width, shrink=0.8)
        met = sum(career.met(room, goal) for goal in room.goals)
        counted = words.GOALS_MET.format(met=met, count=len(room.goals))
        state = words.TOURNAMENT if room.tournament else counted
        state = words.CLEARED if cleared else state if unlocked else words.LOCKED
        ui.text(state, (left, picture.bottom + 38), 13, theme.GOLD if cleared else theme.MUTED)
        if cleared:
            badge = picture.right - 26, picture.top + 26
            ui.circle(badge, 22, theme.translucent(theme.NIGHT, 0.85), border=theme.GOLD)
            ui.sprite(f"trophies/{room.key}", Rect(badge[0] - 16, badge[1] - 17, 32, 32))
