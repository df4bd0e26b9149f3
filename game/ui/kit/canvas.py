"""Drawing in 1280×720 units, done at the window's real pixels.

A scene describes its whole picture in every frame. A call that the last frame also made costs one
look-up, and only the areas that differ are painted.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec
from weakref import WeakValueDictionary

import pygame
from pygame import FRect as Rect
from pygame import Surface

from game.ui.kit import lettering, shapes, theme, typeface
from game.ui.kit.fitting import Fitter, Setting, Spans, Wish, enlarged
from game.ui.kit.repaint import Stamp, changed_areas, repaint
from game.ui.kit.stamps import Line, Stamps, nothing, placed
from game.ui.kit.theme import Color, Weight
from game.ui.kit.viewport import Point, Viewport

__all__ = ["Align", "Canvas", "Point", "Rect", "reused"]

Align = Literal["left", "center", "right"]

_Facts = ParamSpec("_Facts")
_ANCHORS: dict[Align, float] = {"left": 0.0, "center": 0.5, "right": 1.0}
_ALIGNS = {anchor: align for align, anchor in _ANCHORS.items()}
_UNDERLINE = theme.translucent(theme.GOLD, 0.55)


class _Part(NamedTuple):
    given: object
    stamps: list[Stamp]
    inner: dict[Hashable, list["_Part"]]
    """The reused parts within it, which may still serve when it has to be drawn again."""


def _within(parts: list[_Part]) -> dict[Hashable, list[_Part]]:
    inner: dict[Hashable, list[_Part]] = {}
    for part in parts:
        for draw, each in part.inner.items():
            inner.setdefault(draw, []).extend(each)
    return inner


class Canvas(Viewport):
    """Outside a `frame`, each call paints at once."""

    text_size = 1.0
    """How much larger than usual the player wants text to be."""
    _fitting = False

    def __init__(self, surface: Surface) -> None:
        self.attach(surface)

    def attach(self, surface: Surface) -> None:
        super().attach(surface)
        lettering.expect(self.pen.scale)
        self._stamps = Stamps(surface)
        self._backdrop: tuple[Hashable, Stamp] | None = None
        self._frame: list[Stamp] | None = None
        self._shown: list[Stamp] = []
        # The stamp of each call, for as long as a frame holds it.
        self._made: WeakValueDictionary[Hashable, Stamp] = WeakValueDictionary()
        # What each reused function drew, in this frame and in the last.
        self._parts: dict[Hashable, list[_Part]] = {}
        self._parts_before: dict[Hashable, list[_Part]] = {}
        self.keep_clear: list[Rect] = []
        """Areas other than controls that an explanation must not cover, for this frame."""
        self.repainted: list[pygame.Rect] = []
        """The pixels that the last frame painted."""

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Gathers what is drawn inside, from a backdrop up, and then paints what has changed."""
        frame = self._frame = []
        self._parts_before, self._parts = self._parts, {}
        try:
            yield
        finally:
            self._frame, self._parts_before = None, {}
        self.repainted, self._shown = changed_areas(self._shown, frame), frame
        repaint(self.surface, frame, self.repainted)

    def reuse(self, draw: Callable[..., None], *facts: Any, **named: Any) -> None:
        """`draw(self, *facts)`, unless the last frame drew it from equal facts. See `reused`."""
        if self._frame is None:
            draw(self, *facts, **named)
            return
        given, before = (facts, self.pen, named), self._parts_before.get(draw, [])
        for index, part in enumerate(before):
            if part.given == given:
                self._frame += before.pop(index).stamps
                break
        else:
            start, outer = len(self._frame), (self._parts_before, self._parts)
            self._parts_before, self._parts = _within(before), {}
            draw(self, *facts, **named)
            part = _Part(given, self._frame[start:], self._parts)
            self._parts_before, self._parts = outer
        self._parts.setdefault(draw, []).append(part)

    def invalidate(self) -> None:
        """The surface's pixels cannot be trusted, so the next frame paints them all."""
        self._shown = []

    def backdrop(self, key: Hashable = None, paint: Callable[[], object] | None = None) -> None:
        """Fills the window with the room and what `paint` draws, which runs once for each key."""
        if not self._backdrop or self._backdrop[0] != key:
            self._backdrop, frame, self._frame = None, self._frame, None
            self.invalidate()
            shapes.glow(self.surface, (28, 37, 49), theme.NIGHT)
            if paint:
                paint()
            self._backdrop, self._frame = (key, placed(self.surface.copy(), (0, 0))), frame
        self._put(self._backdrop[1])

    def box(
        self,
        rect: Rect,
        fill: Color | None = None,
        radius: float = 0,
        *,
        border: Color | None = None,
        stroke: float = 1,
    ) -> None:
        """A rounded box. The border lies inside `rect`."""
        self._draw(Stamps.box, tuple(rect), fill, radius, border, stroke)

    def gradient(self, rect: Rect, top: Color, bottom: Color, radius: float = 0) -> None:
        self._draw(Stamps.gradient, tuple(rect), top, bottom, radius)

    def shadow(
        self, rect: Rect, radius: float = 0, blur: float = 12, color: Color = (0, 0, 0, 130)
    ) -> None:
        """A soft shadow around `rect`, or with a bright colour a glow."""
        self._draw(Stamps.shadow, tuple(rect), radius, blur, color)

    def circle(
        self,
        center: Point,
        radius: float,
        fill: Color | None = None,
        *,
        border: Color | None = None,
        stroke: float = 1,
    ) -> None:
        self._draw(Stamps.circle, center, radius, fill, border, stroke)

    def line(self, points: Sequence[Point], color: Color, stroke: float = 1) -> None:
        """A line through two or more points."""
        self._draw(Stamps.line, tuple(points), color, stroke)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        self._draw(Stamps.outline, tuple(points), color, 0)

    def sprite(
        self,
        name: str,
        rect: Rect,
        *,
        angle: float = 0,
        tint: Color | None = None,
        squeeze: float = 1,
    ) -> None:
        """Draws assets/sprites/`name`.png over `rect`, turned anticlockwise by `angle` degrees.

        `squeeze` is the share of its width that shows, as when a card turns over.
        """
        self._draw(Stamps.sprite, name, tuple(rect), angle, tint, squeeze)

    def preloader(self, sprites: Iterable[tuple[str, Rect, float]]) -> Callable[[], None]:
        """Work for another thread, which goes through `sprites`: names, places and angles."""
        return partial(self._stamps.preload, self.pen, sprites)

    def icon(self, name: str, center: Point, size: float = 20, color: Color = theme.INK) -> None:
        rect = Rect(center[0] - size / 2, center[1] - size / 2, size, size)
        self.sprite(f"icons/{name}", rect, tint=color)

    def picture(self, rect: Rect, make: Callable[..., Surface], *facts: Hashable) -> None:
        """Draws `make(size in pixels, *facts)`, which must depend on nothing else."""
        self._draw(Stamps.picture, tuple(rect), make, *facts)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 15,
        color: Color = theme.INK,
        weight: Weight = theme.REGULAR,
        *,
        align: Align = "left",
        width: float | None = None,
        shrink: float = 1,
    ) -> Rect:
        """One line, its capitals centred on `at`'s height. Returns the space that it took.

        Text wider than `width` shrinks, to `shrink` times its size at most, and is then cut.
        """
        line, fitted, span = typeface.fit(text, size, weight, width, shrink)
        anchor = _ANCHORS[align]
        taken = Rect(at[0] - span * anchor, at[1] - fitted * 0.6, span, fitted * 1.2)
        if line and self.fits_text:
            usual = Setting(tuple(taken), fitted, (line,))
            self._draw(_wish, text, weight, anchor, usual, size, width, False, (color, None))
        elif line:
            self._draw(Stamps.text, line, (at[0] - span * anchor, at[1]), fitted, color, weight)
        return taken

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 15,
        color: Color = theme.INK,
        weight: Weight = theme.REGULAR,
        *,
        align: Align = "left",
        underlined: Spans | None = None,
    ) -> float:
        """Wraps text into `rect` from its top, cutting what does not fit. Returns its height."""
        lines = list(typeface.wrap(text, size, weight, rect.width))
        leading = size * theme.LEADING
        room = max(1, int(rect.height / leading + 0.01))
        if len(lines) > room:
            last = " ".join(lines[room - 1 : room + 1])
            lines[room - 1 :] = [typeface.shorten(last, size, weight, rect.width)]
        usual = Setting((*rect.topleft, rect.width, len(lines) * leading), size, tuple(lines))
        wish = text, weight, _ANCHORS[align], usual, size, rect.width, True, (color, underlined)
        if text and self.fits_text:
            self._draw(_wish, *wish)
        else:
            self._set(Wish(self.pen, *wish), usual)
        return len(lines) * leading

    @property
    def fits_text(self) -> bool:
        return self._fitting and self._frame is not None

    def enlarged(self, size: float) -> float:
        """The size that the player wants such text to have. See `as_written`."""
        return enlarged(size, self.text_size)

    @contextmanager
    def as_written(self) -> Iterator[None]:
        """Text keeps its size inside, for a part that makes its own room for `enlarged` text."""
        outer, self._fitting = self._fitting, False
        try:
            yield
        finally:
            self._fitting = outer

    @contextmanager
    def fitted(
        self, fitter: Fitter, frames: Callable[[], list[Rect]], afresh: bool
    ) -> Iterator[None]:
        """The text drawn inside is sized to its room at the end. `frames` gives the controls."""
        assert self._frame is not None
        frame, start, self._fitting = self._frame, len(self._frame), True
        try:
            yield
        finally:
            self._fitting = False

        def draw(wish: Wish, setting: Setting) -> list[Stamp]:
            end = len(frame)
            self._set(wish, setting)
            return frame[end:]

        frame[start:] = fitter.fill(frame[start:], frames, draw, self.text_size, afresh=afresh)

    def _set(self, wish: Wish, setting: Setting) -> None:
        (left, top, width, height), size, lines = setting
        (color, underlined), leading, offset = wish.look, height / len(lines), 0
        spans = underlined(" ".join(lines)) if underlined else ()
        align = _ALIGNS[wish.anchor]
        with self._using(wish.pen):
            for row, line in enumerate(lines):
                at = left + width * wish.anchor, top + leading * (row + 0.5)
                start = self.text(line, at, size, color, wish.weight, align=align).left
                drawn = Line(wish.pen, line, (start, at[1]), size, wish.weight)
                for first, last in spans:
                    first, last = max(first - offset, 0), min(last - offset, len(line))
                    if first < last:
                        word = drawn.span(first, last)
                        self.line([word.bottomleft, word.bottomright], _UNDERLINE)
                offset += len(line) + 1

    def measure(self, text: str, size: float = 15, weight: Weight = theme.REGULAR) -> float:
        return typeface.width(text, size, weight)

    def paragraph_height(
        self, text: str, width: float, size: float = 15, weight: Weight = theme.REGULAR
    ) -> float:
        return len(typeface.wrap(text, size, weight, width)) * size * theme.LEADING

    def _draw(self, make: Callable[..., Stamp], *arguments: Hashable) -> None:
        pen = self.pen
        if not pen.opacity:
            return
        call = make, pen, arguments
        stamp = self._made.get(call)
        if stamp is None:
            stamp = self._made[call] = make(self._stamps, pen, *arguments)
            stamp.area = stamp.area.clip(pen.clip)
        self._put(stamp)

    def _put(self, stamp: Stamp) -> None:
        if self._frame is None:
            self.invalidate()
            repaint(self.surface, [stamp], [stamp.area])
        else:
            self._frame.append(stamp)


def _wish(_: Stamps, *fields: Any) -> Stamp:
    """Holds the place of a text that is yet to be fitted."""
    stamp = nothing()
    stamp.source = Wish(*fields)
    return stamp


def reused(
    draw: Callable[Concatenate[Canvas, _Facts], None],
) -> Callable[Concatenate[Canvas, _Facts], None]:
    """Skips a drawing function while its arguments equal the last frame's.

    It must draw from its arguments alone and add no controls, and they must not change in place.
    """

    @wraps(draw)
    def skipping(canvas: Canvas, /, *facts: _Facts.args, **named: _Facts.kwargs) -> None:
        canvas.reuse(draw, *facts, **named)

    return skipping
