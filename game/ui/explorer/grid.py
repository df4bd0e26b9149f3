"""The large 13×13 grid: its cells, and the one that the mouse or the keyboard is on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import percent
from game.odds.combos import CLASS_NAMES, CLASSES
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.kit.controls import Control
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui
from game.ui.shared.range_chart import class_at

SIDE = 13
_GAP, _THINNEST = 2, 0.3
_TRACE = 0.01
SLIVER = 0.03
"""A cell with less than this in it is drawn as empty."""
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Cell(NamedTuple):
    height: float = 0.0
    """The share of the cell that is filled, from the bottom."""
    stripes: tuple[tuple[float, Color], ...] = ()
    """Shares of its width, from the left."""
    note: str = ""


def weight_cell(weight: float, color: Color, most: float = 1) -> Cell:
    """Bright as far as the hand is in a range, with the figure unless all of it is."""
    fill = theme.mix(theme.RAISED, color, 0.1 + 0.9 * weight / most)
    return Cell(weight >= _TRACE * most, ((1, fill),), percent(weight) * (weight < 0.995))


def draw_stripes(canvas: Canvas, rect: Rect, stripes: Sequence[tuple[float, Color]]) -> None:
    """Each is painted on to the end of the last, so that no gap shows between two."""
    left, right = rect.left, rect.left + rect.width * sum(share for share, _ in stripes)
    for share, color in stripes:
        if share * rect.width > _THINNEST:
            canvas.box(Rect(left, rect.top, right - left, rect.height), color)
        left += share * rect.width


class Grid:
    def __init__(self, name: str, rect: Rect, chosen: int = 0) -> None:
        self.name, self.rect, self.chosen = name, rect, chosen
        self.hovered: int | None = None
        self.on_press: Callable[[int], object] | None = None
        """Also for Space and Enter."""
        self.on_drag: Callable[[int], object] | None = None
        self._dragged_from: Point = (0, 0)

    @property
    def pointed(self) -> int:
        return self.chosen if self.hovered is None else self.hovered

    def follow(self, ui: Ui) -> bool:
        """True if the mouse has come to another cell."""
        before, self.hovered = self.hovered, None if ui.keyboard else self._under(ui.mouse)
        return before != self.hovered

    def draw(self, ui: Ui, cells: Sequence[Cell]) -> bool:
        """Returns whether the mouse or the keyboard is on it."""
        control = Control(self.name, self.rect, None, self._press, self._drag, radius=2)
        control.on_key = lambda key: self._key(ui, key)
        state = ui.add(control)
        _draw_cells(ui, tuple(self.rect), tuple(cells))
        if (state.pointed and ui.keyboard) or not self.on_press:
            ui.box(
                _place(self.rect, self.chosen).inflate(4, 4), None, 3, border=theme.WHITE, stroke=2
            )
        if self.hovered is not None:
            ui.box(_place(self.rect, self.hovered).inflate(2, 2), None, 2, border=theme.WHITE)
        return state.pointed

    def _under(self, point: Point) -> int | None:
        return class_at(self.rect, point) if self.rect.collidepoint(point) else None

    def _press(self, point: Point) -> None:
        self._dragged_from = point
        if (number := self._under(point)) is not None:
            self.chosen = number
            if self.on_press:
                self.on_press(number)

    def _drag(self, point: Point) -> None:
        # A quick hand crosses several cells between two reports of the mouse.
        (x, y), self._dragged_from = self._dragged_from, point
        for step in range(1, 2 * SIDE + 1):
            share = step / (2 * SIDE)
            number = self._under((x + (point[0] - x) * share, y + (point[1] - y) * share))
            if number is not None and number != self.chosen:
                self.chosen = number
                if self.on_drag:
                    self.on_drag(number)

    def _key(self, ui: Ui, key: str) -> bool:
        if key in ("space", "return") and self.on_press:
            self.on_press(self.chosen)
            return True
        if not (arrow := _ARROWS.get(key.removeprefix("shift+"))):
            return False
        row, column = (
            min(max(n + by, 0), SIDE - 1)
            for n, by in zip(divmod(self.chosen, SIDE), arrow, strict=True)
        )
        self.chosen = SIDE * row + column
        ui.focus(self.name, ring=True)
        if self.on_drag and key.startswith("shift+"):
            self.on_drag(self.chosen)
        return True


def draw_blank(canvas: Canvas, rect: Rect) -> None:
    _draw_cells(canvas, tuple(rect), (Cell(),) * CLASSES)


def _place(rect: Rect, number: int) -> Rect:
    row, column = divmod(number, SIDE)
    width, height = (rect.width + _GAP) / SIDE, (rect.height + _GAP) / SIDE
    return Rect(rect.left + column * width, rect.top + row * height, width - _GAP, height - _GAP)


@reused
def _draw_cells(canvas: Canvas, sides: tuple[float, ...], cells: tuple[Cell, ...]) -> None:
    for number, (name, cell) in enumerate(zip(CLASS_NAMES, cells, strict=True)):
        place, held = _place(Rect(sides), number), cell.height >= SLIVER
        canvas.box(place, theme.RAISED if held else theme.PANEL)
        height = place.height * max(cell.height, 0.06)
        filled = Rect(place.left, place.bottom - height, place.width, height)
        draw_stripes(canvas, filled, cell.stripes if held else ())
        size, noted = min(12.5, place.width * 0.37), held and cell.note
        at = place.centerx, place.centery - (size * 0.56 if noted else 0)
        ink, weight = (theme.WHITE, theme.SEMIBOLD) if held else (theme.FAINT, theme.MEDIUM)
        canvas.text(name, at, size, ink, weight, align="center")
        if noted:
            at, room = (place.centerx, place.centery + size * 0.64), place.width - 2
            canvas.text(cell.note, at, size - 1.5, ink, align="center", width=room, shrink=0.8)
