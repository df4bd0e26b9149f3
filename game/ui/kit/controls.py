"""A canvas that remembers the controls drawn on it, and hands input to them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import pygame
from pygame import Surface

from game.language import english
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.repaint import Stamp

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Typing(Protocol):
    """What takes typed text while its control has the focus."""

    def insert(self, text: str) -> None: ...
    def compose(self, text: str) -> None: ...


@dataclass(slots=True)
class Control:
    """A part of the screen that answers input until the next frame replaces it.

    `name` identifies it from frame to frame and to tests; repeats are numbered "Name#2".
    A translated label may be given for it, and stands for its English in every language.
    """

    name: str
    rect: Rect
    on_click: Callable[[], object] | None = None
    on_press: Callable[[Point], object] | None = None
    on_drag: Callable[[Point], object] | None = None  # Also called by the press itself.
    on_wheel: Callable[[int], object] | None = None  # Notches, positive away from the player.
    on_scroll: Callable[[int], object] | None = None  # Positive towards the top of a page.
    on_swipe: Callable[[float], object] | None = None  # How far a finger has pulled it down.
    on_key: Callable[[str], bool] | None = None  # While focused; True if it used the key.
    typing: Typing | None = None
    shortcut: str | None = None
    focusable: bool = True
    radius: float = theme.RADIUS


class State(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False
    pointed: bool = False  # At, by the mouse or by the keyboard's ring.


class Controls(Canvas):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.controls: dict[str, Control] = {}
        self.mouse: Point = (-1e6, -1e6)
        self.focused: str | None = None
        self.keyboard = False  # The focus ring shows once the player uses the keyboard.
        self.device: Literal["desk", "gamepad", "touch"] = "desk"  # What the player last used.
        self.top_stamps: list[Stamp] = []
        """What the top layer drew."""
        self._layer_start = 0
        self._hovered: str | None = None
        self._pressed: str | None = None
        self._left_off: str | None = None
        self._live = True

    def add(self, control: Control) -> State:
        """Registers a control for this frame and says how to paint it."""
        if not self._live:
            return State()
        name = control.name = english(control.name)
        count = 1
        while control.name in self.controls:
            count += 1
            control.name = f"{name}#{count}"
        control.rect = control.rect.clip(self.visible)
        self.controls[control.name] = control
        hovered = control.name == self._hovered
        held = control.name == self._pressed and (hovered or control.on_drag is not None)
        focused = control.name == self.focused
        return State(hovered, held, focused, hovered or (focused and self.keyboard))

    def focus(self, name: str | None, *, ring: bool = False) -> None:
        """Gives a control the keys. With `ring`, it is marked and Enter clicks it."""
        self.focused = name and english(name)
        self.keyboard |= ring

    def blur(self) -> None:
        """Takes the keys from a control. Tab goes on from where it was."""
        self._left_off, self.focused = self.focused, None

    @property
    def focused_control(self) -> Control | None:
        return self.controls.get(self.focused or "")

    @property
    def hovered(self) -> str | None:
        return self._hovered

    @property
    def cursor(self) -> int:
        control = self.controls.get(self._hovered or "")
        if control and control.typing:
            return pygame.SYSTEM_CURSOR_IBEAM
        # The space around a menu closes it, but is no button.
        if control and (control.on_click or control.on_drag) and control.rect.w < theme.WIDTH - 1:
            return pygame.SYSTEM_CURSOR_HAND
        return pygame.SYSTEM_CURSOR_ARROW

    def begin(self, *, live: bool) -> None:
        """Starts a layer. Layers under an overlay are not live: their controls are ignored."""
        self.controls, self.keep_clear = {}, []
        self._live, self._layer_start = live, len(self._frame or ())

    def finish(self) -> None:
        self.top_stamps = (self._frame or [])[self._layer_start :]
        control = self.focused_control
        if control and self.keyboard and not control.typing:
            ring = control.rect.inflate(7, 7)
            self.box(ring, radius=control.radius + 3, border=theme.INK, stroke=2)

    def forget(self) -> None:
        """Drops the last frame's controls, whose scene is no longer on top."""
        self.controls = {}
        self._hovered = self._pressed = self._left_off = None

    def point(self, at: Point) -> bool:
        """Moves the pointer. True if that changes the picture."""
        self.mouse = at
        under = self._under_mouse()
        before, self._hovered = self._hovered, under.name if under else None
        return before != self._hovered

    def drag(self) -> bool:
        held = self.controls.get(self._pressed or "")
        if held and held.on_drag:
            held.on_drag(self.mouse)
            return True
        return False

    def press(self) -> None:
        control = self._under_mouse()
        self.keyboard = False
        self._pressed = control.name if control else None
        self.focused = control.name if control and control.focusable else None
        if control and control.on_press:
            control.on_press(self.mouse)
        self.drag()

    def release(self) -> None:
        pressed, self._pressed = self._pressed, None
        control = self._under_mouse()
        if control and control.name == pressed and control.on_click:
            control.on_click()

    def wheel(self, notches: int, scroll: int) -> bool:
        for control in reversed(self.controls.values()):
            act = control.on_wheel or control.on_scroll
            if act and control.rect.collidepoint(self.mouse):
                act(notches if control.on_wheel else scroll)
                return True
        return False

    def key(self, key: str) -> bool:
        """Offers a key to the focused control, then to shortcuts."""
        control = self.focused_control
        if control and control.on_key and control.on_key(key):
            self.keyboard |= key in _DIRECTIONS and not control.typing  # Or it would move unseen.
            return True
        if control and control.on_click and self.keyboard and key in ("return", "space"):
            control.on_click()
            return True
        for control in self.controls.values():
            if control.shortcut == key and control.on_click:
                control.on_click()
                return True
        return False

    def navigate(self, key: str) -> None:
        """Tab follows the order of drawing; the arrows go to the nearest control that way."""
        stops = [control for control in self.controls.values() if control.focusable]
        if not stops or key not in ("tab", "shift+tab", *_DIRECTIONS):
            return
        current = self.focused_control or self.controls.get(self._left_off or "")
        if current is None or not current.focusable:
            target = stops[-1 if key == "shift+tab" else 0]
        elif key in _DIRECTIONS:
            target = _nearest(current, stops, _DIRECTIONS[key])
        else:
            target = stops[(stops.index(current) + (1 if key == "tab" else -1)) % len(stops)]
        self.focus(target.name, ring=True)

    def _under_mouse(self) -> Control | None:
        controls = reversed(self.controls.values())
        return next((each for each in controls if each.rect.collidepoint(self.mouse)), None)


def _nearest(start: Control, stops: list[Control], direction: tuple[int, int]) -> Control:
    here = start.rect

    def gaps(rect: Rect) -> tuple[float, float]:
        """The space ahead of `start`, and to its side."""
        across = rect.left - here.right, here.left - rect.right
        down = rect.top - here.bottom, here.top - rect.bottom
        along, aside = (across, down) if direction[0] else (down, across)
        return along[sum(direction) < 0], max(0, *aside)

    def cost(stop: Control) -> float:
        ahead, aside = gaps(stop.rect)
        return ahead + 4 * aside

    return min((stop for stop in stops if gaps(stop.rect)[0] >= -1), key=cost, default=start)
