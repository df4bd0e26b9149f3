"""Sizes each piece of text to the free room around it.

Screens are laid out for English at the usual size. In another language, or with larger text, a
layer is first described with a `Wish` in the place of each line or paragraph. Each then takes the
size that the player wants if there is room, and otherwise the largest that fits.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect as Rect

from game.ui.kit import theme, typeface
from game.ui.kit.repaint import Stamp
from game.ui.kit.theme import Color, Weight
from game.ui.kit.viewport import Pen

SMALLEST = 9
"""Text is cut rather than made smaller than this."""
_LEAST_SHARE = 0.6
_WRAPS_BELOW = 0.85  # A line that would shrink to less than this may become two.
_TIGHT = 1.12  # The least height of a line, in font sizes.
_PADDING, _SPACE = 6, 5
_REACH = 400

Spans = Callable[[str], Sequence[tuple[int, int]]]
"""Finds the parts of a text to underline."""


class Setting(NamedTuple):
    """Where a text goes, in its own units. The lines fill the height evenly."""

    sides: tuple[float, ...]
    size: float
    lines: tuple[str, ...]


@dataclass(eq=False)
class Wish:
    """It is the same object for as long as frames make the same call."""

    pen: Pen
    text: str
    weight: Weight
    anchor: float
    """0 for text that is aligned on the left, 1 on the right."""
    usual: Setting
    """As the screen laid it out."""
    size: float
    limit: float | None
    flows: bool
    """It is a paragraph."""
    look: tuple[Color, Spans | None]

    @cached_property
    def ink(self) -> Rect:
        """The pixels that it would cover as the screen laid it out."""
        place, (_, size, lines) = Rect(self.usual.sides), self.usual
        width = max(typeface.width(line, size, self.weight) for line in lines)
        spare = place.height / len(lines) - size
        left = place.left + (place.width - width) * self.anchor
        covered = Rect(left, place.top + spare / 2, width, place.height - spare)
        return Rect(self.pen.to_pixels(covered))


class _Fit(NamedTuple):
    wish: Wish
    room: Rect
    """In the text's own units."""
    kind: Hashable
    """A key that it shares with the texts like it."""
    largest: Setting
    near: Rect
    surroundings: object
    """What lay in those pixels, which is all that the room was worked out from."""

    def at_most(self, size: float) -> Setting:
        if self.largest.size <= size:
            return self.largest
        return _set(self.wish, self.room, size) or self.wish.usual


def enlarged(size: float, factor: float) -> float:
    """Headings are large already, and grow only by as much as ordinary text."""
    return size + (factor - 1) * min(size, 16)


