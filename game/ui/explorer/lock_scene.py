"""One decision's strategy, to be changed by brush or by slider and then locked."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from game.coach.exploring.answer import Answer
from game.coach.exploring.figures import parts
from game.coach.exploring.holdings import Holding, Mask
from game.coach.exploring.leaning import given_move, leaned
from game.coach.exploring.locks import Locked
from game.language import tr
from game.odds.combos import CLASS_OF, HANDS
from game.rules.actions import Action
from game.strategy.plan import Plan, ValuedPlan
from game.ui.explorer.breakdown import draw_breakdown
from game.ui.explorer.brush import draw_brush
from game.ui.explorer.cells import Lens, cells_of, colors_of
from game.ui.explorer.grid import Grid
from game.ui.explorer.moves import draw_moves
from game.ui.explorer.spelling import move_label
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, button, header, panel, slider, toggle
from game.ui.shared.amounts import Amounts
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_GRID, _MOVES = Rect(40, 96, 600, 600), Rect(660, 96, 580, 76)
_LEAN, _KINDS, _BRUSH = Rect(660, 184, 580, 128), Rect(660, 324, 246, 372), Rect(918, 324, 322, 262)
_RESET, _LOCK = Rect(918, 598, 322, 42), Rect(918, 650, 322, 46)
_UNDO_STEPS = 200


class _Draft(NamedTuple):
    answer: Answer
    touched: Mask
    """The hands that have been given their play."""


class LockScene(Scene):
    """`before` is the lock that the decision already has."""

    def __init__(
        self,
        app: App,
        answer: Answer,
        before: Locked | None,
        amounts: Amounts,
        on_lock: Callable[[Plan], object],
    ) -> None:
        super().__init__(app)
        touched = before.chances.sum(axis=1) > 0 if before else np.zeros(HANDS, bool)
        self._first = self.draft = _Draft(answer, touched)
        self._amounts, self._on_lock = amounts, on_lock
        self._move, self._brush, self._rest_free = 0, 1.0, bool(before and not touched.all())
        self._undoing: deque[_Draft] = deque(maxlen=_UNDO_STEPS)
        self._slid_from: ValuedPlan | None = None
        self.grid = Grid(tr("Grid"), _GRID)
        self.grid.on_press, self.grid.on_drag = self._start_stroke, self._paint_class

    def update(self, dt: float) -> bool:
        return self.grid.follow(self.ui)

    def key(self, key: str) -> bool:
        if key == "ctrl+z" and self._undoing:
            self.draft, self._slid_from = self._undoing.pop(), None
        return key == "ctrl+z"

    def back(self) -> None:
        if self.draft is self._first:
            super().back()
            return
        choices = Choice(tr("Discard"), self.app.pop), Choice(tr("Keep editing"), style="primary")
        text = tr("Your changes to it will not be kept.")
        self.app.push(Dialog(tr("Leave this decision unlocked?"), text, choices))

    def draw(self, ui: Ui) -> None:
        answer = self.draft.answer
        title = tr("Lock {name}’s decision", name=answer.view.setup.names[answer.view.seat])
        header(ui, title, tr("Choose a move, then slide its share or paint the hands that make it"))
        self.grid.draw(ui, cells_of(answer, Lens(full=True), self._amounts))
        draw_moves(ui, _MOVES, answer, answer.plan.actions[self._move], self._amounts, self._pick)
        self._draw_slider(ui, panel(ui, _LEAN, move_label(answer.moves[self._move], self._amounts)))
        draw_breakdown(ui, _KINDS, parts(answer, False), colors_of(answer), None, self._paint_kind)
        self._draw_brush(ui, panel(ui, _BRUSH, tr("Brush")))
        button(
            ui,
            _RESET,
            tr("Reset"),
            self._reset,
            icon="history",
            enabled=self.draft is not self._first,
        )
        able = not self._rest_free or bool(self.draft.touched.any())
        lock = partial(button, ui, _LOCK, tr("Lock and solve"), self._lock, style="primary")
        lock(icon="lock", shortcut="return", enabled=able)

    def _draw_slider(self, ui: Ui, rect: Rect) -> None:
        now, was = (float(each.answer.mix[self._move]) for each in (self.draft, self._first))
        points, line = round(100 * (now - was)), tr("{share:.0%} of the range", share=now)
        if points:
            line = tr("{share:.0%} of the range, from {before:.0%}", share=now, before=was)
        at, ink = (rect.right, _LEAN.top + 28), theme.GOLD if points else theme.MUTED
        ui.text(line, at, 15, ink, theme.SEMIBOLD, align="right", width=330, shrink=0.8)
        slider(ui, Rect(rect.topleft, (rect.width, 26)), tr("Share of the range"), now, self._slide)
        note = tr("The hands that change first are those that lose least by it.")
        ui.text(note, (rect.left, rect.top + 46), 12, theme.MUTED, width=rect.width, shrink=0.8)

    def _draw_brush(self, ui: Ui, rect: Rect) -> None:
        place = Rect(rect.left, rect.top - 4, rect.width, 34)
        draw_brush(ui, place, self._brush, partial(setattr, self, "_brush"))
        about = tr(
            "Drag over the grid, or click a kind of hand, to make it play the move that often."
        )
        ui.paragraph(about, Rect(rect.left, rect.top + 40, rect.width, 54), 12, theme.MUTED)
        free = partial(setattr, self, "_rest_free")
        toggle(
            ui, place.move(0, 104), tr("Lock only painted hands"), self._rest_free, free, size=14
        )
        about = tr("The solver then plays the others as well as it can.")
        ui.paragraph(about, Rect(rect.left, rect.top + 140, rect.width, 54), 12, theme.MUTED)

    def _pick(self, action: Action) -> None:
        self._move, self._slid_from = self.draft.answer.plan.actions.index(action), None

    def _begin_edit(self) -> None:
        self._undoing.append(self.draft)
        self._slid_from = None

    def _reset(self) -> None:
        self._begin_edit()
        self.draft = self._first

    def _slide(self, share: float) -> None:
        """Always from where the slide began, so that sliding back takes it back."""
        answer = self.draft.answer
        if self._slid_from is None:
            self._begin_edit()
        plan = self._slid_from = self._slid_from or answer.plan
        chances = leaned(plan, answer.actor.weights, self._move, share)
        self.draft = _Draft(
            replace(answer, plan=replace(plan, chances=chances)), np.ones(HANDS, bool)
        )

    def _start_stroke(self, number: int) -> None:
        self._begin_edit()
        self._paint_class(number)

    def _paint_class(self, number: int) -> None:
        self._paint(number == CLASS_OF)

    def _paint_kind(self, holding: Holding) -> None:
        self._begin_edit()
        self._paint(self.draft.answer.holdings[holding])

    def _paint(self, hands: Mask) -> None:
        answer, touched = self.draft
        chances = given_move(answer.plan.chances, hands, self._move, self._brush)
        self.draft = _Draft(
            replace(answer, plan=replace(answer.plan, chances=chances)), touched | hands
        )

    def _lock(self) -> None:
        plan, locked = self.draft.answer.plan, self.draft.touched | (not self._rest_free)
        self.app.pop()
        self._on_lock(Plan(plan.actions, plan.chances * locked[:, None]))
