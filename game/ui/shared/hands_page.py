"""What the pages about the player's stored hands have in common."""

from game.language import tr
from game.ui import routes
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.shared.hand_source import Source
from game.ui.shared.marks import empty_page
from game.ui.shell.scene import Scene


class HandsPage(Scene):
    """An import that ends over it turns its `source` to the new hands."""

    source: Source
    lists_hands = False

    def draw_no_hands(self, ui: Ui, rect: Rect, icon: str) -> None:
        """The page of someone who has no hands of this kind yet."""
        if self.source.real:
            advice = tr(
                "Drop your card room’s hand histories on this window. Your real hands get the "
                "same replayer, grades and statistics, kept apart from hands against bots."
            )
            place = empty_page(ui, rect, "import", tr("No imported hands yet"), advice)
            button(
                ui, place, tr("Import hands"), self.app.link(routes.ChooseFiles()), style="primary"
            )
        else:
            advice = tr(
                "Play a few hands and come back. Each one is kept, graded by the coach and counted "
                "in your statistics."
            )
            place = empty_page(ui, rect, icon, tr("No hands yet"), advice)
            button(ui, place, tr("Find a table"), self.app.home, style="primary")
