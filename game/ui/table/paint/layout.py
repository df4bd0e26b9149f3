"""Where everything lies, in table units measured from the middle of the felt."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from game.ui.kit.canvas import Point, Rect

NARROWEST, HEIGHT = 1000, 570
ABOVE = 316
"""How much of the height lies above the middle of the felt."""
DEALER = (0.0, -110.0)
POT_ROW = Rect(-225, -94, 450, 26)
VERDICT = Rect(-270, 52, 540, 30)
BADGE = (128, 19)

_HALF_WIDTHS = (425, 490)
_FAR_EDGE, _NEAR_EDGE, _BEYOND_SEATS = -196, 226, 30
_TABLE_IN_SPRITE, _SPRITE = Rect(58, 51, 2764, 1384), (2880, 1520)
_PLATE, _WIDE_PLATE = (122, 46), (152, 46)
_BET = (114, 28)
_FIGURES = (84, 15)
_BOARD_CARD, _BOARD_STEP, _BOARD_Y = (66, 92.4), 73, -6
_HERO_CARD, _HERO_SHOWING, _HERO_FACE = (76, 106.4), 82, 84
_CARD, _SHOWING = (54, 75.6), 57
_RIVAL_CARD, _RIVAL_SHOWING = (62, 86.8), 68
_WIDEST_POT = 220


class _Slot(NamedTuple):
    """A seat on the right. Its bet and its button are measured from its plate."""

    across: float
    """A share of the table's half-width."""
    y: float
    bet: Point
    button: Point


_BOTTOM = _Slot(0, 194, (0, -126), (98, -40))
_LOW_CORNER = _Slot(0.54, 176, (-82, -102), (-78, -58))
_LOW_SHOULDER = _Slot(0.76, 146, (-128, -44), (-82, 4))
_LOW_SIDE = _Slot(0.85, 74, (-122, -30), (-80, -4))
_MIDDLE = _Slot(0.85, 14, (-122, -8), (-78, 22))
_SIDE = _Slot(0.74, -56, (-74, 56), (-82, 12))
_HIGH_SIDE = _Slot(0.85, -56, (-122, 8), (-82, 42))
_HIGH_SHOULDER = _Slot(0.74, -128, (-124, 8), (-54, 58))
_HIGH_CORNER = _Slot(0.53, -176, (-50, 54), (28, 52))
_TOP_PAIR = _Slot(0.27, -184, (-22, 56), (56, 52))
_TOP = _Slot(0.1, -184, (-46, 56), (30, 54))
_RIVAL = _Slot(0.18, -176, (-86, 52), (46, 54))

# By the number of seats: how high a face is, and one side of the table from the bottom up.
# An even count adds a seat at the top.
_SEATINGS = {
    2: (150, ()),
    3: (112, (_HIGH_SHOULDER,)),
    4: (112, (_SIDE,)),
    5: (108, (_LOW_SHOULDER, _HIGH_CORNER)),
    6: (108, (_LOW_SHOULDER, _HIGH_SHOULDER)),
    7: (80, (_LOW_SHOULDER, _HIGH_SIDE, _TOP_PAIR)),
    8: (80, (_LOW_CORNER, _MIDDLE, _HIGH_CORNER)),
    9: (80, (_LOW_CORNER, _LOW_SIDE, _HIGH_SIDE, _TOP_PAIR)),
    10: (80, (_LOW_CORNER, _LOW_SIDE, _HIGH_SIDE, _HIGH_CORNER)),
}


class SeatLayout(NamedTuple):
    """One seat's places. The cards stand behind the plate, and the face is beside both."""

    plate: Rect
    face: Rect
    cards: tuple[Rect, Rect]
    bet: Rect
    button: Point
    growth: float
    """How much larger there is room for its cards to be."""

    def forward(self, share: float) -> Self:
        """With its cards `share` of the way to their largest. They grow away from the face."""
        scale, (first, second) = 1 + self.growth * share, self.cards
        x = first.left if self.face.centerx < first.left else second.right
        y = self.plate.top + 8
        first, second = (
            Rect(x + (card.x - x) * scale, y + (card.y - y) * scale, card.w * scale, card.h * scale)
            for card in self.cards
        )
        under = Rect(first.left - 6, self.plate.top, second.right - first.left + 12, 1)
        plate = self.plate.union(under) if scale > 1 else self.plate
        return self._replace(cards=(first, second), plate=plate)

    @property
    def body(self) -> Rect:
        return self.plate.union(self.face)

    @property
    def badge(self) -> Rect:
        """The most that the badge under the plate takes."""
        return around((self.plate.centerx, self.plate.bottom + 4), BADGE)

    @property
    def figures(self) -> Rect:
        return around((self.face.centerx, self.face.top - 4), _FIGURES)


@dataclass(frozen=True)
class Layout:
    origin: Point
    """The middle of the felt, on the screen."""
    zoom: float
    table: Rect
    spots: tuple[SeatLayout, ...]

    @cached_property
    def bodies(self) -> tuple[Rect, ...]:
        """Each seat's plate and face, on the screen."""
        return tuple(self.on_screen(spot.body) for spot in self.spots)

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
    face, side = _SEATINGS[seats]
    clockwise = [
        _spot(_BOTTOM, half, 1, min(face - 8, _HERO_FACE)),
        *(_spot(slot, half, -1, face) for slot in side),
        *([] if seats % 2 else [_spot(_TOP if side else _RIVAL, half, 1, face)]),
        *(_spot(slot, half, 1, face) for slot in reversed(side)),
    ]
    across = 2 * (half + _BEYOND_SEATS) / _TABLE_IN_SPRITE.width
    down = (_NEAR_EDGE - _FAR_EDGE) / _TABLE_IN_SPRITE.height
    corner = -_TABLE_IN_SPRITE.centerx * across, _FAR_EDGE - _TABLE_IN_SPRITE.top * down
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


def _spot(slot: _Slot, half: float, side: int, face: float) -> SeatLayout:
    x, y = side * slot.across * half, slot.y
    larger = {_BOTTOM: (_HERO_CARD, _HERO_SHOWING), _RIVAL: (_RIVAL_CARD, _RIVAL_SHOWING)}
    size, showing = larger.get(slot, (_CARD, _SHOWING))
    plate = around((x, y), _WIDE_PLATE if slot in larger else _PLATE)
    step = size[0] * (0.4 if slot is _BOTTOM else 0.51)
    first, second = (Rect((x - size[0] / 2 + d, plate.top - showing), size) for d in (-step, step))
    outward = -1 if slot in (_BOTTOM, _TOP, _RIVAL) else side
    middle = x + outward * (plate.width + face - 10) / 2, plate.bottom + 5 - face / 2
    return SeatLayout(
        plate,
        around(middle, (face, face)),
        (first, second),
        around((x + side * slot.bet[0], y + slot.bet[1]), _BET),
        (x + side * slot.button[0], y + slot.button[1]),
        0 if slot is _BOTTOM else 0.35 if face > _HERO_FACE else 0.15,
    )
