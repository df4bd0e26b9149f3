"""Where everything lies, in table units measured from the middle of the felt."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.canvas import Point, Rect

NARROWEST, HEIGHT = 1000, 570
ABOVE = 286
"""How much of the height lies above the middle of the felt."""
DEALER = (0.0, -110.0)
POT_ROW = Rect(-225, -97, 450, 26)
VERDICT = Rect(-285, 51, 570, 30)

_HALF_WIDTHS = (425, 480)
_HALF_HEIGHT = 207
_RAIL_IN_SPRITE, _SPRITE = Rect(80, 56, 2720, 1328), (2880, 1520)
_PLATE = (156, 52)
_BET = (130, 30)
_FIGURES = (96, 15)
_BOARD_CARD, _BOARD_STEP, _BOARD_Y = (66, 92.4), 73, -6
_HERO_CARD, _HERO_SHOWING = (78, 109.2), 92
_CARD, _SHOWING = (54, 75.6), 57
_RIVAL_FACE = Rect(-150, -278, 136, 136)
_RIVAL_CARD, _RIVAL_SHOWING = (66, 92.4), 70
_WIDEST_POT = 170


class _Slot(NamedTuple):
    """A seat on the right. Its bet and its button are measured from its plate."""

    across: float
    """A share of the table's half-width."""
    y: float
    bet: Point
    button: Point


_BOTTOM = _Slot(0, 219, (0, -146), (-102, -52))
_LOW_CORNER = _Slot(0.57, 191, (-76, -100), (-76, -44))
_LOW_SHOULDER = _Slot(0.86, 136, (-146, -58), (-100, -4))
_LOW_SIDE = _Slot(0.965, 88, (-146, -42), (-100, 6))
_SIDE = _Slot(0.965, 10, (-146, -8), (-94, 32))
_HIGH_SIDE = _Slot(0.965, -80, (-146, 46), (-100, -4))
_HIGH_SHOULDER = _Slot(0.84, -136, (-70, 84), (-100, 10))
_HIGH_CORNER = _Slot(0.57, -192, (-22, 72), (-92, 34))
_TOP_PAIR = _Slot(0.36, -198, (0, 72), (92, 40))
_TOP = _Slot(0, -198, (0, 71), (-84, 42))
_RIVAL = _Slot(0.19, -182, (-125, 64), (106, 34))

# By the number of seats, one side of the table from the bottom up. An even count adds the top.
_SIDES = {
    2: (),
    3: (_HIGH_SHOULDER,),
    4: (_SIDE,),
    5: (_LOW_SIDE, _HIGH_CORNER),
    6: (_LOW_SHOULDER, _HIGH_SHOULDER),
    7: (_LOW_SHOULDER, _HIGH_SIDE, _TOP_PAIR),
    8: (_LOW_CORNER, _SIDE, _HIGH_CORNER),
    9: (_LOW_CORNER, _LOW_SIDE, _HIGH_SIDE, _TOP_PAIR),
    10: (_LOW_CORNER, _LOW_SIDE, _HIGH_SIDE, _HIGH_CORNER),
}


class SeatLayout(NamedTuple):
    """One seat's places."""

    plate: Rect
    cards: tuple[Rect, Rect]
    bet: Rect
    button: Point
    face: Rect | None = None
    """Heads-up, the opponent's portrait is large, and stands beside the plate."""

    @property
    def figures(self) -> Rect:
        """Under the badge that hangs from the plate."""
        return around((self.plate.centerx + 8, self.plate.bottom + 22), _FIGURES)


class Layout(NamedTuple):
    origin: Point
    """The middle of the felt, on the screen."""
    zoom: float
    table: Rect
    spots: tuple[SeatLayout, ...]

    def on_screen(self, rect: Rect) -> Rect:
        (x, y), zoom = self.origin, self.zoom
        return Rect(x + rect.x * zoom, y + rect.y * zoom, rect.w * zoom, rect.h * zoom)

    def on_table(self, rect: Rect) -> Rect:
        (x, y), zoom = self.origin, self.zoom
        return Rect((rect.x - x) / zoom, (rect.y - y) / zoom, rect.w / zoom, rect.h / zoom)


@lru_cache(maxsize=8)
def layout_of(area: tuple[float, ...], seats: int, bottom: int) -> Layout:
    """Fits a table into `area`, with the seat `bottom` nearest the viewer."""
    left, top, width, height = area
    zoom = min(width / NARROWEST, height / HEIGHT)
    least, most = _HALF_WIDTHS
    half = min(least + (width / zoom - NARROWEST) / 2, most)
    side = _SIDES[seats]
    clockwise = [
        _spot(_BOTTOM, half, 1),
        *(_spot(slot, half, -1) for slot in side),
        *([] if seats % 2 else [_spot(_TOP if side else _RIVAL, half, 1)]),
        *(_spot(slot, half, 1) for slot in reversed(side)),
    ]
    across, down = 2 * half / _RAIL_IN_SPRITE.width, 2 * _HALF_HEIGHT / _RAIL_IN_SPRITE.height
    corner = -_RAIL_IN_SPRITE.centerx * across, -_RAIL_IN_SPRITE.centery * down
    return Layout(
        (left + width / 2, top + height / 2 + (ABOVE - HEIGHT / 2) * zoom),
        zoom,
        Rect(corner, (_SPRITE[0] * across, _SPRITE[1] * down)),
        tuple(clockwise[(seat - bottom) % seats] for seat in range(seats)),
    )


def around(center: Point, size: Point) -> Rect:
    return Rect(center[0] - size[0] / 2, center[1] - size[1] / 2, *size)


def board_card(index: int) -> Rect:
    return around(((index - 2) * _BOARD_STEP, _BOARD_Y), _BOARD_CARD)


def pot_cell(index: int, cells: int) -> Rect:
    width = min(POT_ROW.width / cells, _WIDEST_POT)
    return around(((index - (cells - 1) / 2) * width, POT_ROW.centery), (width, POT_ROW.height))


def _spot(slot: _Slot, half: float, side: int) -> SeatLayout:
    x, y = side * slot.across * half, slot.y
    plate = around((x, y), _PLATE)
    larger = {_BOTTOM: (_HERO_CARD, _HERO_SHOWING), _RIVAL: (_RIVAL_CARD, _RIVAL_SHOWING)}
    size, showing = larger.get(slot, (_CARD, _SHOWING))
    step = size[0] * (0.43 if slot is _BOTTOM else 0.51)
    first, second = (Rect((x - size[0] / 2 + d, plate.top - showing), size) for d in (-step, step))
    return SeatLayout(
        plate,
        (first, second),
        around((x + side * slot.bet[0], y + slot.bet[1]), _BET),
        (x + side * slot.button[0], y + slot.button[1]),
        _RIVAL_FACE if slot is _RIVAL else None,
    )
