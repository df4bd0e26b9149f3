"""One range in the editor: a grid to paint on, and the same hands as text."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.coach.exploring import painting
from game.coach.exploring.figures import class_weights
from game.language import tr
from game.odds.combos import HANDS, Floats, unblocked
from game.odds.range_text import with_colons
from game.odds.ranges import MAX_LENGTH, RangeError, parse_range
from game.rules.cards import Cards
from game.ui.explorer.copying import offer_copy
from game.ui.explorer.grid import Grid, weight_cell
from game.ui.explorer.spelling import combos
from game.ui.kit import clipboard, theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import TextField, button, caption, columns, slider
from game.ui.shared.spelling import sentence_case
from game.ui.shell.app import App

_GRID = 426


class RangePane:
    def __init__(
        self,
        app: App,
        name: str,
        color: theme.Color,
        weights: Floats,
        brush: Callable[[], float],
        on_edit: Callable[[Callable[[], None]], object],
    ) -> None:
        """`on_edit` is given a way to undo each edit."""
        self._on_edit = on_edit
        self.name, self.weights = name, weights
        self._app, self._color = app, color
        self._original, self._brush, self._stroke = weights, brush, 1.0
        self._misread = ""
        self._slid: float | None = None
        self.grid = Grid(tr("{name} grid", name=name), Rect(0, 0, 0, 0))
        self.grid.on_press, self.grid.on_drag = self._start_stroke, self._paint
        # One more than the limit, so that a longer text is refused and not cut short.
        self._field = TextField(
            tr("{name} text", name=name),
            with_colons(weights),
            on_change=self._read,
            placeholder=tr("QQ+, AKs, A5s:0.5"),
            longest=MAX_LENGTH + 1,
        )

    @property
    def edited(self) -> bool:
        return self.weights is not self._original

    def problem(self, board: Cards) -> str:
        if self._misread or not self.weights.any():
            return self._misread or tr(
                "This range is empty. Paint some hands, or type or paste them."
            )
        return (
            ""
            if self.weights @ unblocked(board)
            else tr("The board holds a card of every hand in this range.")
        )

    def draw(self, ui: Ui, rect: Rect, board: Cards) -> bool:
        """Leaves room for a title. Returns whether its grid is pointed at."""
        self.grid.rect, free = Rect(rect.x, rect.y + 30, rect.w, _GRID), unblocked(board)
        count, y = float(self.weights @ free), rect.top + 11
        size = tr("{combos} · {share:.1%}", combos=combos(count), share=count / free.sum())
        ui.text(size, (rect.right, y), 13, theme.MUTED, align="right")
        held = class_weights(self.weights, board).tolist()
        pointed = self.grid.draw(ui, [weight_cell(weight, self._color) for weight in held])
        top = self.grid.rect.bottom + 6
        caption(ui, tr("Best hands"), (rect.left, top + 13))
        share = float(self.weights.mean()) if self._slid is None else self._slid
        place, name = (
            Rect(rect.left + 80, top, rect.w - 80, 26),
            tr("{name} best hands", name=self.name),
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
            (tr("Paste"), "paste", self.paste),
            (tr("Copy"), "copy", partial(offer_copy, self._app, places[1], self.weights)),
            (tr("Clear"), "close", partial(self._replace, np.zeros(HANDS))),
            (tr("Reset"), "history", partial(self._replace, self._original)),
        ]
        for (label, icon, on_click), place in zip(buttons, places, strict=True):
            name = tr("{name} {button}", name=self.name, button=label)
            button(ui, place, label, on_click, size=13, icon=icon, name=name)

    def paste(self) -> None:
        if text := " ".join(clipboard.paste().split()):
            self._field.set(text[: self._field.longest])
            self._read(text)
        else:
            self._app.toast(tr("The clipboard holds no text."), error=True)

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
