"""A room's goals, with how far the player is with each."""

from typing import NamedTuple

from game.career.rooms import Goal, Room
from game.career.standing import Career
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.widgets import progress
from game.ui.shared.career import words

ROW = 80


class Line(NamedTuple):
    title: str
    about: str
    done: int
    times: int

    @property
    def met(self) -> bool:
        return self.done == self.times

    @property
    def score(self) -> str:
        return words.COUNT.format(done=self.done, times=self.times)


def lines_of(career: Career, room: Room) -> tuple[Line, ...]:
    def line(goal: Goal) -> Line:
        title, about = (text.format(against=goal.against) for text in words.GOALS[goal.feat])
        return Line(title, about, career.count(room, goal), goal.times)

    return tuple(map(line, room.goals))


def draw_goals(canvas: Canvas, area: Rect, lines: tuple[Line, ...]) -> None:
    for index, line in enumerate(lines):
        row = Rect(area.left, area.top + index * ROW, area.width, ROW - 8)
        canvas.box(row, theme.RAISED, theme.RADIUS)
        tick(canvas, (row.left + 28, row.centery), 13, met=line.met)
        left, width = row.left + 54, row.width - 160
        canvas.text(line.title, (left, row.top + 17), 15, weight=theme.BOLD, width=width)
        canvas.paragraph(line.about, Rect(left, row.top + 28, width, 38), 13, theme.MUTED)
        bar = Rect(row.right - 90, row.centery + 8, 74, 6)
        ink = theme.GOLD if line.met else theme.INK
        at = bar.centerx, row.centery - 8
        canvas.text(line.score, at, 14, ink, theme.SEMIBOLD, align="center")
        progress(canvas, bar, line.done / line.times, theme.GOLD)


def tick(canvas: Canvas, center: Point, radius: float, *, met: bool) -> None:
    if met:
        canvas.circle(center, radius, theme.GOLD)
        canvas.icon("check", center, radius * 1.4, theme.NIGHT)
    else:
        canvas.circle(center, radius, border=theme.FAINT, stroke=1.5)
