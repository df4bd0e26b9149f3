"""Two ranges side by side, to be edited, with their equity on any board or before the flop."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.coach.exploring.equities import Equities, Pair, can_meet, equities
from game.coach.exploring.figures import hands_of
from game.odds.combos import CLASS_NAMES
from game.play.background import Lane
from game.play.job import Job
from game.rules.cards import Cards
from game.ui.explorer import words
from game.ui.explorer.card_picker import CardPicker
from game.ui.explorer.cells import RANGE_COLORS
from game.ui.explorer.moves import draw_equity_bar
from game.ui.explorer.range_pane import RangePane
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, button, header, panel, segmented, tile
from game.ui.shared.marks import card_row
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_PANES = Rect(40, 80, 440, 612), Rect(800, 80, 440, 612)
_BOARD, _EQUITY, _BRUSH = (Rect(500, y, 280, h) for y, h in ((110, 118), (240, 200), (452, 142)))
_SOLVE = Rect(500, 606, 280, 42)
_UNDO_STEPS = 200
_BRUSHES = {weight: f"{weight:.0%}" for weight in (0.25, 0.5, 0.75, 1.0)}


class RangesScene(Scene):
    """With no `on_solve`, the ranges are only weighed."""

    def __init__(
        self,
        app: App,
        names: tuple[str, str],
        ranges: Pair,
        board: Cards,
        about: str = "",
        on_solve: Callable[[Pair, Cards], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.board, self._about, self._on_solve = board, about, on_solve
        self._brush = 1.0
        sides = zip(_PANES, names, RANGE_COLORS, ranges, strict=True)
        self._undoing: deque[Callable[[], None]] = deque(maxlen=_UNDO_STEPS)
        note = self._undoing.append
        self.panes = [RangePane(app, *side, lambda: self._brush, note) for side in sides]
        self.equities: Equities | None = None
        self._job: Job[Equities] | None = None
        self._weighed: tuple[object, ...] = ()
        self._pointed: int | None = None

    @property
    def _ranges(self) -> Pair:
        return self.panes[0].weights, self.panes[1].weights

    @property
    def _problem(self) -> str:
        if any(pane.problem(self.board) for pane in self.panes):
            return words.MEND_RANGES
        return "" if can_meet(self._ranges, self.board) else words.CANNOT_MEET

    @property
    def _can_solve(self) -> bool:
        return bool(self._on_solve and self.board) and not self._problem

    def update(self, dt: float) -> bool:
        changed = self.panes[0].grid.follow(self.ui) | self.panes[1].grid.follow(self.ui)
        wanted = self.board, *(weights.tobytes() for weights in self._ranges)
        # One job at a time, so that painting does not pile them up.
        if not self._job and wanted != self._weighed and not self._problem:
            work = partial(equities, self._ranges, self.board)
            self._job, self._weighed = Job(self.services.background, Lane.COACH, work), wanted
        if (job := self._job) and job.poll():
            self._job, self.equities, changed = None, job.value, True
        return changed

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def back(self) -> None:
        if not any(pane.edited for pane in self.panes):
            super().back()
            return
        last = Choice(words.KEEP_EDITING, style="primary")
        if self._can_solve:
            last = Choice(words.SOLVE, self._solve, "primary")
        choices = Choice(words.DISCARD, self.app.pop), last
        self.app.push(Dialog(words.LEAVE_RANGES, words.EDITS_ARE_LOST, choices))

    def key(self, key: str) -> bool:
        if key == "ctrl+v" and self._pointed is not None:
            self.panes[self._pointed].paste()
        elif key == "ctrl+z" and self._undoing:
            self._undoing.pop()()
        return key in ("ctrl+v", "ctrl+z")

    def draw(self, ui: Ui) -> None:
        header(ui, words.RANGES_TITLE, self._about)
        pointed = [pane.draw(ui, self.board) for pane in self.panes]
        self._pointed = pointed.index(True) if any(pointed) else None
        self._draw_board(ui)
        self._draw_equity(ui, panel(ui, _EQUITY, words.EQUITY))
        inside = panel(ui, _BRUSH, words.BRUSH)
        place, pick = Rect(inside.topleft, (inside.width, 34)), partial(setattr, self, "_brush")
        segmented(ui, place.move(0, -4), words.BRUSH, _BRUSHES, self._brush, pick, size=13)
        ui.paragraph(words.ABOUT_BRUSH, inside.move(0, 38), 12, theme.MUTED)
        if self._on_solve:
            label = words.SOLVE if self.board else words.NEEDS_A_FLOP
            button(
                ui,
                _SOLVE,
                label,
                self._solve,
                style="primary",
                shortcut="return",
                enabled=self._can_solve,
            )

    def _draw_board(self, ui: Ui) -> None:
        deck, choose = self.services.settings.deck, partial(setattr, self, "board")
        picker = partial(CardPicker, words.CHOOSE_BOARD, deck, (), (0, 3, 4, 5), choose, self.board)
        tile(ui, _BOARD, words.BOARD, lambda: ui.push(picker()))
        left, y = _BOARD.left + 20, _BOARD.top + 28
        ui.text(words.BOARD, (left, y), 17, weight=theme.BOLD)
        ui.icon("edit", (_BOARD.right - 28, y), 17, theme.MUTED)
        card_row(ui, deck, self.board, (left, y + 47), 1.6)
        if not self.board:
            ui.text(words.NO_BOARD, (left, y + 47), 15, theme.MUTED)

    def _draw_equity(self, ui: Ui, rect: Rect) -> None:
        found, problem = self.equities, self._problem
        if problem or not found:
            ui.paragraph(
                problem, rect, 14, theme.RED if problem == words.CANNOT_MEET else theme.MUTED
            )
            return
        ends: list[tuple[Align, float, float]] = [
            ("left", rect.left, found.share),
            ("right", rect.right, 1 - found.share),
        ]
        with ui.faded(0.6 if self._job else 1):
            for pane, (align, x, share) in zip(self.panes, ends, strict=True):
                ui.text(pane.name, (x, rect.top + 6), 13, theme.MUTED, theme.SEMIBOLD, align=align)
                ui.text(f"{share:.1%}", (x, rect.top + 34), 28, weight=theme.BOLD, align=align)
            draw_equity_bar(ui, Rect(rect.left, rect.top + 60, rect.width, 12), found.share)
        method = words.EXACT if found.exact else words.SAMPLED
        ui.text(method, (rect.left, rect.top + 90), 12, theme.MUTED, width=rect.width)
        if self._pointed is not None:
            pane = self.panes[self._pointed]
            if len(rows := hands_of(pane.grid.pointed, self.board)):
                equity, hand = (
                    found.by_hand[self._pointed][rows].mean(),
                    CLASS_NAMES[pane.grid.pointed],
                )
                text = words.HAND_EQUITY.format(name=pane.name, hand=hand, equity=equity)
                ui.text(text, (rect.left, rect.top + 118), 14, weight=theme.SEMIBOLD)

    def _solve(self) -> None:
        self.app.pop()
        if self._on_solve:
            self._on_solve(self._ranges, self.board)
