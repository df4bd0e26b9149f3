"""The list of lessons."""

from dataclasses import replace

from game.coach.course.lessons import Lesson, lessons
from game.language import tr
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, columns, header, progress, rows, tile
from game.ui.shared.course_progress import CourseProgress, skip_course
from game.ui.shared.emblem import emblem
from game.ui.shell.scene import Scene

_COLUMNS, _ROWS, _GAP = 3, 4, 14


class CourseScene(Scene):
    def enter(self) -> None:
        self.progress = CourseProgress.of(self.services)
        if self.progress.next:
            self.ui.focus(self.progress.next.title)

    def key(self, key: str) -> bool:
        if key == "return" and self.progress.next:
            self.app.go(routes.Lesson(self.progress.next.key))
        return key == "return"

    def draw(self, ui: Ui) -> None:
        area = header(
            ui, tr("Learn to play"), tr("Short lessons at a real table. Take them in any order.")
        )
        cells = [cell for row in rows(area, _ROWS, _GAP) for cell in columns(row, _COLUMNS, _GAP)]
        for number, (lesson, cell) in enumerate(zip(lessons(), cells, strict=False), 1):
            self._draw_lesson(ui, cell, number, lesson)
        self._draw_references(ui, cells[-1])
        count = len(lessons())
        done, right = count - len(self.progress.left), area.right
        if self.progress.left:
            label = (
                tr("Put the course back in the lobby")
                if self.progress.skipped
                else tr("Skip the course")
            )
            width = ui.measure(label, 14, theme.SEMIBOLD) + 36
            button(ui, Rect(right - width, 26, width, 36), label, self._skip, size=14)
            right -= width + 20
        score = tr("{done} of {count} done", done=done, count=count)
        ui.text(score, (right, 36), 14, weight=theme.SEMIBOLD, align="right")
        progress(ui, Rect(right - 120, 51, 120, 5), done / count, theme.GOLD)

    def _draw_lesson(self, ui: Ui, cell: Rect, number: int, lesson: Lesson) -> None:
        tile(ui, cell, tr(lesson.title), self.app.link(routes.Lesson(lesson.key)))
        is_next = lesson is self.progress.next
        if is_next:
            ui.box(cell, radius=14, border=theme.GOLD, stroke=1.5)
        emblem(ui, self.services.settings.deck, lesson.cards, (cell.left + 66, cell.centery), 74)
        left, room, y = cell.left + 130, cell.width - 146, cell.top + 30
        caption(ui, tr("Lesson {number}", number=number), (left, y))
        ui.text(tr(lesson.title), (left, y + 26), 18, weight=theme.BOLD, width=room, shrink=0.8)
        ui.paragraph(tr(lesson.about), Rect(left, y + 44, room, 44), 14, theme.MUTED)
        corner = cell.right - 18, y
        if self.progress.places.get(lesson.key, [0])[:1] > [0]:
            ui.text(tr("Continue"), corner, 13, theme.GOLD, theme.BOLD, align="right")
        elif lesson.key in self.progress.done:
            mark = ui.text(tr("Done"), corner, 13, theme.GREEN, theme.BOLD, align="right")
            ui.icon("check", (mark.left - 12, y), 16, theme.GREEN)
        elif is_next:
            ui.text(tr("Start"), corner, 13, theme.GOLD, theme.BOLD, align="right")

    def _draw_references(self, ui: Ui, cell: Rect) -> None:
        ui.box(cell, radius=14, border=theme.LINE)
        caption(ui, tr("Look it up, at any time"), (cell.left + 18, cell.top + 30))
        first, second = columns(Rect(cell.left + 18, cell.top + 56, cell.width - 36, 56), 2, 10)
        chart, glossary = routes.Rankings(), routes.Glossary(everything=True)
        button(ui, first, tr("Hand rankings"), self.app.link(chart), shortcut="f1", hint="F1")
        button(ui, second, tr("Poker words"), self.app.link(glossary), hint="F2")

    def _skip(self) -> None:
        if self.progress.skipped:
            self.progress = replace(self.progress, skipped=False)
            self.services.amend(CourseProgress, lambda stored: replace(stored, skipped=False))
        else:
            skip_course(self.app)
            self.back()