class Fitter:
    """Keeps one layer's settings from frame to frame."""

    def __init__(self) -> None:
        self._settings: dict[Wish, Setting] = {}
        self._drawn: dict[Wish, list[Stamp]] = {}
        self._shared: dict[Hashable, float] = {}
        self._fits: dict[Wish, _Fit] = {}
        self._last: Sequence[Stamp] = ()

    def fill(
        self,
        stamps: Sequence[Stamp],
        frames: Callable[[], list[Rect]],
        draw: Callable[[Wish, Setting], list[Stamp]],
        factor: float,
        *,
        afresh: bool,
    ) -> list[Stamp]:
        """Puts text in the place of each wish. `frames` gives the controls, in pixels.

        Unless `afresh`, text that was there keeps its size, so that a card in flight does not
        make the labels beside it flinch.
        """
        self._last, wishes = stamps, _wishes_in(stamps)
        if afresh or self._settings.keys() != set(wishes.values()):
            gone = self._forget_all_but(set(wishes.values()))
            new = {at: wish for at, wish in wishes.items() if afresh or wish not in self._settings}
            settings = {} if afresh else _carried_over(gone, new.values())
            if unset := [at for at, wish in new.items() if wish not in settings]:
                settings |= self._fit(_Page(stamps, wishes, frames()), unset, factor, afresh)
            # By weight, because pygame is slow to change from one to another.
            for wish in sorted(self._unlike(settings), key=lambda wish: wish.weight):
                self._settings[wish], self._drawn[wish] = settings[wish], draw(wish, settings[wish])
        filled = list(stamps)
        for at, wish in reversed(wishes.items()):
            filled[at : at + 1] = self._drawn[wish]
        return filled

    def would_change(self, frames: list[Rect], factor: float) -> bool:
        """Whether the last frame's text would look any different if it were fitted afresh."""
        page = _Page(self._last, _wishes_in(self._last), frames)
        return bool(self._unlike(self._fit(page, list(page.wishes), factor, afresh=True)))

    def _unlike(self, settings: dict[Wish, Setting]) -> list[Wish]:
        """The texts that are not drawn yet, or would look different with these settings."""
        return [
            wish
            for wish, setting in settings.items()
            if not ((drawn := self._settings.get(wish)) and _look_alike(wish, setting, drawn))
        ]

    def _forget_all_but(self, wishes: set[Wish]) -> dict[Wish, Setting]:
        """Returns the settings of the texts that have gone."""
        gone = {wish: setting for wish, setting in self._settings.items() if wish not in wishes}
        for wish in gone:
            del self._settings[wish], self._drawn[wish]
            self._fits.pop(wish, None)
        return gone

    def _fit(
        self, page: "_Page", new: list[int], factor: float, afresh: bool
    ) -> dict[Wish, Setting]:
        """Texts that look alike stay alike: they grow together, though each shrinks alone."""
        fits = [page.fit(at, factor, self._fits.get(page.wishes[at])) for at in new]
        self._fits |= {fit.wish: fit for fit in fits}
        shared: dict[Hashable, float] = {}
        for fit in fits:
            size = max(fit.largest.size, fit.wish.size)
            shared[fit.kind] = min(shared.get(fit.kind, math.inf), size)
        self._shared = shared if afresh else shared | self._shared
        return {fit.wish: fit.at_most(self._shared[fit.kind]) for fit in fits}


