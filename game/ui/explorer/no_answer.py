"""What stands in for the answer at a turn that has none, with the way on."""

from collections.abc import Callable
from functools import partial

from game.coach.exploring.walk import Walk
from game.language import tr
from game.rules.actions import Street
from game.ui.explorer.spelling import CHOOSE
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.shared.marks import empty_page
from game.ui.shared.spelling import sentence_case


def draw_no_answer(ui: Ui, rect: Rect, walk: Walk, on_cards: Callable[[Street], object]) -> None:
    ui.box(rect, theme.PANEL, 14, border=theme.LINE)
    page, view = partial(empty_page, ui, rect.move(0, -24)), walk.view
    main = partial(button, ui, style="primary", shortcut="return")
    if walk.busy:
        page("stats", tr("Solving…"))
    elif walk.error:
        place = page("warning", tr("This spot cannot be solved"), sentence_case(walk.error))
        main(place, tr("Undo"), walk.undo, enabled=walk.can_undo)
    elif walk.study.lacks_cards(walk.at):
        street, *_ = walk.study.to_deal(view.street)
        place = page(
            "cards",
            tr(CHOOSE[street]),
            tr("Pick any cards that you like, or have them dealt at random."),
        )
        main(place, tr(CHOOSE[street]), partial(on_cards, street))
