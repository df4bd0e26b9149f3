"""Tells a tap from a drag and a long press. SDL reports a finger as a mouse that is touching."""

import math
from enum import Enum, auto

from game.ui.kit.canvas import Point
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.screen_keys import ScreenKeys
from game.ui.kit.word_help import WordHelp

LONG_PRESS = 0.5
_TREMBLE = 12  # Units that a finger may move and still be tapping.
_FINGERTIP = 14  # A tap that misses a control by no more than this was meant for it.


class _Gesture(Enum):
    NONE = auto()
    TAP = auto()
    DRAG = auto()
    SWIPE = auto()


class Touch:
    """Nothing is pressed until the finger lifts or moves, which shows what it wants."""

    def __init__(self, ui: Ui, word_help: WordHelp) -> None:
        self._ui, self._word_help = ui, word_help
        self._gesture = _Gesture.NONE
        self._start: Point = (0, 0)
        self._held_for = 0.0

    @property
    def tapping(self) -> bool:
        return self._gesture is _Gesture.TAP

    def down(self, at: Point) -> None:
        self._gesture, self._start, self._held_for = _Gesture.TAP, at, 0
        self._ui.keyboard = False
        self._ui.point(self._aimed(at))

    def move(self, at: Point) -> None:
        ui = self._ui
        if self.tapping and math.dist(at, self._start) > _TREMBLE:
            held = ui.controls.get(ui.hovered or "")
            self._gesture = _Gesture.DRAG if held and held.on_drag else _Gesture.SWIPE
            if self._gesture is _Gesture.DRAG:
                ui.press()
        if self._gesture is _Gesture.SWIPE:
            pages = (each for each in reversed(ui.controls.values()) if each.on_swipe)
            page = next((each for each in pages if each.rect.collidepoint(self._start)), None)
            if page and page.on_swipe:
                page.on_swipe(at[1] - ui.mouse[1])
        if self._gesture in (_Gesture.DRAG, _Gesture.SWIPE):
            ui.point(at)
            ui.drag()
            ui.stale = True

    def up(self) -> None:
        """A tap has been pressed by now, as a click is."""
        ui, tapped, self._gesture = self._ui, self.tapping, _Gesture.NONE
        pixel = ui.to_pixel(ui.mouse)
        on_sheet = any(stamp.solid and stamp.area.collidepoint(pixel) for stamp in ui.top_stamps)
        if tapped and ui.top.overlay and not (ui.hovered or on_sheet):
            ui.top.back()  # There is no Escape key.
            return
        on_focused = tapped and ui.hovered == ui.focused
        ui.release()
        if on_focused and ui.hovered:
            ScreenKeys.offer(ui)

    def update(self, dt: float) -> None:
        before, self._held_for = self._held_for, self._held_for + dt
        long = self.tapping and before < LONG_PRESS <= self._held_for
        if long and self._word_help.explain_at(self._start, _FINGERTIP):
            self._gesture, self._ui.stale = _Gesture.NONE, True

    def _aimed(self, at: Point) -> Point:
        def nearest(control: Control) -> Point:
            rect = control.rect.inflate(-2, -2)
            return min(max(at[0], rect.left), rect.right), min(max(at[1], rect.top), rect.bottom)

        targets = [each for each in self._ui.controls.values() if each.on_click or each.on_drag]
        aimed = min(map(nearest, targets), key=lambda point: math.dist(point, at), default=at)
        direct = any(each.rect.collidepoint(at) for each in self._ui.controls.values())
        return at if direct or math.dist(aimed, at) > _FINGERTIP else aimed
