"""Paints what never moves: a room's floor, and the table on it."""

import math

from game.ui.kit.canvas import Canvas, Rect

ROOM_FELTS = {
    "kitchen": "oak",
    "pub": "green",
    "riverboat": "red",
    "club": "blue",
    "championship": "plum",
    "final": "slate",
}
_TILE = 120


def draw_scenery(canvas: Canvas, table: Rect, felt: str, room: str) -> None:
    """A room of the career brings its own felt."""

    def paint() -> None:
        if room in ROOM_FELTS:
            _draw_floor(canvas, room)
        canvas.sprite(f"table/{ROOM_FELTS.get(room, felt)}", table)

    canvas.backdrop((felt, room, tuple(table)), paint)


def _draw_floor(canvas: Canvas, room: str) -> None:
    # Tiles of whole pixels leave no seams.
    bounds, scale = canvas.bounds, canvas.pen.scale
    side = 2 * round(_TILE * scale / 2) / scale
    for row in range(math.ceil(bounds.height / side)):
        for column in range(math.ceil(bounds.width / side)):
            tile = Rect(bounds.left + column * side, bounds.top + row * side, side, side)
            canvas.sprite(f"rooms/{room}-floor", tile)
    canvas.sprite("rooms/dusk", bounds)
