"""Plays the game with a gamepad, by standing in for the keyboard and the mouse."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets.screen_keys import ScreenKeys

EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_BACK: "f2",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "shift+tab",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "tab",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# Not translated: the key at each end of an axis.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "page down"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "page up"),
}
_POINTER_AXES = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
_SHORTCUTS = {"A": ("return", "c"), "X": ("f", "d"), "Y": ("r", "space")}
"""A button presses the first control on the screen that has one of its keys."""
_REPEATING = ("up", "down", "left", "right", "tab", "shift+tab")
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.09
_FULL_TILT = 32767
_PUSHED, _LET_GO, _DEAD_ZONE = 0.6, 0.4, 0.2
_POINTER_SPEED = 900  # Units a second.


class Gamepad:
    """`press_key` takes a key's name, as from the keyboard."""

    def __init__(self, ui: Ui, press_key: Callable[[str], object]) -> None:
        self.pointing = False
        """The right stick has moved a pointer, at which A now clicks."""
        self._ui, self._press_key = ui, press_key
        self._open: list[controller.Controller] = []
        self._tilts = dict.fromkeys(_POINTER_AXES, 0.0)
        self._pushed: dict[int, str] = {}
        self._held, self._repeat_in = "", 0.0

    def connect(self) -> None:
        """Starts to listen. Each gamepad then reports itself, now or when it is plugged in."""
        with suppress(pygame.error):
            controller.init()

    def handle(self, event: Event) -> str:
        """Returns what was pressed, if anything, for `press`."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self.let_go()
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(_BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                return self._release(_BUTTONS.get(event.button, ""))
            case _ if event.axis in _AXES:
                return self._tilt(event.axis, event.value / _FULL_TILT)
            case _:
                self._tilts[event.axis] = event.value / _FULL_TILT
        return ""

    def let_go(self) -> None:
        """For when the end of a press will never be reported."""
        self._held, self._pushed, self._tilts = "", {}, dict.fromkeys(_POINTER_AXES, 0.0)

    def update(self, dt: float) -> str:
        """Moves the pointer. Returns what is held, each time that it repeats."""
        ui, tilt = self._ui, pygame.Vector2(*self._tilts.values())
        if tilt.length() > _DEAD_ZONE:
            start = ui.mouse if ui.bounds.collidepoint(ui.mouse) else ui.bounds.center
            moved = pygame.FRect(start + tilt * tilt.length() * _POINTER_SPEED * dt, (1, 1))
            ui.device, ui.keyboard, ui.stale, self.pointing = "gamepad", False, True, True
            ui.point(moved.clamp(ui.bounds).topleft)
            ui.drag()
        self._repeat_in -= dt
        if self._held in _REPEATING and self._repeat_in <= 0:
            self._repeat_in = _NEXT_REPEAT
            return self._held
        return ""

    def press(self, button: str) -> None:
        ui = self._ui
        self.pointing &= ui.device == "gamepad" and button not in _REPEATING
        ui.device = "gamepad"
        if self.pointing and button == "A":
            ui.press()
        elif button == "let_go":
            ui.release()
            ScreenKeys.offer(ui)
        else:
            if not self.pointing:
                ui.keyboard = True
                ui.point((-1e6, -1e6))
            self._act(button)

    def bound(self) -> Iterator[tuple[str, Control]]:
        """The controls that A, X and Y would press now."""
        focused = self._ui.focused_control
        for button in _SHORTCUTS:
            if button == "A" and (self.pointing or focused):
                if focused and not self.pointing and (focused.on_click or focused.typing):
                    yield button, focused
            elif control := self._shortcut(button):
                yield button, control

    def _act(self, button: str) -> None:
        ui = self._ui
        if button == "A":
            used = ScreenKeys.offer(ui) or ui.key("return") or ui.top.key("return")
            if not (used or ui.focused_control or self._click("A")):
                ui.navigate("tab")
        elif button in _SHORTCUTS:
            self._click(button)
        else:
            self._press_key(button)

    def _click(self, button: str) -> bool:
        control = self._shortcut(button)
        if control and control.on_click:
            control.on_click()
        return control is not None

    def _shortcut(self, button: str) -> Control | None:
        keys = {control.shortcut: control for control in reversed(self._ui.controls.values())}
        return next((keys[key] for key in _SHORTCUTS[button] if key in keys), None)

    def _hold(self, button: str) -> str:
        self._held, self._repeat_in = button, _FIRST_REPEAT
        return button

    def _release(self, button: str) -> str:
        if button == self._held:
            self._held = ""
        return "let_go" if self.pointing and button == "A" else ""

    def _tilt(self, axis: int, tilt: float) -> str:
        """A stick that trembles at the point where it counts as pushed counts only once."""
        key, before = _AXES[axis][tilt > 0], self._pushed.get(axis, "")
        if before and (abs(tilt) < _LET_GO or key != before):
            self._release(self._pushed.pop(axis))
        if abs(tilt) > _PUSHED and axis not in self._pushed:
            self._pushed[axis] = key
            return self._hold(key)
        return ""