class _Page:
    """Measures in pixels, since parts of a layer may be zoomed."""

    def __init__(self, stamps: Sequence[Stamp], wishes: dict[int, Wish], frames: list[Rect]):
        self.stamps, self.wishes, self._frames = stamps, wishes, frames
        self._areas = [Rect() if stamp.soft else Rect(stamp.area) for stamp in stamps]
        for at, wish in wishes.items():
            self._areas[at] = wish.ink

    def fit(self, at: int, factor: float, known: _Fit | None) -> _Fit:
        """A text is fitted again only if something near it has changed."""
        if known and known.surroundings == self._within(known.near):
            return known
        wish, ink = self.wishes[at], self._areas[at]
        pen = wish.pen
        room, ground = self._inside(at)
        kind = wish.size, wish.weight, wish.flows, wish.anchor, round(room.height / 4)
        reach = _REACH if wish.flows else wish.size * 2
        near = room.clip(ink.inflate(2 * room.width, 2 * reach * pen.scale))
        for other in near.collidelistall(self._areas):
            if other > ground and other != at:
                self._keep_off(room, at, other)
        room = Rect(pen.to_units(room.topleft), (room.width / pen.scale, room.height / pen.scale))
        near.union_ip(ink)
        return _Fit(wish, room, kind, _largest(wish, room, factor), near, self._within(near))

    def _within(self, area: Rect) -> object:
        stamps = [self.stamps[index] for index in area.collidelistall(self._areas)]
        return stamps, [self._frames[index] for index in area.collidelistall(self._frames)]

    def _inside(self, at: int) -> tuple[Rect, int]:
        """The space within all that the text lies on, and the last stamp that hides the rest."""
        wish, ink = self.wishes[at], self._areas[at]
        scale, (left, top, width, height) = wish.pen.scale, wish.pen.clip
        room = Rect(left, top, width, height).union(Rect(ink.centerx, ink.top, 1, ink.height))
        start = Rect(ink.left + (ink.width - 1) * wish.anchor, ink.top, 1, 1)
        start.y += min(ink.height, wish.size * scale) / 2
        under = [i for i in start.collidelistall(self._areas) if i < at and i not in self.wishes]
        holders = [(self._areas[i], i) for i in under]
        holders += [(self._frames[i], -1) for i in start.collidelistall(self._frames)]
        for area, index in reversed(holders):
            solid = index >= 0 and self.stamps[index].solid
            held = area.clip(ink)
            # The bar of a chart, which is square or ends well under the text, is no box.
            overflown = (
                solid and not self.stamps[index].opaque and held.w * held.h > 0.55 * ink.w * ink.h
            )
            if area.inflate(2, 2).contains(ink) or overflown:
                margin = _PADDING if overflown else min(ink.x - area.x, area.right - ink.right)
                inset = min(_PADDING * scale, area.width / 14, max(margin * scale, 0))
                room = room.clip(area.inflate(-2 * inset, -min(2 * inset, area.height / 12)))
                if solid:
                    return room, index
        return room, -1

    def _keep_off(self, room: Rect, at: int, other: int) -> None:
        """Draws one side of `room` back from a neighbour. Two texts share the space between."""
        wish, rival = self.wishes[at], self.wishes.get(other)
        ink, area = self._areas[at], self._areas[other]
        across = max(area.left - ink.right, ink.left - area.right)
        down = max(area.top - ink.bottom, ink.top - area.bottom)
        space = _SPACE * wish.pen.scale
        on_one_row = down < -0.4 * min(ink.height, area.height)
        if rival and on_one_row and not (wish.flows or rival.flows):
            if abs(_origin(wish) - _origin(rival)) > 1:
                edge = _meeting(wish, ink, rival, area, space)
                _trim(room, "right" if _origin(wish) < _origin(rival) else "left", edge, space / 2)
        elif on_one_row and across < 0:
            if not (rival or wish.flows or area.collidepoint(_origin(wish), ink.centery)):
                # The line has run into a button or a picture.
                ahead = area.left > _origin(wish)
                _trim(room, *(("right", area.left) if ahead else ("left", area.right)), space)
        elif across >= 0 and (on_one_row or _clear_of(wish, area) or down < ink.height / 4):
            side, edge = ("right", area.left) if area.x > ink.x else ("left", area.right)
            _trim(room, side, edge, across / 2 if rival else min(across, space))
        elif down >= 0 or rival:
            below = area.centery > ink.centery
            side, edge = ("bottom", area.top) if below else ("top", area.bottom)
            # A paragraph grows downwards, so it takes most of the space under it.
            upper = wish if below else rival
            share = 0.5 if not (upper and upper.flows) else 0.2 if below else 0.8
            _trim(room, side, edge, down * share if rival else min(down, space / 2))


def _wishes_in(stamps: Sequence[Stamp]) -> dict[int, Wish]:
    return {at: each.source for at, each in enumerate(stamps) if type(each.source) is Wish}


def _carried_over(gone: dict[Wish, Setting], new: Iterable[Wish]) -> dict[Wish, Setting]:
    """The settings of the new texts that are old ones, moved or faded."""
    olds, settings = {(old.text, old.size, old.limit): old for old in gone}, {}
    for wish in new:
        if old := olds.get((wish.text, wish.size, wish.limit)):
            (x, y, *_), (left, top, *_) = wish.usual.sides, old.usual.sides
            place = Rect(gone[old].sides).move(x - left, y - top)
            settings[wish] = gone[old]._replace(sides=tuple(place))
    return settings


def _look_alike(wish: Wish, one: Setting, other: Setting) -> bool:
    """The width of the room does not show."""
    if one is other:
        return True
    (x, y, width, height), (left, top, span, depth) = one.sides, other.sides
    moved = x - left + (width - span) * wish.anchor, y - top, height - depth
    return one[1:] == other[1:] and max(map(abs, moved)) < 0.1


