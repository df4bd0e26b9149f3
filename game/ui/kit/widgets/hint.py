"""A few words on what a part of the screen means, shown while it is pointed at."""

from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.frames import popover

_WIDTH, _PADDING, _GAP, _SIZE = 280, 14, 24, 14


def hint(ui: Ui, rect: Rect, title: str, text: str, lowest: float = theme.HEIGHT) -> None:
    """The words appear to the left of `rect`, under the mouse or on Tab, and end by `lowest`."""
    if not ui.add(Control(title, rect)).pointed:
        return
    whole, heading = _WIDTH * ui.text_size, ui.enlarged(24)
    width = whole - 2 * _PADDING
    height = ui.paragraph_height(text, width, ui.enlarged(_SIZE))
    card = Rect(rect.left - _GAP - whole, rect.top, whole, height + heading + 2 * _PADDING)
    card.bottom = min(card.bottom, lowest)
    popover(ui, card)
    left, top = card.left + _PADDING, card.top + _PADDING
    ui.text(title, (left, top + 8), 15, theme.GOLD, theme.BOLD, width=width)
    ui.paragraph(text, Rect(left, top + heading, width, height), _SIZE)
