"""Paints a line of talk beside its speaker, in a place where nothing of the game ever lies."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.table.paint.layout import ABOVE, POT_ROW, VERDICT, Layout, around, board_card
from game.ui.table.paint.plates import Face, draw_face

SIZE, TEXT, PADDING = (168, 46), 13, 8
_REACH, _STEP = 180, 12
_PAPER = (246, 241, 229)
_TAIL = 9
_CAPTION_Y = 19 - ABOVE
Sides = tuple[float, ...]


def taken(layout: Layout) -> list[Rect]:
    """Every place in which the game can show something."""
    places = [POT_ROW, VERDICT, board_card(0).union(board_card(4)).inflate(0, 18)]
    for spot in layout.spots:
        places += [spot.plate, spot.face, spot.badge, spot.figures, spot.bet]
        places += [around(spot.button, (29, 29))]
        places += [card.union(card.move(0, -9)) for card in spot.forward(1).cards]
    return [*places, around((0, 243), (290, 20))]


def place_of(layout: Layout, seat: int, area: Rect, keep_clear: Sequence[Rect]) -> Rect | None:
    """In table units. None at a table so full that there is no room near the seat."""
    spot = layout.spots[seat]
    others = [*taken(layout), *map(layout.on_table, keep_clear)]
    plates = [tuple(other.body) for other in layout.spots if other is not spot]
    bounds, blocked = tuple(layout.on_table(area.inflate(-16, 0))), tuple(map(tuple, others))
    return _nearest_free(tuple(spot.face), tuple(spot.body), bounds, blocked, tuple(plates))


@lru_cache(maxsize=32)
def _nearest_free(
    face: Sides, own: Sides, bounds: Sides, blocked: tuple[Sides, ...], plates: tuple[Sides, ...]
) -> Rect | None:
    (x, y), walls, inside = Rect(face).center, [Rect(each) for each in blocked], Rect(bounds)
    steps = range(-_REACH, _REACH + _REACH // 2, _STEP)
    places = (around((x + across, y + down), SIZE) for across in steps for down in steps)
    free = [p for p in places if p.inflate(4, 4).collidelist(walls) < 0 and inside.contains(p)]
    free.sort(key=lambda place: 3 * _gap(place, Rect(own)) + math.dist(place.center, (x, y)))
    # A line must not seem to be a neighbour's.
    for place in free:
        if all(_gap(place, Rect(own)) < _gap(place, Rect(other)) for other in plates):
            return place
    return None


def _gap(one: Rect, other: Rect) -> float:
    across = max(one.left - other.right, other.left - one.right, 0)
    return math.hypot(across, max(one.top - other.bottom, other.top - one.bottom, 0))


@reused
def draw_remark(
    canvas: Canvas,
    layout: Layout,
    seat: int,
    face: Face,
    text: str,
    area: Rect,
    keep_clear: Sequence[Rect],
) -> None:
    if place := place_of(layout, seat, area, keep_clear):
        _draw_bubble(canvas, place, text, layout.spots[seat].face.center)
    else:
        _draw_caption(canvas, face, text)


def _draw_bubble(canvas: Canvas, place: Rect, text: str, speaker: Point) -> None:
    width = SIZE[0] - 2 * PADDING
    for size in (TEXT, 10.5):  # A long name takes a third row.
        height = canvas.paragraph_height(text, width, size, theme.MEDIUM)
        if height <= place.height:
            break
    canvas.shadow(place.move(0, 3), 12, 8)
    canvas.polygon(_tail(place, speaker), _PAPER)
    canvas.box(place, _PAPER, 12)
    lines = around(place.center, (width, height))
    canvas.paragraph(text, lines, size, theme.NIGHT, theme.MEDIUM, align="center")


def _draw_caption(canvas: Canvas, speaker: Face, text: str) -> None:
    """On the wall, for a speaker with no room beside them."""
    strip = around((0, _CAPTION_Y), (canvas.measure(text, TEXT, theme.MEDIUM) + 56, 26))
    face = around((strip.left + 16, strip.centery), (36, 36))
    canvas.box(strip, _PAPER, 13)
    draw_face(canvas, face, speaker)
    canvas.text(text, (face.right + 8, strip.centery), TEXT, theme.NIGHT, theme.MEDIUM)


def _tail(place: Rect, speaker: Point) -> list[Point]:
    core = place.inflate(-32, -32)
    x, y = min(max(speaker[0], core.left), core.right), min(max(speaker[1], core.top), core.bottom)
    angle = math.atan2(speaker[1] - y, speaker[0] - x)
    across, down = math.cos(angle), math.sin(angle)
    length = 16 / max(abs(across), abs(down)) + _TAIL
    tip = x + across * length, y + down * length
    return [(x - 14 * down, y + 14 * across), tip, (x + 14 * down, y - 14 * across)]
