"""The small pictures of the lobby: a table seen from above, a portrait, a level."""

import math

from game.play.bot import Character
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.theme import Color
from game.ui.shared.player import shown_name
from game.ui.shared.setup.opponents import LEVEL_PICKS, LEVELS

FELT_COLORS = {
    "green": (theme.FELT, theme.FELT_DARK),
    "blue": ((40, 108, 170), (16, 50, 92)),
    "red": ((158, 48, 58), (82, 20, 30)),
    "slate": ((84, 98, 114), (38, 47, 58)),
    "gingham": ((176, 78, 72), (104, 40, 40)),
    "lagoon": ((23, 151, 156), (8, 67, 79)),
    "plum": ((99, 60, 156), (39, 22, 74)),
    "midnight": ((43, 45, 58), (12, 13, 20)),
}
_RAIL = (70, 58, 50), (34, 28, 25)
_TAG_WIDTH = 62


def small_table(canvas: Canvas, rect: Rect, felt: str) -> None:
    """Drawn, because the real table's sprite takes longer to load than the whole lobby."""
    rail = rect.height * 0.075
    cloth = rect.inflate(-2 * rail, -2 * rail)
    canvas.shadow(rect.move(0, rail / 2), rect.height, rail * 1.5)
    canvas.gradient(rect, *_RAIL, rect.height)
    canvas.gradient(cloth, *FELT_COLORS[felt], rect.height)
    canvas.box(cloth, radius=rect.height, border=theme.translucent(theme.GOLD, 0.7))


def seat_places(rect: Rect, count: int) -> list[Point]:
    """Evenly spaced round a table's edge, clockwise from the middle of its near side."""
    radius, straight = rect.height / 2, rect.width - rect.height
    bend = math.pi * radius

    def place(share: float) -> Point:
        side = -1 if share <= 0.5 else 1
        along = min(share, 1 - share) * 2 * (straight + bend)
        angle = min(max(along - straight / 2, 0), bend) / radius
        x = min(along, straight + bend - along, straight / 2) + radius * math.sin(angle)
        return rect.centerx + side * x, rect.centery + radius * math.cos(angle)

    return [place(seat / count) for seat in range(count)]


def portrait(
    canvas: Canvas, key: str, center: Point, radius: float, ring: Color = theme.LINE
) -> None:
    canvas.circle(center, radius + 2, ring)
    rect = Rect(center[0] - radius, center[1] - radius, 2 * radius, 2 * radius)
    canvas.sprite(f"portraits/{key}", rect)


def seated(
    canvas: Canvas, name: str, face: str, center: Point, radius: float, *, you: bool = False
) -> None:
    """A portrait with a name tag."""
    portrait(canvas, face, center, radius, theme.GOLD if you else theme.NIGHT)
    name = shown_name(name)
    width = min(canvas.measure(name, 12, theme.MEDIUM), _TAG_WIDTH)
    tag = Rect(center[0] - width / 2 - 9, center[1] + radius - 7, width + 18, 20)
    canvas.box(tag, theme.NIGHT, 10, border=theme.LINE)
    canvas.text(
        shown_name(name), tag.center, 12, weight=theme.MEDIUM, align="center", width=_TAG_WIDTH
    )


def pick_portrait(
    canvas: Canvas, pick: str, character: Character | None, center: Point, radius: float
) -> None:
    """A picked character's face, or the sign of the group that the seat is drawn from."""
    if character:
        portrait(canvas, character.portrait, center, radius)
        return
    canvas.circle(center, radius + 2, theme.CONTROL)
    if pick in LEVEL_PICKS:
        level = f"L{LEVEL_PICKS[pick]}"
        canvas.text(level, center, radius * 0.8, theme.MUTED, theme.BOLD, align="center")
    else:
        canvas.icon("shuffle", center, radius, theme.MUTED)


def level_stars(canvas: Canvas, level: int, right: Point) -> None:
    for star in LEVELS:
        center = right[0] - 6 - 13 * (len(LEVELS) - star), right[1]
        canvas.icon("star", center, 13, theme.GOLD if star <= level else theme.CONTROL)
