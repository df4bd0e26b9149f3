"""The strip under a page that offers to grade the hands that have no grades yet."""

from game.coach.grades.backlog import Backlog
from game.language import tr, tr_n
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, progress


def draw_backlog(ui: Ui, rect: Rect, backlog: Backlog) -> None:
    """Against the right of `rect`."""
    if not backlog.ungraded:
        return
    place = Rect(rect.right - 96, rect.centery - 14, 96, 28)
    count, end = len(backlog.ungraded), place.left - 12
    text = tr_n("{count:,} hand not graded yet", "{count:,} hands not graded yet", count)
    if backlog.total:
        bar = Rect(end - 140, rect.centery - 3, 140, 6)
        progress(ui, bar, backlog.share)
        text = tr_n("Grading: {count:,} hand to go", "Grading: {count:,} hands to go", backlog.left)
        end = bar.left - 12
        button(ui, place, tr("Stop"), backlog.stop, size=13)
    else:
        button(ui, place, tr("Grade all"), backlog.grade_all, size=13)
    ui.text(text, (end, rect.centery), 13, theme.MUTED, align="right")
