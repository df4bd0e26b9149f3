"""Everyone's ranges, edited two at a time, with their equity on any board or before the flop."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.coach.exploring.equities import Equities, equities
from game.coach.exploring.figures import hands_of
from game.language import percent, tr
from game.odds.combos import CLASS_NAMES, Floats
from game.play.background import Lane
from game.play.job import Job
from game.rules.cards import Cards
from game.ui.explorer.brush import draw_brush
from game.ui.explorer.card_picker import CardPicker
from game.ui.explorer.cells import RANGE_COLORS
from game.ui.explorer.contest import draw_equity_bar
from game.ui.explorer.range_pane import RangePane
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, button, columns, dropdown, header, panel, rows, tile
from game.ui.shared.marks import card_row
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_PANES = Rect(40, 80, 440, 612), Rect(800, 80, 440, 612)
_BOARD, _EQUITY, _BRUSH = (Rect(500, y, 280, h) for y, h in ((110, 118), (240, 200), (452, 142)))
_SOLVE = Rect(500, 606, 280, 42)
_UNDO_STEPS, _ACROSS = 200, 5


class RangesScene(Scene):
    """`ranges` are by the player's name. With no `on_solve`, they are only weighed."""

    def __init__(
        self,
        app: App,
        ranges: Mapping[str, Floats],
        board: Cards,
        about: str = "",
        on_solve: Callable[[Sequence[Floats], Cards], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.board, self._about, self._on_solve = board, about, on_solve
        self._brush = 1.0
        self._undoing: deque[Callable[[], None]] = deque(maxlen=_UNDO_STEPS)
        note = self._undoing.append
        self.panes = [
            RangePane(app, name, color, weights, lambda: self._brush, note)
            for (name, weights), color in zip(ranges.items(), RANGE_COLORS, strict=False)
        ]
        self._shown = [0, 1]
        """The panes on the left and on the right."""
        self._refusal = ""
        self.equities: Equities | None = None
        self._job: Job[Equities] | None = None
        self._weighed: tuple[object, ...] = ()
        self._pointed: int | None = None

    @property
    def _ranges(self) -> list[Floats]:
        return [pane.weights for pane in self.panes]

    @property
    def _problem(self) -> str:
        wrong = next((pane for pane in self.panes if pane.problem(self.board)), None)
        return tr("Equity needs a range for {name}.", name=wrong.name) if wrong else ""

    @property
    def _can_solve(self) -> bool:
        return bool(self._on_solve and self.board) and not (self._problem or self._refusal)

    def update(self, dt: float) -> bool:
        changed = sum(self.panes[at].grid.follow(self.ui) for at in self._shown) > 0
        wanted = self.board, *(weights.tobytes() for weights in self._ranges)
        # One job at a time, so that painting does not pile them up.
        if not self._job and wanted != self._weighed and not self._problem:
            work = partial(equities, self._ranges, self.board)
            self._job, self._weighed = Job(self.services.background, Lane.COACH, work), wanted
        if (job := self._job) and job.poll():
            self._job, self.equities, changed = None, job.value, True
            self._refusal = job.error and tr(
                "These ranges cannot all be dealt: their hands always share a card."
            )
        return changed

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def back(self) -> None:
        if not any(pane.edited for pane in self.panes):
            super().back()
            return
        last = Choice(tr("Keep editing"), style="primary")
        if self._can_solve:
            last = Choice(tr("Solve with these ranges"), self._solve, "primary")
        choices = Choice(tr("Discard"), self.app.pop), last
        self.app.push(
            Dialog(tr("Leave these ranges?"), tr("Your changes to them will not be kept."), choices)
        )

    def key(self, key: str) -> bool:
        if key == "ctrl+v" and self._pointed is not None:
            self.panes[self._pointed].paste()
        elif key == "ctrl+z" and self._undoing:
            self._undoing.pop()()
        return key in ("ctrl+v", "ctrl+z")

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Ranges and equity"), self._about)
        self._pointed = None
        for side, (at, rect) in enumerate(zip(self._shown, _PANES, strict=True)):
            self._draw_title(ui, rect, side)
            if self.panes[at].draw(ui, rect, self.board):
                self._pointed = at
        self._draw_board(ui)
        self._draw_equity(ui, panel(ui, _EQUITY, tr("Equity")))
        inside = panel(ui, _BRUSH, tr("Brush"))
        place, pick = Rect(inside.topleft, (inside.width, 34)), partial(setattr, self, "_brush")
        draw_brush(ui, place.move(0, -4), self._brush, pick)
        ui.paragraph(
            tr("Drag to paint hands, and again to rub them out. Type single ones, as in AhKh."),
            inside.move(0, 38),
            12,
            theme.MUTED,
        )
        if self._on_solve:
            label = tr("Solve with these ranges") if self.board else tr("Choose a flop to solve.")
            button(
                ui,
                _SOLVE,
                label,
                self._solve,
                style="primary",
                shortcut="return",
                enabled=self._can_solve,
            )

    def _draw_title(self, ui: Ui, rect: Rect, side: int) -> None:
        titles = {at: tr("{name}’s range", name=pane.name) for at, pane in enumerate(self.panes)}
        if len(titles) == 2:
            ui.text(titles[side], (rect.left, rect.top + 11), 17, weight=theme.BOLD)
            return
        place = Rect(rect.left, rect.top - 6, 200, 32)
        name = tr("Right range") if side else tr("Left range")
        dropdown(ui, place, name, titles, self._shown[side], partial(self._show, side))

    def _show(self, side: int, at: int) -> None:
        """A range that is already on the other side changes places."""
        if at == self._shown[1 - side]:
            self._shown.reverse()
        self._shown[side] = at

    def _draw_board(self, ui: Ui) -> None:
        deck, choose = self.services.settings.deck, partial(setattr, self, "board")
        picker = partial(
            CardPicker, tr("Choose the board"), deck, (), (0, 3, 4, 5), choose, self.board
        )
        tile(ui, _BOARD, tr("Board"), lambda: ui.push(picker()))
        left, y = _BOARD.left + 20, _BOARD.top + 28
        ui.text(tr("Board"), (left, y), 17, weight=theme.BOLD)
        ui.icon("edit", (_BOARD.right - 28, y), 17, theme.MUTED)
        card_row(ui, deck, self.board, (left, y + 47), 1.6)
        if not self.board:
            ui.text(tr("Before the flop"), (left, y + 47), 15, theme.MUTED)

    def _draw_equity(self, ui: Ui, rect: Rect) -> None:
        found = self.equities
        if self._problem or not found:
            ink = theme.MUTED if self._problem else theme.RED
            ui.paragraph(self._problem or self._refusal, rect, 14, ink)
            return
        with ui.faded(0.6 if self._job else 1):
            self._draw_shares(ui, Rect(rect.left, rect.top - 4, rect.width, 64), found.shares)
            draw_equity_bar(ui, Rect(rect.left, rect.top + 66, rect.width, 10), found.shares)
        method = (
            tr("Exact, over every run-out") if found.exact else tr("From a large sample of deals")
        )
        ui.text(method, (rect.left, rect.top + 93), 12, theme.MUTED, width=rect.width)
        if self._pointed is not None:
            pane = self.panes[self._pointed]
            if len(hands := hands_of(pane.grid.pointed, self.board)):
                equity, hand = (
                    found.by_hand[self._pointed][hands].mean(),
                    CLASS_NAMES[pane.grid.pointed],
                )
                text = tr(
                    "{name}’s {hand} has {equity:.1%}", name=pane.name, hand=hand, equity=equity
                )
                ui.text(text, (rect.left, rect.top + 118), 14, weight=theme.SEMIBOLD)

    def _draw_shares(self, ui: Ui, rect: Rect, shares: Sequence[float]) -> None:
        """Up to five in a row."""
        lines = rows(rect, 1 + (len(shares) > _ACROSS), 0)
        places = [p for line in lines for p in columns(line, -(-len(shares) // len(lines)), 4)]
        for pane, share, color, place in zip(
            self.panes, shares, RANGE_COLORS, places, strict=False
        ):
            line = partial(ui.text, align="center", width=place.width, shrink=0.6)
            at, ink = (place.centerx, place.top + 0.2 * place.h), theme.mix(color, theme.INK, 0.45)
            line(pane.name, at, 13 if len(lines) == 1 else 11, ink, theme.SEMIBOLD)
            at, size = (
                (place.centerx, place.top + 0.64 * place.h),
                min(0.42 * place.h, place.w / 3.5),
            )
            line(percent(share, 1), at, size, weight=theme.BOLD)

    def _solve(self) -> None:
        self.app.pop()
        if self._on_solve:
            self._on_solve(self._ranges, self.board)
