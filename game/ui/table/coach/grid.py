"""The coach's chart of hands: an opponent's range, or the player's own strategy."""

from collections.abc import Sequence
from functools import partial

from game.coach.advice.advice import Advice
from game.coach.advice.grids import OwnStrategy
from game.coach.advice.opponents import OpponentRange
from game.language import labelled, marked, percent, tr
from game.odds.combos import CLASS_NAMES, CLASS_OF, CLASSES, combo_index
from game.rules.actions import FLOP, TURN, Kind
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas, Point, Rect, reused
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption
from game.ui.shared.move_colors import move_colors
from game.ui.shared.range_chart import TRACE, cell_of, class_at, draw_range, draw_strategy

_OWN = -1
_KINDS = {
    Kind.FOLD: marked("Fold"),
    Kind.CHECK: marked("Check"),
    Kind.CALL: marked("Call"),
    Kind.BET: marked("Bet"),
    Kind.RAISE: marked("Raise"),
}
_Part = tuple[str, float, theme.Color]


class Grid:
    """Pages through the opponents' ranges, and then the player's own strategy."""

    def __init__(self, area: Rect) -> None:
        self._area = area
        self._wanted: int | None = None
        """A seat, or the player's own page. The choice lasts from turn to turn."""
        self._parked: Point | None = None
        """Where another screen left the mouse. It points at nothing until it has moved."""

    def choose_seat(self, seat: int) -> None:
        self._wanted = seat

    def next_turn(self) -> None:
        """The opponent who matters most may have changed."""
        self._wanted = _OWN if self._wanted == _OWN else None

    def draw_blank(self, ui: Ui) -> None:
        _draw_blank(ui, self._area)

    def draw(self, ui: Ui, advice: Advice) -> None:
        opponents = {opponent.seat: opponent for opponent in advice.opponents}
        pages = [*opponents, _OWN]
        wanted = _OWN if self._wanted == advice.view.seat else self._wanted
        page = wanted if wanted is not None and wanted in pages else pages[0]
        if page != _OWN:
            title = tr("{name}’s range, if sound", name=opponents[page].name)
            if not advice.view.board:  # Later, the weights keep its shape but not its size.
                title = labelled(title, percent(opponents[page].width))
            self._draw_opponent(ui, opponents[page], drawing=advice.view.street in (FLOP, TURN))
        else:
            pointed = self._pointed(ui, advice.strategy)
            title = (
                tr("Your whole strategy")
                if pointed is None
                else tr("With {hand}", hand=CLASS_NAMES[pointed])
            )
            held = int(CLASS_OF[combo_index(*advice.view.hole)])
            self._draw_own(ui, advice.strategy, held, pointed)
        area, y = self._area, self._area.top - 17
        room = area.width - 56 * (len(pages) > 1)
        ui.text(title, (area.left, y), 13, theme.MUTED, theme.MEDIUM, width=room, shrink=0.8)
        # Not translated
        turns = (("Previous", "left", "shift+o", -1, 54), ("Next", "right", "o", 1, 26))
        for name, side, key, by, back in turns if len(pages) > 1 else ():
            turn = partial(self.choose_seat, pages[(pages.index(page) + by) % len(pages)])
            rect, icon = Rect(area.right - back, y - 12, 26, 24), f"chevron-{side}"
            button(ui, rect, "", turn, size=12, icon=icon, shortcut=key, name=f"{name} range")

    def _pointed(self, ui: Ui, own: OwnStrategy) -> int | None:
        """The class under the mouse, if the range has it."""
        ui.add(Control("Chart", self._area, focusable=False))
        self._parked = self._parked or ui.mouse
        if not self._area.collidepoint(ui.mouse):
            return None
        number = class_at(self._area, ui.mouse)
        # A control of its own, so that the picture is drawn again when the mouse leaves the cell.
        cell = Control(f"Chart {CLASS_NAMES[number]}", cell_of(self._area, number), focusable=False)
        pointing = ui.add(cell).hovered and ui.mouse != self._parked
        return number if pointing and own.weights[number] >= TRACE else None

    def _draw_opponent(self, ui: Ui, opponent: OpponentRange, *, drawing: bool) -> None:
        draw_range(ui, self._area, opponent.grid)
        parts = [
            (marked("Better"), opponent.better, theme.RED),
            (marked("Worse"), opponent.worse, theme.BLUE),
        ]
        if drawing:
            parts.insert(1, (marked("Draws"), opponent.draws, theme.GOLD))
        self._draw_parts(ui, parts)

    def _draw_own(self, ui: Ui, own: OwnStrategy, held: int, pointed: int | None) -> None:
        colors = move_colors([move.kind for move in own.moves])
        draw_strategy(ui, self._area, own.weights, own.mixes, colors)
        ui.box(cell_of(self._area, held).inflate(3, 3), None, 3, border=theme.WHITE, stroke=1.5)
        shares = own.overall
        if pointed is not None:
            ui.box(cell_of(self._area, pointed).inflate(3, 3), None, 3, border=theme.GOLD)
            shares = own.mixes[pointed]
        parts: dict[Kind, _Part] = {}
        for move, share, color in zip(own.moves, shares, colors, strict=True):
            name, before, color = parts.get(move.kind, (_KINDS[move.kind], 0.0, color))
            parts[move.kind] = name, before + share, color
        self._draw_parts(ui, list(parts.values()))

    def _draw_parts(self, ui: Ui, parts: Sequence[_Part]) -> None:
        """A bar of up to three shares, named below."""
        area = self._area
        left, top = area.left, area.bottom + 8
        places: list[tuple[Align, float]] = [("left", area.left), ("right", area.right)]
        if len(parts) > len(places):
            places.insert(1, ("center", area.centerx))
        for (name, share, color), (align, x) in zip(parts, places, strict=False):
            if (width := share * (area.width + 2)) > 3:
                ui.box(Rect(left, top, width - 2, 6), color, 3)
            left += width
            ink = theme.mix(color, theme.INK, 0.35)
            ui.text(
                f"{tr(name)} {percent(share)}", (x, top + 19), 12, ink, theme.MEDIUM, align=align
            )


@reused
def _draw_blank(canvas: Canvas, area: Rect) -> None:
    caption(canvas, tr("Ranges and strategy"), (area.left, area.top - 17))
    draw_range(canvas, area, (0.0,) * CLASSES)