def _origin(wish: Wish) -> float:
    left, _, width, _ = wish.usual.sides
    return (left + width * wish.anchor) * wish.pen.scale + wish.pen.left


def _clear_of(wish: Wish, area: Rect) -> bool:
    """Whether a paragraph could grow past `area`, to the side of it."""
    place = wish.pen.to_pixels(Rect(wish.usual.sides))
    return wish.flows and (area.left >= place.right or area.right <= place.left)


def _meeting(wish: Wish, ink: Rect, rival: Wish, area: Rect, space: float) -> float:
    """Where two lines on one row touch, if both grow or shrink in proportion."""
    (first, ahead), (second, behind) = sorted(
        ((wish, ink.width), (rival, area.width)), key=lambda each: _origin(each[0])
    )
    ahead, behind = ahead * (1 - first.anchor), behind * second.anchor
    share = ahead / (ahead + behind) if ahead + behind else 0.5
    space = min(space, max(0, _origin(second) - _origin(first) - ahead - behind)) or space
    return _origin(first) + space / 2 + (_origin(second) - _origin(first) - space) * share


def _trim(room: Rect, side: str, edge: float, gap: float) -> None:
    left, top, right, bottom = room.left, room.top, room.right, room.bottom
    if side == "left":
        left = max(left, edge + gap)
    elif side == "right":
        right = min(right, edge - gap)
    elif side == "top":
        top = max(top, edge + gap)
    else:
        bottom = min(bottom, edge - gap)
    room.update(left, top, max(right - left, 0), max(bottom - top, 0))


def _largest(wish: Wish, room: Rect, factor: float) -> Setting:
    """What does not fit at any size that can be read is left as the screen had it."""
    least = min(wish.size, max(SMALLEST, wish.size * _LEAST_SHARE))
    grown = range(math.floor(enlarged(wish.size, factor)), math.floor(wish.size), -1)
    shrunk = (
        half / 2 for half in range(math.ceil(2 * wish.size) - 1, math.ceil(2 * least) - 1, -1)
    )
    settings = (_set(wish, room, size) for size in (*grown, wish.size, *shrunk))
    return next(filter(None, settings), wish.usual)


def _set(wish: Wish, room: Rect, size: float) -> Setting | None:
    usual = Rect(wish.usual.sides)
    if wish.flows and size > wish.size:
        room = Rect(room.topleft, (room.width, room.height - _SPACE))  # Or it would look crammed.
    x = usual.left + usual.width * wish.anchor
    sides = ((x - room.left, wish.anchor), (room.right - x, 1 - wish.anchor))
    # Pixels are rounded, so what fitted as it was laid out must not now seem too wide.
    width = min(space / share for space, share in sides if share) + 2 * (size <= wish.size)
    width = min(width, wish.limit or width)
    if wish.flows or size < wish.size * _WRAPS_BELOW:
        lines = typeface.wrap(wish.text, size, wish.weight, max(width, size))
    else:
        lines = (wish.text,)
    whole = " ".join(lines).split() == wish.text.split()
    if any(typeface.width(line, size, wish.weight) > width for line in lines):
        return None
    if not whole and size > SMALLEST:  # A word would be broken.
        return None
    as_laid = size <= wish.usual.size and len(lines) <= len(wish.usual.lines)
    if as_laid and not wish.flows:
        height = size * _TIGHT
    else:
        # Half the space between lines may hang out of the room, above and below.
        loosest = theme.LEADING if wish.flows else _TIGHT
        leading = min(loosest, (room.height / size - 1 + 0.1) / max(len(lines) - 1, 1))
        if room.height < size * _TIGHT - 2 or (len(lines) > 1 and leading < min(loosest, 1.25)):
            return None
        height = len(lines) * size * (leading if len(lines) > 1 else loosest)
    top = usual.top if wish.flows else usual.centery - height / 2
    if wish.flows or not as_laid:
        hang = (height / len(lines) - size) / 2
        top = max(min(top, room.bottom + hang - height), room.top - hang)
    return Setting((x - width * wish.anchor, top, width, height), size, lines)
