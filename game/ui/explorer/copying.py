"""Putting a range on the clipboard, in the form that another program reads."""

from collections.abc import Callable

from game.language import tr
from game.odds.combos import Floats
from game.odds.range_text import with_brackets, with_colons
from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import Menu
from game.ui.shell.app import App


def offer_copy(app: App, anchor: Rect, weights: Floats) -> None:
    def copy(write: Callable[[Floats], str]) -> None:
        if text := write(weights):
            app.copy(text, tr("The range is on the clipboard."))
        else:
            app.toast(tr("That range has no hands to copy."), error=True)

    forms = {
        with_colons: tr("For PioSOLVER or GTO Wizard"),
        with_brackets: tr("For GTO+ or Flopzilla"),
    }
    app.push(Menu(anchor, forms, copy))
