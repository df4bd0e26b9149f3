"""One range in the editor: a grid to paint on, and the same hands as text."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.coach.exploring import painting
from game.coach.exploring.figures import class_weights
from game.odds.combos import HANDS, Floats, unblocked
from game.odds.range_text import with_colons
from game.odds.ranges import MAX_LENGTH, RangeError, parse_range
from game.rules.cards import Cards
from game.ui.explorer import words
from game.ui.explorer.copying import offer_copy
from game.ui.explorer.grid import Grid, weight_cell
from game.ui.explorer.spelling import combos
from game.ui.kit import clipboard, theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import TextField, button, caption, columns, slider
from game.ui.shared.words import sentence_case
from game.ui.shell.app import App

_GRID = 426


class RangePane:
    def __init__(
        self,
        app: App,
        rect: Rect,
        name: str,
        color: theme.Color,
        weights: Floats,
        brush: Callable[[], float],
        on_edit: Callable[[Callable[[], None]], object],
    ) -> None:
        """`on_edit` is given a way to undo each edit."""
        self._on_edit = on_edit
        self.name, self.weights = name, weights
        self._app, self._rect, self._color = app, rect, color
        self._original, self._brush, self._stroke = weights, brush, 1.0
        self._misread = ""
        self._slid: float | None = None
        self.grid = Grid(
            words.PANE_GRID.format(name=name), Rect(rect.x, rect.y + 30, rect.w, _GRID)
        )
        self.grid.on_press, self.grid.on_drag = self._start_stroke, self._paint
        # One more than the limit, so that a longer text is refused and not cut short.
        self._field = TextField(
            words.PANE_TEXT.format(name=name),
            with_colons(weights),
            on_change=self._read,
            placeholder=words.RANGE_EXAMPLE,
            longest=MAX_LENGTH + 1,
        )

    @property
    def edited(self) -> bool:
        return self.weights is not self._original

    def problem(self, board: Cards) -> str:
        if self._misread or not self.weights.any():
            return self._misread or words.EMPTY_RANGE
        return "" if self.weights @ unblocked(board) else words.BLOCKED_RANGE

    def draw(self, ui: Ui, board: Cards) -> bool:
        """Returns whether its grid is pointed at."""
        rect, free = self._rect, unblocked(board)
        count, y = float(self.weights @ free), rect.top + 11
        ui.text(words.RANGE_OF.format(name=self.name), (rect.left, y), 17, weight=theme.BOLD)
        size = words.PANE_SIZE.format(combos=combos(count), share=count / free.sum())
        ui.text(size, (rect.right, y), 13, theme.MUTED, align="right")
        held = class_weights(self.weights, board).tolist()
        pointed = self.grid.draw(ui, [weight_cell(weight, self._color) for weight in held])
        top = self.grid.rect.bottom + 6
        caption(ui, words.BEST_HANDS, (rect.left, top + 13))
        share = float(self.weights.mean()) if self._slid is None else self._slid
        place, name = (
            Rect(rect.left + 80, top, rect.w - 80, 26),
            words.PANE_BEST.format(name=self.name),
        )
        slider(ui, place, name, share, self._slide, step=0.01)
        problem = self.problem(board)
        self._field.draw(ui, Rect(rect.left, top + 32, rect.w, 34), size=16, invalid=bool(problem))
        self._draw_buttons(ui, Rect(rect.left, top + 74, rect.width, 32))
        ui.paragraph(problem, Rect(rect.left, top + 112, rect.width, 40), 13, theme.RED)
        return pointed

    def _draw_buttons(self, ui: Ui, rect: Rect) -> None:
        places = columns(rect, 4, 6)
        buttons: list[tuple[str, str, Callable[[], object]]] = [
            (words.PASTE, "paste", self.paste),
            (words.COPY, "copy", partial(offer_copy, self._app, places[1], self.weights)),
            (words.CLEAR, "close", partial(self._replace, np.zeros(HANDS))),
            (words.RESET, "history", partial(self._replace, self._original)),
        ]
        for (label, icon, on_click), place in zip(buttons, places, strict=True):
            name = words.PANE_BUTTON.format(name=self.name, button=label)
            button(ui, place, label, on_click, size=13, icon=icon, name=name)

    def paste(self) -> None:
        if text := " ".join(clipboard.paste().split()):
            self._field.set(text[: self._field.longest])
            self._read(text)
        else:
            self._app.toast(words.EMPTY_CLIPBOARD, error=True)

    def _read(self, text: str) -> None:
        """Text that cannot be read leaves the grid as it was."""
        try:
            weights = parse_range(text) if text.strip() else np.zeros(HANDS)
        except RangeError as error:
            self._misread = sentence_case(f"{error}.")
        else:
            self._begin_edit()
            self.weights, self._misread, self._slid = weights, "", None

    def _begin_edit(self) -> None:
        self._on_edit(partial(self._set, self.weights))

    def _replace(self, weights: Floats) -> None:
        self._begin_edit()
        self._set(weights)

    def _set(self, weights: Floats) -> None:
        self.weights, self._misread, self._slid = weights, "", None
        self._field.set(with_colons(weights))

    def _slide(self, share: float) -> None:
        if self._slid is None:
            self._begin_edit()
        self._set(painting.best_hands(share))
        self._slid = share

    def _start_stroke(self, number: int) -> None:
        self._begin_edit()
        self._stroke = painting.stroke(self.weights, number, self._brush())
        self._paint(number)

    def _paint(self, number: int) -> None:
        self._set(painting.painted(self.weights, number, self._stroke))
