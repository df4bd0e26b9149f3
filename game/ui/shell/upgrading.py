"""What the window shows while an older store is upgraded, before there is an app to run."""

import pygame

from game.language import marked, percent, tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import progress
from game.ui.kit.window import Window

_TITLE = marked("Updating your hands for this version")
_ADVICE = marked("This happens once. If you close the window, nothing is lost, and it starts over.")


def show_upgrade(window: Window, share: float) -> None:
    """Ends the program if the window has been closed, which undoes the upgrade."""
    if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get()):
        raise SystemExit
    ui, x, y = Ui(window.surface()), theme.WIDTH / 2, theme.HEIGHT / 2
    with ui.frame():
        ui.backdrop()
        ui.text(tr(_TITLE), (x, y - 64), 24, weight=theme.BOLD, align="center")
        progress(ui, Rect(x - 240, y - 20, 480, 10), share)
        ui.text(percent(share), (x, y + 16), 15, theme.GOLD, theme.SEMIBOLD, align="center")
        ui.text(tr(_ADVICE), (x, y + 60), 15, theme.MUTED, align="center")
    window.show()
