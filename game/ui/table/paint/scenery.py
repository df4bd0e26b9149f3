"""Paints what never moves: the room, and the table in it."""

from game.career.shop import for_sale
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect

ROOM_FELTS = {
    "kitchen": "gingham",
    "pub": "green",
    "riverboat": "red",
    "club": "blue",
    "championship": "plum",
    "final": "slate",
}
_INTERIOR = Rect(-800, -40, 1600, 800)
"""Across from the table's middle, and down from the top of the stage. Its edges fade to night."""


def felt_in(room: str, chosen: str) -> str:
    """A room of the career brings its own felt, unless the player has bought one."""
    return chosen if chosen in for_sale("felt") else ROOM_FELTS.get(room, chosen)


def draw_scenery(canvas: Canvas, table: Rect, felt: str, room: str) -> None:
    def paint() -> None:
        canvas.box(canvas.bounds, theme.NIGHT)
        for layer in (room if room in ROOM_FELTS else "card-room", "light"):
            canvas.sprite(f"interiors/{layer}", _INTERIOR.move(table.centerx, 0))
        canvas.sprite(f"table/{felt_in(room, felt)}", table)

    canvas.backdrop((felt, room, tuple(table)), paint)
