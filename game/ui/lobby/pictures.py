"""A small table with its players round it."""

from collections.abc import Sequence

from game.ui.kit.canvas import Canvas, Rect
from game.ui.shared.setup.pictures import seat_places, seated, small_table
from game.ui.shell.settings import Settings


def table_of(
    canvas: Canvas, rect: Rect, settings: Settings, players: Sequence[tuple[str, str]]
) -> None:
    """`players` are names and portraits, clockwise from the player's own."""
    small_table(canvas, rect, settings.felt)
    height = rect.height * 0.28
    for side in (-1, 1):
        card = Rect(0, 0, height / 1.4, height)
        card.center = rect.centerx + side * height * 0.4, rect.centery
        canvas.sprite(f"cards/back-{settings.back}", card)
    radius = rect.height * (0.145 if len(players) <= 6 else 0.122)
    for seat, center in enumerate(seat_places(rect, len(players))):
        seated(canvas, *players[seat], center, radius, you=seat == 0)
