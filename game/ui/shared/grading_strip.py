"""The strip under a page that offers to grade the hands that have no grades yet."""

from game.coach.grades.backlog import Backlog
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, progress
from game.words import counted


def draw_backlog(ui: Ui, rect: Rect, backlog: Backlog) -> None:
    """Against the right of `rect`."""
    if not backlog.ungraded:
        return
    place = Rect(rect.right - 96, rect.centery - 14, 96, 28)
    text, end = f"{counted(len(backlog.ungraded), 'hand')} not graded yet", place.left - 12
    if backlog.total:
        bar = Rect(end - 140, rect.centery - 3, 140, 6)
        progress(ui, bar, backlog.share)
        text, end = f"Grading: {counted(backlog.left, 'hand')} to go", bar.left - 12
        button(ui, place, "Stop", backlog.stop, size=13)
    else:
        button(ui, place, "Grade all", backlog.grade_all, size=13)
    ui.text(text, (end, rect.centery), 13, theme.MUTED, align="right")
