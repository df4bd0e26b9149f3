"""How the window is divided among the table, the log and the player's controls."""

from typing import NamedTuple

from game.ui.kit import theme, toasts
from game.ui.kit.canvas import Rect
from game.ui.table.coach import panel as coach_panel
from game.ui.table.controls import action_bar

_TOP, _MARGIN = 40, 14
_TALL_LOG = 264


class Regions(NamedTuple):
    table: Rect
    log: Rect
    console: Rect


def regions(side_panel: bool, tall_log: bool = False) -> Regions:
    """With no panel at the side, the player's seat reaches down between the log and controls."""
    width = theme.WIDTH - coach_panel.WIDTH * side_panel
    top = theme.HEIGHT - _MARGIN - action_bar.HEIGHT
    console = Rect(width - _MARGIN - action_bar.WIDTH, top, action_bar.WIDTH, action_bar.HEIGHT)
    if tall_log:  # The table makes way for it.
        log = Rect(_MARGIN, _TOP + 8, _TALL_LOG, console.bottom - _TOP - 8)
        return Regions(Rect(log.right, _TOP, width - log.right, 570), log, console)
    return Regions(
        Rect(0, _TOP, width, 570 if side_panel else 612),
        toasts.PLACE.copy(),  # A toast covers the log, and nothing that is needed to play.
        console,
    )
