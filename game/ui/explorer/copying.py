"""Putting a range on the clipboard, in the form that another program reads."""

from collections.abc import Callable

from game.odds.combos import Floats
from game.odds.range_text import with_brackets, with_colons
from game.ui.explorer import words
from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import Menu
from game.ui.shell.app import App


def offer_copy(app: App, anchor: Rect, weights: Floats) -> None:
    def copy(write: Callable[[Floats], str]) -> None:
        if text := write(weights):
            app.copy(text, words.COPIED)
        else:
            app.toast(words.NOTHING_TO_COPY, error=True)

    forms = {with_colons: words.WITH_COLONS, with_brackets: words.WITH_BRACKETS}
    app.push(Menu(anchor, forms, copy))
