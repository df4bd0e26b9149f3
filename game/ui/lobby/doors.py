"""The lobby's row of places to go, each with how the player stands there."""

from collections.abc import Sequence
from typing import NamedTuple

from game.career.rooms import ROOMS
from game.career.standing import Career
from game.coach.course.lessons import lessons
from game.coach.training.daily import SPOTS, Standing
from game.language import tr, tr_n
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import columns, progress, tile
from game.ui.shared.career import names
from game.ui.shared.course_progress import CourseProgress
from game.ui.shell.app import App

_VIOLET = (178, 146, 245)


class Door(NamedTuple):
    title: str
    icon: str
    color: theme.Color
    route: routes.Route
    standing: str
    share: float | None = None
    """How much of it is done."""


def learn(course: CourseProgress) -> Door:
    count = len(lessons())
    done = count - len(course.left)
    standing = tr("{done} of {count} lessons done", done=done, count=count)
    return Door(tr("Learn"), "coach", theme.GREEN, routes.Course(), standing, done / count)


def career(standing: Career) -> Door:
    share = sum(map(standing.cleared, ROOMS)) / len(ROOMS)
    room = standing.reached
    goals = tr("{met} of {count} goals", met=standing.goals_met(room), count=len(room.goals))
    said = (
        tr("You are the champion") if standing.finished else f"{tr(names.ROOMS[room.key])}\n{goals}"
    )
    return Door(tr("Career"), "trophy", theme.GOLD, routes.Career(), said, share)


def daily(today: Standing) -> Door:
    lines = [tr("Ten decisions, the same for everyone")]
    if today.done:
        lines = [tr("{right} of {count} right today", right=today.right, count=SPOTS)]
    elif today.played:
        lines = [tr("{played} of {count} played", played=today.played, count=SPOTS)]
    if today.streak > 1:
        lines.append(tr_n("{count} day in a row", "{count} days in a row", today.streak))
    standing = "\n".join(lines)
    return Door(
        tr("Today’s ten"), "drills", _VIOLET, routes.Daily(), standing, today.played / SPOTS
    )


def study() -> Door:
    return Door(
        tr("Study"), "stats", theme.BLUE, routes.Study(), tr("Your hands, statistics and training")
    )


def draw_doors(ui: Ui, app: App, area: Rect, doors: Sequence[Door]) -> None:
    for door, rect in zip(doors, columns(area, len(doors), 14), strict=True):
        tile(ui, rect, door.title, app.link(door.route))
        inside = rect.inflate(-48, -44)
        badge = Rect(inside.topleft, (56, 56))
        ui.box(badge, theme.mix(theme.PANEL, door.color, 0.16), 14)
        ui.icon(door.icon, badge.center, 30, door.color)
        ui.icon("chevron-right", (inside.right - 6, badge.centery), 20, theme.FAINT)
        ui.text(door.title, (inside.left, inside.top + 86), 22, weight=theme.BOLD)
        place = Rect(inside.left, inside.top + 104, inside.width, 42)
        ui.paragraph(door.standing, place, 14, theme.MUTED)
        if door.share is not None:
            bar = Rect(inside.left, inside.bottom - 6, inside.width, 6)
            progress(ui, bar, door.share, door.color)
